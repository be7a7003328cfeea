#pragma once

#include "core/corpus/corpus.h"
#include "core/evaluation/confusion.h"
#include "core/evaluation/ranking.h"

#include <QStringList>

namespace subsume {

enum class TieOrder { Expected, File };

/// What one column achieves on one data set.
struct ColumnResult {
    QString name;
    QString provenance;
    int evaluated = 0;
    int unscored = 0;
    std::optional<double> auc = {};
    std::optional<Interval> aucInterval = {};
    std::array<std::optional<TopPrecision>, precisionPercents.size()> precision = {};
    std::optional<ClassConfusion> classes = {}; ///< For the caller to add, if the column has verdicts.
    QString definition = {};
};

ColumnResult evaluateColumn(const ScoreColumn& column, std::span<const Gold> gold,
                            TieOrder ties = TieOrder::Expected);
/// The same, for a caller that has ranked the column already.
ColumnResult evaluateColumn(const ScoreColumn& column, const Ranking& ranking, std::span<const Gold> gold,
                            TieOrder ties);

struct DatasetResult {
    QString name;
    bool isSick = false;
    int pairs = 0;
    int entailed = 0;
    int unlabelled = 0;
    std::vector<ColumnResult> columns = {};
    int edited = 0; ///< Pairs that are not as the corpus has them; for the caller to add.

    /// Counts the pairs; the caller adds the columns.
    static DatasetResult describe(const Corpus& corpus, std::span<const Gold> gold);
    [[nodiscard]] const ColumnResult* find(const QString& column) const;
};

/// A subset evaluated on its own, beside the data set that it is drawn from.
struct SubsetResult {
    std::size_t dataset;
    DatasetResult result;
};

enum class Average {
    All,
    Nli, ///< Leaves SICK out.
};

/// The figures of the paper's Tables 1 to 3. An average is undefined if any of its parts is, or if they
/// differ in their definition.
struct Report {
    std::vector<DatasetResult> datasets;
    std::vector<SubsetResult> subsets;

    /// Every column of any data set, in order of first appearance.
    [[nodiscard]] QStringList columnNames() const;
    /// Whether the column is the same thing in every data set that has scores for it.
    [[nodiscard]] bool hasOneDefinition(const QString& column) const;
    [[nodiscard]] std::optional<double> meanAuc(const QString& column, Average average) const;
    /// At precisionPercents[level], or over all levels.
    [[nodiscard]] std::optional<double> meanPrecision(const QString& column, Average average,
                                                      std::optional<std::size_t> level = {}) const;
    [[nodiscard]] std::optional<double> aucChange(const SubsetResult& subset, const QString& column) const;
};

} // namespace subsume
