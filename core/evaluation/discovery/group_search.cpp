#include "core/evaluation/discovery/group_search.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <set>

namespace subsume::discovery {
namespace {

constexpr std::size_t mostConditions = 3;
constexpr std::size_t beamWidth = 10;
constexpr int mostRounds = 10;
/// A larger group would only say where the errors are not.
constexpr double largestShare = 0.85;

/// Pairs, their errors, and the errors that the findings so far lead one to expect.
struct Counts {
    int size = 0;
    int errors = 0;
    double expected = 0;

    Counts& operator+=(const Counts& other) {
        size += other.size;
        errors += other.errors;
        expected += other.expected;
        return *this;
    }
    Counts operator-(const Counts& other) const {
        return {size - other.size, errors - other.errors, expected - other.expected};
    }
    /// The log-likelihood ratio of the rate that is seen against the one that is expected.
    [[nodiscard]] double surprise() const {
        const auto term = [](int seen, double mean) {
            return seen == 0 ? 0 : seen * std::log(seen / std::max(mean, 1e-9));
        };
        return term(errors, expected) + term(size - errors, size - expected);
    }
};

using Conjunction = std::vector<int>; ///< Places among the selectors, sorted.

struct Candidate {
    Conjunction conjunction;
    Counts counts;
    double merit; ///< Its surprise less its cost.
};

/// Keeps the best few, and of those that seem to hold the same pairs only one.
void narrow(std::vector<Candidate>& candidates) {
    std::ranges::stable_sort(candidates, std::greater(), &Candidate::merit);
    std::set<std::pair<int, int>> seen;
    std::erase_if(candidates, [&](const Candidate& it) {
        return seen.size() == beamWidth || !seen.emplace(it.counts.size, it.counts.errors).second;
    });
}

class GroupSearch {
public:
    GroupSearch(const TraitTable& table, std::span<const Outcome> outcomes, const QStringList& withoutColumns)
        : m_table(table),
          m_selectors(selectorsOf(table, withoutColumns)),
          m_counts(outcomes.size()),
          m_strata(outcomes.size()) {
        for (int pair = 0; pair < std::ssize(outcomes); ++pair)
            if (outcomes[pair] != Outcome::LeftOut) {
                m_pairs.push_back(pair);
                m_total += m_counts[pair] = {1, outcomes[pair] == Outcome::Wrong ? 1 : 0};
            }
        m_total.expected = m_total.errors;
    }

    std::vector<Group> run(const Work& work) {
        std::vector<Group> groups;
        for (int round = 0; round < mostRounds; ++round) {
            work.report(round, mostRounds);
            expectErrors();
            const std::optional<Candidate> best = findBest(work.quiet());
            if (!best || best->merit <= 0)
                break;
            Group group = groupOf(simplified(*best));
            for (const int pair : group.pairs)
                m_strata[pair] |= 1U << round;
            if (group.p <= significanceLevel && !repeats(group, groups))
                groups.push_back(std::move(group));
        }
        std::ranges::stable_sort(groups, {}, &Group::p);
        return groups;
    }

private:
    /// A pair is expected to go wrong as often as those do that are in just the same groups.
    void expectErrors() {
        std::vector<Counts> strata(std::size_t{1} << mostRounds);
        for (const int pair : m_pairs)
            strata[m_strata[pair]] += m_counts[pair];
        for (const int pair : m_pairs)
            m_counts[pair].expected =
                static_cast<double>(strata[m_strata[pair]].errors) / strata[m_strata[pair]].size;
    }

    /// Minus the logarithm of its share of the significance level: a half is for single conditions.
    [[nodiscard]] double costOf(const Conjunction& conjunction) const {
        // Two conditions have a quarter and two orders, and three have a quarter and six.
        constexpr std::array<double, mostConditions> shares{0.5, 0.5, 1.5};
        double cost = -std::log(shares.at(conjunction.size() - 1));
        for (const int selector : conjunction)
            cost += m_selectors[selector].cost;
        return cost;
    }

