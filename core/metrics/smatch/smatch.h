#pragma once

#include "core/metrics/metric.h"
#include "core/metrics/smatch/alignment_problem.h"

namespace subsume {

/// Search nodes allowed for one pair. Counting nodes, not seconds, gives the same result everywhere.
struct SmatchBudget {
    int searchNodes = 200;
    int solverNodes = 2000;

    static constexpr int mostSearchNodes = 10'000;
    static constexpr int mostSolverNodes = 100'000'000;

    bool operator==(const SmatchBudget&) const = default;
};

/// Smatch: the most triples that a one-to-one map of variables matches.
class SmatchMetric final : public Metric {
public:
    explicit SmatchMetric(smatch::RootTriple root, SmatchBudget budget = {})
        : m_root(root), m_budget(budget) {}

    [[nodiscard]] QString provenance() const override;
    [[nodiscard]] Scores score(const MetricInput& input, const ScoreRequest& request) const override;
    [[nodiscard]] Explanation explain(const MetricInput& input, Direction direction) const override;

private:
    [[nodiscard]] smatch::Alignment align(const smatch::AlignmentProblem& problem,
                                          const std::stop_token& stop) const;

    smatch::RootTriple m_root;
    SmatchBudget m_budget;
};

/// "concept", "variable" or "none", as on the command line.
QString rootTripleKey(smatch::RootTriple root);
std::optional<smatch::RootTriple> rootTripleFromKey(const QString& key);

} // namespace subsume
