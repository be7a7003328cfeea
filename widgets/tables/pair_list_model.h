#pragma once

#include "core/corpus/dataset.h"

#include <QAbstractTableModel>

namespace subsume {

/// Some pairs of a data set in some order, with one column of scores. Cells are made when shown.
class PairListModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { IdColumn, TextColumn, GoldColumn, ScoreColumnIndex, ColumnCount };
    /// The line beneath the usual one: the pair's marks, its hypothesis, or the verdict.
    static constexpr int secondLineRole = Qt::UserRole;
    /// The pair's tags by name, in the column of its text.
    static constexpr int tagsRole = Qt::UserRole + 1;

    /// For partial entailment, in place of the gold label and the score. Either may be shorter than the data
    /// set.
    struct Classes {
        std::vector<std::optional<PartialClass>> gold = {};
        std::vector<std::optional<PartialClass>> byRule = {};
        bool areHidden = false;
    };

    using QAbstractTableModel::QAbstractTableModel;

    void setRows(Dataset dataset, std::vector<int> pairs);
    /// The same rows with newer content.
    void refresh(Dataset dataset, std::shared_ptr<const ScoreColumn> scores);

    void setClasses(std::optional<Classes> classes);

    [[nodiscard]] const std::vector<int>& pairs() const { return m_pairs; }
    [[nodiscard]] int rowOf(int pair) const;
    [[nodiscard]] QUuid datasetKey() const { return m_dataset.key; }

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    [[nodiscard]] QString text(int pair, int column) const;
    [[nodiscard]] QVariant classData(int pair, int column, int role) const;
    [[nodiscard]] QString secondLine(int pair, int column) const;
    [[nodiscard]] std::optional<Label> verdictOf(int pair) const;
    [[nodiscard]] QString tooltip(int pair, int column) const;
    [[nodiscard]] ScoreStatus statusOf(int pair) const;

    Dataset m_dataset;
    std::vector<int> m_pairs;
    std::shared_ptr<const ScoreColumn> m_scores;
    std::optional<Classes> m_classes;
};

} // namespace subsume
