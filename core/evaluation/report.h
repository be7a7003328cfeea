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
    std::optional<ClassConfusion> classes = {}; ///< If the column has verdicts.
    QString definition = {};
    std::shared_ptr<const Ranking> ranking = {}; ///< What the figures, and any curves, are read from.
};

struct DatasetResult {
    QString name;
    bool isSick = false;
    int pairs = 0;
    int entailed = 0;
    int unlabelled = 0;
    std::vector<ColumnResult> columns = {};
    int edited = 0;              ///< Pairs that are not as the corpus has them.
    std::vector<Gold> gold = {}; ///< For every pair of the data set, also in a subset's result.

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

    /// The same with each subset, under its data set's name, in place of the whole.
    [[nodiscard]] Report narrowed() const;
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
