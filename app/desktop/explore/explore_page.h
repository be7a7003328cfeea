#pragma once

#include "app/desktop/registry/exports.h"
#include "app/desktop/state/workbench.h"
#include "core/lexicon/propbank.h"

#include <QSplitter>

namespace subsume {

class GraphView;
class MatrixView;
class ScorePanel;
class StatementEditors;

/// One pair: its sentences, graphs and PENMAN, with the reasons for its score.
class ExplorePage : public QSplitter {
    Q_OBJECT

public:
    ExplorePage(Workbench& bench, Exports& exports, QWidget* parent = nullptr);

    void focusPremise();
    /// Reads the PropBank frames, if they are installed.
    void loadFrames();

signals:
    void pairShown();

private:
    void refresh();
    void showExplanation(ExplainedPair explained, const Pair& pair);
    void light(const std::vector<Part>& parts);

    const Scoreboard& m_scores;
    const Selection& m_selection;
    Parsing& m_parsing;
    Jobs& m_jobs;
    BySide<StatementEditors*> m_editors;
    GraphView* m_graphs;
    MatrixView* m_matrix;
    ScorePanel* m_scorePanel;
    std::shared_ptr<const ExplainedPair> m_explained;
    std::optional<PropBank> m_frames;
    QTimer m_whileScoring;
};

} // namespace subsume
