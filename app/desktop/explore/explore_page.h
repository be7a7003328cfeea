#pragma once

#include "app/desktop/registry/exports.h"
#include "app/desktop/state/workbench.h"
#include "widgets/pair_export.h"

#include <QWidget>

class QCheckBox;
class QPushButton;
class QSplitter;
class QStackedWidget;
class QTabBar;

namespace subsume {

class ArgumentTab;
class GraphEditing;
class GraphView;
class MatrixView;
class MetricsTab;
class PairScores;
class StatementEditors;
class VerdictPanel;

/// One pair: its sentences, the verdict with its reasons, and below them all that stands behind it.
class ExplorePage : public QWidget {
    Q_OBJECT

public:
    enum Tab { Graphs, Logic, Readings, CounterExample, Matrix, Penman, Metrics, Notes };

    ExplorePage(Workbench& bench, Exports& exports, QWidget* parent = nullptr);

    void focusPremise();
    /// Reads the PropBank frames, if they are installed.
    void loadFrames();
    void composeFigure();

signals:
    void pairShown();
    /// With the options last chosen.
    void wantsToSaveFigure();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* makeTabs();
    QWidget* makeFootRow();
    void offerFigure(Exports& exports);
    void applyStyle();
    void refresh();
    void fitSentences();
    void showExplanation(ExplainedPair explained, const Pair& pair);
    void showTabTitles();
    void editWordLink();
    void light(const std::vector<Part>& parts);

    Workbench& m_bench;
    BySide<StatementEditors*> m_editors;
    PairScores* m_values;
    VerdictPanel* m_verdict;
    QTabBar* m_tabs;
    GraphView* m_graphs;
    GraphEditing* m_editing;
    MatrixView* m_matrix;
    MetricsTab* m_metrics;
    std::vector<ArgumentTab*> m_argumentTabs;
    QCheckBox* m_showsCodes;
    QPushButton* m_wordLink;
    std::shared_ptr<const ExplainedPair> m_explained;
    PairFigureOptions m_figureOptions;
    GraphStyle m_style;
    bool m_isSamePair = false; ///< As the one that is drawn.
    QTimer m_whileScoring;
};

} // namespace subsume
