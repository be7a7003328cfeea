#pragma once

#include "core/lessons/entailment_map.h"

#include <QWidget>

class QLabel;
class QPlainTextEdit;

namespace subsume {

class ArrowDiagram;
class GridView;
class Jobs;
class LessonPlayer;

/// Several typed sentences, and which of them entail which, as a matrix and a diagram.
class MapView : public QWidget {
    Q_OBJECT

public:
    MapView(LessonPlayer& player, Jobs& jobs, QWidget* parent = nullptr);

signals:
    void pairOpened(const QString& premise, const QString& hypothesis);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void compare();

    LessonPlayer& m_player;
    Jobs& m_jobs;
    QPlainTextEdit* m_sentences;
    QLabel* m_remark;
    GridView* m_table;
    ArrowDiagram* m_diagram;
    lessons::EntailmentMap m_map;
};

} // namespace subsume
