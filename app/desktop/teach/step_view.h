#pragma once

#include "core/corpus/pair.h"

#include <QWidget>

class QButtonGroup;
class QLabel;
class QSlider;
class QStackedWidget;

namespace subsume {

class GraphView;
class LessonPlayer;
class LessonPlot;
class MarkedTextEdit;

/// The present stage of a lesson, in type that grows with the window.
class StepView : public QWidget {
    Q_OBJECT

public:
    explicit StepView(LessonPlayer& player, QWidget* parent = nullptr);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    [[nodiscard]] QWidget* makeGuesses();
    void showStep();
    void showSentences();
    void showPicture();
    void showOutcome();

    LessonPlayer& m_player;
    QLabel* m_title;
    QLabel* m_text;
    BySide<QLabel*> m_headings;
    BySide<MarkedTextEdit*> m_sentences;
    QStackedWidget* m_pictures;
    QButtonGroup* m_guesses;
    GraphView* m_graphs;
    LessonPlot* m_roc;
    LessonPlot* m_alpha;
    QLabel* m_portions;
    QSlider* m_slider;
    QLabel* m_headline;
    QLabel* m_detail;
    QLabel* m_task;
};

} // namespace subsume
