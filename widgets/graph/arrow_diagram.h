#pragma once

#include <QPainterPath>
#include <QWidget>

namespace subsume {

/// Sentences in boxes with arrows between them, fitted to the space. An arrow can be clicked.
class ArrowDiagram : public QWidget {
    Q_OBJECT

public:
    explicit ArrowDiagram(QWidget* parent = nullptr);

    /// Throws InputError if Graphviz fails, and is then empty.
    void setDiagram(const QStringList& sentences, const std::vector<std::pair<int, int>>& arrows);
    /// The middle of an arrow, in this widget.
    [[nodiscard]] QPoint centreOfArrow(std::size_t index) const;

signals:
    void opened(int from, int to);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    struct Arrow {
        int from;
        int to;
        QPainterPath path;
    };

    [[nodiscard]] QTransform toWidget() const;
    [[nodiscard]] const Arrow* arrowAt(QPointF position) const;

    QStringList m_texts;
    std::vector<QRectF> m_boxes;
    std::vector<Arrow> m_arrows;
    QSizeF m_size;
    const Arrow* m_pointed = nullptr;
};

} // namespace subsume