    [[nodiscard]] double surpriseOf(const Counts& group) const {
        return group.surprise() + (m_total - group).surprise();
    }

    [[nodiscard]] PairList pairsIn(const Conjunction& conjunction) const {
        PairList pairs = m_pairs;
        for (const int selector : conjunction)
            std::erase_if(pairs, [&](int pair) { return !m_selectors[selector].holds(m_table, pair); });
        return pairs;
    }

    /// The best conjunctions with one more condition. One pass over the pairs counts for all of them.
    [[nodiscard]] std::vector<Candidate> extensionsOf(const Conjunction& parent) const {
        std::vector<Counts> cells(m_table.cellCount);
        Counts whole;
        for (const int pair : pairsIn(parent)) {
            const Counts own = m_counts[pair];
            whole += own;
            for (const int cell : m_table.cellsOf(pair))
                cells[cell] += own;
        }
        // The best of each trait, so that one word in its many places cannot fill the beam.
        std::vector<std::pair<double, int>> merits;
        const auto countsOf = [&](const Selector& selector) {
            Counts counts;
            for (std::uint64_t rest = selector.cells; rest != 0; rest &= rest - 1)
                counts += cells[m_table.traits[selector.trait].firstCell + std::countr_zero(rest)];
            return selector.isNegated ? whole - counts : counts;
        };
        for (int index = 0; index < std::ssize(m_selectors); ++index) {
            const Selector& selector = m_selectors[index];
            const Counts counts = countsOf(selector);
            if (counts.size < TraitTable::smallestGroup || counts.size == whole.size ||
                counts.errors <= counts.expected || counts.size > largestShare * m_total.size)
                continue;
            const std::pair merit(surpriseOf(counts) - selector.cost, index);
            if (merits.empty() || m_selectors[merits.back().second].trait != selector.trait)
                merits.push_back(merit);
            else if (merit.first > merits.back().first)
                merits.back() = merit;
        }
        const auto kept = static_cast<std::ptrdiff_t>(std::min(merits.size(), 3 * beamWidth));
        std::ranges::partial_sort(merits, merits.begin() + kept, std::greater());
        std::vector<Candidate> candidates;
        for (const auto& [merit, index] : std::span(merits).first(kept)) {
            Conjunction conjunction = parent;
            conjunction.insert(std::ranges::lower_bound(conjunction, index), index);
            const Counts counts = countsOf(m_selectors[index]);
            candidates.push_back({conjunction, counts, surpriseOf(counts) - costOf(conjunction)});
        }
        return candidates;
    }

    /// A beam search, after which each condition of the best is tried against all others in its place.
    [[nodiscard]] std::optional<Candidate> findBest(const Work& work) const {
        std::optional<Candidate> best;
        std::set<Conjunction> extended;
        std::vector<Conjunction> parents{{}};
        for (std::size_t step = 1; !parents.empty(); ++step) {
            std::vector<std::vector<Candidate>> found(parents.size());
            parallelFor(parents.size(), work,
                        [&](std::size_t index) { found[index] = extensionsOf(parents[index]); });
            std::vector<Candidate> beam;
            for (const std::vector<Candidate>& some : found)
                beam.insert(beam.end(), some.begin(), some.end());
            narrow(beam);
            if (!beam.empty() && (!best || beam.front().merit > best->merit))
                best = beam.front();

            extended.insert(parents.begin(), parents.end());
            parents.clear();
            if (step < mostConditions && !beam.empty())
                for (const Candidate& candidate : beam)
                    parents.push_back(candidate.conjunction);
            else if (best)
                parents = neighboursOf(best->conjunction);
            std::erase_if(parents, [&](const Conjunction& it) { return extended.contains(it); });
        }
        return best;
    }

