#pragma once

#include "app/desktop/state/workbench.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;

namespace subsume {

class EmptyNotice;
class PairListModel;
class PairListView;

/// The data set, the filter with its chips, and the pairs that pass it.
class PairListPanel : public QWidget {
    Q_OBJECT

public:
    explicit PairListPanel(Workbench& bench, QWidget* parent = nullptr);

    /// The selected rows' pairs, or the open pair if no row is selected.
    [[nodiscard]] PairList chosenPairs() const;
    void stepBy(int rows);
    void focusSearch();

private:
    void showDatasets();
    void showFilter();
    void showRows();
    void showContent();
    void showCurrent();
    void addChip(const QString& text, const std::function<void()>& remove);

    Workbench& m_bench;
    QComboBox* m_datasets;
    QLineEdit* m_search;
    QWidget* m_chips;
    PairListModel* m_model;
    PairListView* m_view;
    EmptyNotice* m_notice;
    QLabel* m_count;
    bool m_following = false;
};

} // namespace subsume
