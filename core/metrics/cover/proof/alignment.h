#pragma once

#include "core/metrics/cover/proof/support.h"

#include <functional>

namespace subsume::cover {

/// The work that one comparison may take. It counts steps, not time, so that results never vary.
class Budget {
public:
    void spend(std::size_t steps) { m_spent += steps; }
    [[nodiscard]] bool isSpent() const { return m_spent > mostSteps; }
    void noteCutShort() { m_wasCutShort = true; }
    [[nodiscard]] bool wasCutShort() const { return m_wasCutShort; }
    [[nodiscard]] std::size_t spent() const { return m_spent; }

private:
    static constexpr std::size_t mostSteps = 1'500'000;
    std::size_t m_spent = 0;
    bool m_wasCutShort = false;
};

/// A branch and bound over the entities that the terms of one box might stand for.
class Alignment {
public:
    /// Is given each alignment, and returns the cost that later ones must stay below.
    using Visitor = std::function<int(Proof)>;

    enum class Demand { Best, OnlyComplete };

    Alignment(const Lexicon& lexicon, const World& world, const Meaning& meaning, int box, Binding outer,
              Demand demand, Budget& budget);

    /// With Demand::Best there is at least one visit, however little budget is left.
    void visitAll(const Visitor& visitor);

private:
    struct Slot {
        int term;
        std::vector<int> entities = {}; ///< Of all its candidates, the cheapest first.
        /// The first of them in full. With the rest, two graphs of 1,000 like nodes would take a gigabyte.
        std::vector<Candidate> candidates = {};
        std::vector<int> relations = {}; ///< Those whose ends are both bound once this term is.
        int leastCostFromHere = 0;
    };

    void orderSlots(const Box& box);
    void findCandidates(Slot& slot);
    [[nodiscard]] Candidate candidateAt(const Slot& slot, std::size_t rank) const;
    /// Binds the slot's term, and says what follows from that.
    Proof bind(const Slot& slot, const Candidate& candidate);
    [[nodiscard]] Finding judge(int relation) const;
    [[nodiscard]] bool isTaken(std::size_t position, const Candidate& candidate) const;
    void extend(std::size_t position, const Visitor& visitor);

    const Lexicon& m_lexicon;
    const World& m_world;
    const Meaning& m_meaning;
    Demand m_demand;
    Budget& m_budget;
    std::vector<Slot> m_slots;
    Proof m_partial;
    int m_bound = std::numeric_limits<int>::max();
    std::size_t m_lastStep = 0;
    bool m_hasVisited = false;
};

} // namespace subsume::cover