    /// Without the conditions that only trim a few pairs off the group, however well chosen those are.
    [[nodiscard]] Candidate simplified(const Candidate& candidate) const {
        constexpr double nearlyAll = 0.85;
        Candidate simplest = candidate;
        for (const int selector : candidate.conjunction) {
            Candidate wider{simplest.conjunction, {}, 0};
            std::erase(wider.conjunction, selector);
            for (const int pair : wider.conjunction.empty() ? PairList() : pairsIn(wider.conjunction))
                wider.counts += m_counts[pair];
            if (!wider.conjunction.empty() && candidate.counts.size >= nearlyAll * wider.counts.size &&
                surpriseOf(wider.counts) >=
                    std::max(costOf(wider.conjunction), 0.6 * surpriseOf(candidate.counts)))
                simplest = wider;
        }
        return simplest;
    }

    static std::vector<Conjunction> neighboursOf(const Conjunction& conjunction) {
        std::vector<Conjunction> all;
        for (const int selector : conjunction)
            std::erase(all.emplace_back(conjunction), selector);
        if (conjunction.size() < mostConditions)
            all.push_back(conjunction);
        return all;
    }

    [[nodiscard]] Group groupOf(const Candidate& candidate) const {
        std::vector<Selector> selectors;
        for (const int index : candidate.conjunction)
            selectors.push_back(m_selectors[index]);
        std::ranges::stable_sort(selectors, {},
                                 [&](const Selector& it) { return m_table.traits[it.trait].kind; });
        const Counts& own = candidate.counts;
        const Counts rest = m_total - own;
        const double logP = logFisher(own.errors, own.size, m_total.errors, m_total.size);
        return {describeSelectors(selectors, m_table),
                pairsIn(candidate.conjunction),
                own.errors,
                static_cast<double>(own.errors) / own.size,
                static_cast<double>(rest.errors) / rest.size,
                std::exp(std::min(0.0, logP + costOf(candidate.conjunction)))};
    }

    /// Whether four fifths of its errors are in an earlier group, of which it is not a clearly worse part.
    [[nodiscard]] bool repeats(const Group& group, const std::vector<Group>& earlier) const {
        return std::ranges::any_of(earlier, [&](const Group& other) {
            PairList common;
            std::ranges::set_intersection(group.pairs, other.pairs, std::back_inserter(common));
            const auto errors =
                std::ranges::count_if(common, [&](int pair) { return m_counts[pair].errors > 0; });
            const bool isWorsePart =
                group.errorRate > other.errorRate && 5 * common.size() < 4 * other.pairs.size();
            return 5 * errors >= 4 * group.errors && !isWorsePart;
        });
    }

    const TraitTable& m_table;
    std::vector<Selector> m_selectors;
    PairList m_pairs;
    std::vector<Counts> m_counts;
    std::vector<unsigned> m_strata; ///< For each pair, a bit for each group that it is in.
    Counts m_total;
};

double logChoose(int all, int chosen) {
    int sign = 0; // std::lgamma would write it to a global.
    return lgamma_r(all + 1.0, &sign) - lgamma_r(chosen + 1.0, &sign) - lgamma_r(all - chosen + 1.0, &sign);
}

} // namespace

double logFisher(int errors, int size, int totalErrors, int total) {
    const auto logChanceOf = [&](int count) {
        return logChoose(totalErrors, count) + logChoose(total - totalErrors, size - count) -
               logChoose(total, size);
    };
    double sum = logChanceOf(errors);
    for (int count = errors + 1; count <= std::min(size, totalErrors); ++count) {
        const double next = logChanceOf(count);
        sum = std::max(sum, next) + std::log1p(std::exp(-std::abs(sum - next)));
    }
    return std::min(0.0, sum);
}

std::vector<Group> searchGroups(const TraitTable& table, std::span<const Outcome> outcomes,
                                const QStringList& withoutColumns, const Work& work) {
    return GroupSearch(table, outcomes, withoutColumns).run(work);
}

} // namespace subsume::discovery
