#pragma once

#include "app/desktop/evaluate/analysis_tab.h"
#include "app/desktop/registry/exports.h"
#include "app/desktop/state/workbench.h"

class QCheckBox;
class QTabWidget;

namespace subsume {

class EmptyNotice;
class ProfileTab;
class SlicesTab;
class ThresholdPanel;

/// The plots and tables over the whole data set. Every number in it leads to its pairs.
class EvaluatePage : public QWidget {
    Q_OBJECT

public:
    EvaluatePage(Workbench& bench, Exports& exports, QWidget* parent = nullptr);

    /// What the page has been set to look at, for a report that shows the same.
    [[nodiscard]] Focus focus() const;

signals:
    void wantsCorpus();
    void wantsVariations();
    /// A finding's pairs are listed in order to be read; the plots need the room back.
    void wantsWideList(bool isWide);

private:
    QWidget* makeScopeRow();
    QWidget* makeTables(Workbench& bench, Exports& exports);
    QWidget* makeViews(QWidget* figures, Workbench& bench, Exports& exports);
    void showEvaluation();
    void showTables();
    void showNotice();
    void setDrawn(const QStringList& names);
    void openPrecisionCell(int row, int column);

    const Scoreboard& m_scores;
    Selection& m_selection;
    Listing& m_listing;
    Evaluator& m_evaluator;
    ThresholdPanel* m_thresholdPanel;
    SlicesTab* m_slices;
    ProfileTab* m_profile;
    std::vector<AnalysisTab*> m_analyses;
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
    QStringList m_knownModels;
};

} // namespace subsume
