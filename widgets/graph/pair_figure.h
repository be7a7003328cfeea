#pragma once

#include "widgets/graph/graph_layout.h"
#include "widgets/marks.h"

#include <QPalette>

#include <memory>

namespace subsume {

/// The two graphs of a pair with their alignment, as a drawing for the screen or a file.
class PairFigure {
public:
    /// One side as it is drawn.
    struct Half {
        ShownGraph whole;
        ShownGraph shown; ///< With its folds.
        GraphLayout layout;
        QPointF origin;
        std::set<int> opened; ///< The graph's nodes whose chips were clicked.
        bool isStale = false; ///< The last graph that could be read, and not the present one.
    };

    void setStyle(GraphStyle style);
    /// If it `isSamePair`, a side whose PENMAN cannot be read keeps its last graph. Call fitInto() next.
    void setPair(std::shared_ptr<const ExplainedPair> explained, bool isSamePair = false);
    /// Folds idle subgraphs, and what else has to go for the drawing to fit. An invalid `room` folds nothing.
    void fitInto(QSizeF room);
    /// Centres each graph in its half of `width`, as far as they fit.
    void spreadOver(qreal width);
    /// Both need fitInto() next.
    void open(const Part& chip) { m_halves[chip.side].opened.insert(chip.index); }
    void foldAgain();

    [[nodiscard]] const ExplainedPair* pair() const { return m_explained.get(); }
    [[nodiscard]] const Half& half(Side side) const { return m_halves[side]; }
    /// Why Graphviz has laid out no graph, if it has failed.
    [[nodiscard]] const QString& failure() const { return m_failure; }
    /// The least room that the drawing needs.
    [[nodiscard]] QSizeF size() const;

    /// `lit` parts get a ring, and their connectors are drawn even where the match is exact.
    [[nodiscard]] Scene scene(const QPalette& palette, const std::set<Part>& lit = {}) const;

    /// A node, a negation's badge or an edge's label.
    [[nodiscard]] std::optional<Part> partAt(QPointF point) const;
    /// The node whose chip is there.
    [[nodiscard]] std::optional<Part> chipAt(QPointF point) const;
    /// The box in which a part is drawn, which may be another's or a chip; empty if it has none.
    [[nodiscard]] QRectF boxOf(const Part& part) const;
    /// The shown node that stands for a node, or has it behind its chip; or null.
    [[nodiscard]] const ShownGraph::Node* shownNode(const Part& part) const;
    /// What the keyboard walks over: for each side each node, after the edges that lead down to it.
    [[nodiscard]] std::vector<Part> stops() const;

private:
    friend class PairPainter;

    [[nodiscard]] QSizeF sizeOf(Side side) const;
    [[nodiscard]] Mark markOf(Side side, const ShownGraph::Node& node) const;
    [[nodiscard]] std::vector<int> worthOfNodes(Side side, const ShownGraph& whole) const;
    [[nodiscard]] std::vector<bool> idleSubgraphs(Side side, const ShownGraph& whole) const;
    void show(Side side, ShownGraph shown);
    /// Returns whether it fits.
    bool foldInto(Side side, const ShownGraph& whole, QSizeF room);
    void fitSide(Side side, QSizeF room);

    std::shared_ptr<const ExplainedPair> m_explained;
    GraphStyle m_style;
    Marks m_marks;
    QString m_failure;
    BySide<Half> m_halves;
};

} // namespace subsume
