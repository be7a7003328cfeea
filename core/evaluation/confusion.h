#pragma once

#include "core/evaluation/ranking.h"
#include "core/support/grid.h"

namespace subsume {

/// A score at or above the threshold predicts entailment.
constexpr bool predictsEntailment(double score, double threshold) {
    return score >= threshold;
}

struct Confusion {
    int truePositives = 0;
    int falseNegatives = 0;
    int falsePositives = 0;
    int trueNegatives = 0;

    static Confusion at(const Ranking& ranking, double threshold);

    void add(bool isGold, bool isPredicted, std::size_t pairs);

    [[nodiscard]] int total() const {
        return truePositives + falseNegatives + falsePositives + trueNegatives;
    }
    [[nodiscard]] std::optional<double> errorRate() const;
    [[nodiscard]] std::optional<double> precision() const;
    [[nodiscard]] std::optional<double> recall() const;
    [[nodiscard]] std::optional<double> f1() const;
    /// Gold in rows, predictions in columns, entailment first.
    [[nodiscard]] Grid table() const;
};

/// Gold against predicted labels. If either has a two-class label, both are read as two classes.
class ClassConfusion {
public:
    using Labels = std::span<const std::optional<Label>>;

    /// Pairs that lack either label are left out.
    ClassConfusion(Labels gold, Labels predicted);
    /// A column's verdicts, on the pairs that `scope` does not exclude.
    static ClassConfusion of(const ScoreColumn& column, const Dataset& dataset, std::span<const Gold> scope);

    [[nodiscard]] const std::vector<Label>& classes() const { return m_classes; }
    /// By positions in classes().
    [[nodiscard]] const std::vector<int>& pairsIn(std::size_t gold, std::size_t predicted) const;
    /// One class against the rest.
    [[nodiscard]] Confusion ofClass(std::size_t index) const;
    [[nodiscard]] std::optional<double> accuracy() const;

    /// The matrix, with each class's precision, recall and F1 beside it.
    [[nodiscard]] Grid table(const QString& name) const;

private:
    std::vector<Label> m_classes;
    std::array<std::array<std::vector<int>, 3>, 3> m_pairs;
};

} // namespace subsume
