#pragma once

#include "widgets/graph/graph_layout.h"
#include "widgets/marks.h"

#include <QPalette>

#include <memory>

namespace subsume {

/// The two graphs of a pair with their alignment, as a drawing for the screen or a file.
class PairFigure {
public:
    /// A graph that is the same as before keeps its layout.
    void setPair(std::shared_ptr<const ExplainedPair> explained);
    [[nodiscard]] const ExplainedPair* pair() const { return m_explained.get(); }
    /// Why Graphviz has laid out no graph, if it has failed.
    [[nodiscard]] const QString& failure() const { return m_failure; }

    /// The least room that the drawing needs.
    [[nodiscard]] QSizeF size() const;
    /// Centres each graph in its half of `width`, as far as they fit.
    void spreadOver(qreal width);

    /// `lit` parts get a ring, and their connectors are drawn even where the match is exact.
    void paint(QPainter& painter, const QPalette& palette, const std::set<Part>& lit = {}) const;

    [[nodiscard]] std::optional<Part> partAt(QPointF point) const;
    [[nodiscard]] QRectF boxOf(const Part& part) const;
    /// The nodes that are drawn: the premise's, then the hypothesis's.
    [[nodiscard]] std::vector<Part> nodes() const;

private:
    [[nodiscard]] QSizeF sizeOf(Side side) const;
    [[nodiscard]] bool isDrawn(const Part& part) const;
    void paintNegationScopes(QPainter& painter, const QPalette& palette) const;
    void paintConnectors(QPainter& painter, const QPalette& palette, const std::set<Part>& lit) const;
    void paintEdge(QPainter& painter, const QPalette& palette, const Part& part, bool lit) const;
    void paintNode(QPainter& painter, const QPalette& palette, const Part& part, bool lit) const;
    void paintAbsence(QPainter& painter, const QPalette& palette, Side side) const;

    std::shared_ptr<const ExplainedPair> m_explained;
    Marks m_marks;
    QString m_failure;
    BySide<std::string> m_laidOutText;
    BySide<GraphLayout> m_layouts;
    BySide<QPointF> m_origins;
};

} // namespace subsume
