#pragma once

#include "core/corpus/pair.h"

#include <QFrame>

class QButtonGroup;
class QLabel;
class QSlider;
class QStackedWidget;

namespace subsume {

class GraphView;
class LessonPlayer;
class LessonPlot;
class MarkedTextEdit;
class StagePicture;

/// The present stage of a lesson, as a slide in the largest type that fits.
class StepView : public QFrame {
    Q_OBJECT

public:
    /// A preview is framed, and cannot be typed into.
    enum class Use { Class, Preview };

    explicit StepView(LessonPlayer& player, Use use = Use::Class);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    [[nodiscard]] QWidget* makeGuesses();
    void showStep();
    void showSentences();
    void showPicture();
    void showOutcome();
    void fitType();
    /// Returns the height that the text then needs.
    int setTypeSize(double pixels, double ofPair);

    LessonPlayer& m_player;
    Use m_use;
    QWidget* m_pair = nullptr;
    QLabel* m_title;
    QLabel* m_text;
    BySide<QLabel*> m_headings;
    BySide<MarkedTextEdit*> m_sentences;
    QStackedWidget* m_pictures;
    QButtonGroup* m_guesses;
    GraphView* m_graphs;
    StagePicture* m_picture;
    LessonPlot* m_roc;
    LessonPlot* m_alpha;
    QLabel* m_portions;
    QSlider* m_slider;
    QLabel* m_headline;
    QLabel* m_detail;
    QLabel* m_task;
};

} // namespace subsume
