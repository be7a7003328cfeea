#pragma once

#include "core/metrics/cover/proof/alignment.h"

#include <deque>

namespace subsume::cover {

/// Natural deduction over boxes. A proof that fails still says how far it got.
class Prover {
public:
    Prover(const Meaning& one, const Meaning& other, const Lexicon& lexicon, CoverReading reading)
        : m_lexicon(lexicon), m_reading(reading) {
        m_meanings[one.side] = &one;
        m_meanings[other.side] = &other;
    }

    /// The best attempt to find a box in the world, by cases if need be.
    Proof prove(const World& world, const Meaning& meaning, int box, const Binding& outer);
    /// The best attempt to show that what is new in the world cannot be so. None if nothing bears on it.
    std::optional<Proof> refute(const World& world);
    /// Adds what follows from the world's "every", "if" and "or", and from transitive relations.
    void saturate(World& world);

    /// Keeps the grounds of an inference, and returns the number by which its results cite them.
    int recordDerivation(Proof grounds);
    [[nodiscard]] const Proof& derivation(int number) const { return m_derivations[number]; }
    [[nodiscard]] bool ranOutOfBudget() const { return m_budget.isSpent() || m_budget.wasCutShort(); }

private:
    /// A box that is sought, with the entities that its outer terms stand for.
    struct Goal {
        const Meaning& meaning;
        int index;
        const Binding& outer;

        [[nodiscard]] const Box& box() const { return meaning.boxes[index]; }
        [[nodiscard]] Finding finding(Outcome outcome, Rule rule) const;
    };

    // prover.cpp
    Proof match(const World& world, const Goal& goal);
    Proof proveInner(const World& world, const Goal& goal);
    Proof proveNegation(const World& world, const Goal& goal);
    Proof proveGeneral(const World& world, const Goal& goal);
    Proof proveMost(const World& world, const Goal& goal);
    Proof proveChoice(const World& world, const Goal& goal);
    Proof provePossible(const World& world, const Goal& goal);
    Proof proveAttitude(const World& world, const Goal& goal);
    Proof proveWithin(const World& world, const Goal& given, const Goal& sought);
    World suppose(const World& world, const Meaning& meaning, int box, Binding& binding);

    // inference.cpp
    bool applyRule(World& world, std::size_t condition);
    bool eliminateCases(World& world, std::size_t condition);
    bool chainFacts(World& world);

    BySide<const Meaning*> m_meanings;
    const Lexicon& m_lexicon;
    CoverReading m_reading;
    Budget m_budget;
    std::deque<Proof> m_derivations;
    std::vector<const Box*>
        m_denialsInUse; ///< A denial within a denial must not be proved from the outer one.
    bool m_isInferring = false;
};

} // namespace subsume::cover
