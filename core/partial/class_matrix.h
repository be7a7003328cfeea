#pragma once

#include "core/evaluation/confusion.h"
#include "core/evaluation/pair_lists.h"
#include "core/partial/label_sets.h"

namespace subsume::partial {

/// Two sets of classes against each other: gold and predicted, or two people's. Pairs that lack either
/// are left out.
class ClassMatrix {
public:
    ClassMatrix(const Classes& rows, const Classes& columns);

    [[nodiscard]] const PairList& pairsIn(PartialClass row, PartialClass column) const;
    [[nodiscard]] PairList disagreements() const;
    [[nodiscard]] int total() const { return m_total; }
    /// Those that occur in either.
    [[nodiscard]] std::vector<PartialClass> classes() const;

    /// One class against the rest, with the rows as gold.
    [[nodiscard]] Confusion ofClass(PartialClass partialClass) const;
    /// The mean F over classes(), as scikit-learn takes it.
    [[nodiscard]] std::optional<double> macroF() const;
    /// Cohen's. It is undefined where both always give the same one class.
    [[nodiscard]] std::optional<double> kappa() const;
    [[nodiscard]] std::optional<double> kappaOf(PartialClass partialClass) const;

    /// Each has the matrix over all four classes in its first four rows, from the second column on.
    [[nodiscard]] Grid scoreTable(const QString& name) const;
    [[nodiscard]] Grid agreementTable(const QString& rowName, const QString& columnName) const;
    [[nodiscard]] Grid countTable(const QString& title, const QString& corner) const;

private:
    std::array<std::array<PairList, allPartialClasses.size()>, allPartialClasses.size()> m_pairs;
    int m_total = 0;
};

} // namespace subsume::partial
