#pragma once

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
    explicit ExplorePage(Workbench& bench, QWidget* parent = nullptr);

    [[nodiscard]] const std::shared_ptr<const ExplainedPair>& explained() const { return m_explained; }
    /// Reads the PropBank frames, if they are installed.
    void loadFrames();

signals:
    void pairShown();

private:
    void refresh();
    void showExplanation(ExplainedPair explained, const Pair& pair);
    void light(const std::vector<Part>& parts);

    Workbench& m_bench;
    BySide<StatementEditors*> m_editors;
    GraphView* m_graphs;
    MatrixView* m_matrix;
    ScorePanel* m_scores;
    std::shared_ptr<const ExplainedPair> m_explained;
    std::optional<PropBank> m_frames;
    QTimer m_whileScoring;
};

} // namespace subsume
