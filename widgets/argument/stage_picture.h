#pragma once

#include "core/lessons/reveal.h"
#include "widgets/graph/scene.h"

#include <QWidget>

namespace subsume {

/// A slide's boxes, readings or counter-example, as large as there is room for. What is still to be revealed
/// keeps its place, so that nothing jumps.
class StagePicture : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    /// The stage has an explanation with something for `display`.
    void showStage(lessons::Display display, const lessons::Stage& stage);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintBoxes(QPainter& painter) const;
    void paintProse(QPainter& painter, const QRectF& room) const;

    std::vector<BySide<QString>> m_boxes; ///< From tall to wide, so that one fits the room.
    QString m_prose;
    Scene m_situation;
};

} // namespace subsume
