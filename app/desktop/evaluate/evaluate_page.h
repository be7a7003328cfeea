#pragma once

#include "app/desktop/evaluate/analysis_tab.h"

class QCheckBox;
class QTabWidget;

namespace subsume {

class EmptyNotice;
class SlicesTab;
class ThresholdPanel;

/// The plots and tables over the whole data set. Every number in it leads to its pairs.
class EvaluatePage : public QWidget {
    Q_OBJECT

public:
    explicit EvaluatePage(Workbench& bench, QWidget* parent = nullptr);

signals:
    void wantsCorpus();

private:
    QWidget* makeScopeRow();
    QWidget* makeTables();
    void showEvaluation();
    void showTables();
    void showNotice();
    void setDrawn(const QStringList& names);
    void openPrecisionCell(int row, int column);

    Workbench& m_bench;
    ThresholdPanel* m_thresholdPanel;
    SlicesTab* m_slices;
    GridView* m_auc;
    GridView* m_precision;
    GridView* m_subset;
    QLabel* m_subsetTitle;
    QLabel* m_counts;
    QCheckBox* m_followsFilter;
    QCheckBox* m_withoutDisputed;
    QCheckBox* m_fileOrder;
    QCheckBox* m_meanPrecision;
    EmptyNotice* m_notice = nullptr;
    QStringList m_drawn;
    QStringList m_knownImports;
};

} // namespace subsume
