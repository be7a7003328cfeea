#pragma once

#include "app/desktop/state/workbench.h"
#include "core/annotation/graph_editor.h"
#include "widgets/graph/shown_graph.h"

class QMenu;

namespace subsume {

class GraphView;

/// Turns clicks, drags and keys in the graphs into undoable edits.
class GraphEditing : public QObject {
    Q_OBJECT

public:
    GraphEditing(Workbench& bench, GraphView& view);

    void setFrames(std::shared_ptr<const PropBank> frames) { m_frames = std::move(frames); }

private:
    /// A part as it was drawn when the user pointed at it.
    struct Target {
        Part part;
        amr::Graph graph;
        ShownGraph shown;
        AnchoredText text;
        Corrections corrections;
        QStringList words; ///< As typed.

        [[nodiscard]] const ShownGraph::Node* node() const;
    };

    /// None if the drawing is not of the pair as it is now.
    [[nodiscard]] std::optional<Target> targetOf(const Part& part) const;
    void edit(const Target& target, const QString& title, const std::function<void(GraphEditor&)>& change);
    void remove(const Part& part);
    void drop(const Part& dragged, const Part& onto, Qt::KeyboardModifiers modifiers);
    void showMenu(const Part& part, QPoint where);

    QAction* addEdit(QMenu& menu, const Target& target, const QString& text, const QString& title,
                     const std::function<void(GraphEditor&)>& change);
    void addNodeActions(QMenu& menu, const Target& target, const ShownGraph::Node& node);
    void addGrammarActions(QMenu& menu, const Target& target, const ShownGraph::Node& node);
    void addAntecedents(QMenu& menu, const Target& target, int pronoun);
    void addEdgeActions(QMenu& menu, const Target& target, int edge);
    void rename(const Target& target, const ShownGraph::Node& node);

    Workbench& m_bench;
    GraphView& m_view;
    std::shared_ptr<const PropBank> m_frames;
    std::optional<Target> m_target;
    QMenu* m_menu = nullptr;
};

} // namespace subsume
