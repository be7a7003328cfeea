#pragma once

#include "core/metrics/argument.h"
#include "widgets/graph/graph_layout.h"

#include <QWidget>

namespace subsume {

/// The individuals of a counter-example, with arrows for what they do to each other.
class SituationPicture : public QWidget {
    Q_OBJECT

public:
    explicit SituationPicture(QWidget* parent = nullptr);

    /// Those with no arrow are set in rows no wider than `width`. Throws InputError if Graphviz fails.
    static Scene sceneOf(const CounterExample& example, const QPalette& palette, qreal width);

    void setExample(CounterExample example);

protected:
    void paintEvent(QPaintEvent* event) override;
    bool event(QEvent* event) override;

private:
    void layOut();

    CounterExample m_example;
    Scene m_scene;
};

} // namespace subsume
