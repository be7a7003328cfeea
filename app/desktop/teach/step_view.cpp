#include "app/desktop/teach/step_view.h"

#include "app/desktop/teach/lesson_player.h"
#include "core/lessons/task.h"
#include "widgets/editors/sentence_marks.h"
#include "widgets/graph/graph_view.h"
#include "widgets/layouts.h"
#include "widgets/plots/lesson_plot.h"
#include "widgets/portion_text.h"
#include "widgets/theme.h"

#include <QButtonGroup>
#include <QLabel>
#include <QPushButton>
#include <QSlider>
#include <QStackedWidget>

namespace subsume {
namespace {

/// A teacher's text may be of any length, and must not push the rest off the screen.
void showClipped(QLabel* label, const QString& text) {
    constexpr qsizetype mostLetters = 420;
    label->setText(text.simplified().left(mostLetters) + (text.size() > mostLetters ? "…" : ""));
    label->setToolTip(text.size() > mostLetters ? theme::plainTooltip(text) : QString());
}

} // namespace

StepView::StepView(LessonPlayer& player, QWidget* parent)
    : QWidget(parent),
      m_player(player),
      m_title(theme::plainLabel()),
      m_text(theme::plainLabel()),
      m_headings{new QLabel(tr("Premise")), new QLabel(tr("Hypothesis"))},
      m_sentences{new MarkedTextEdit(MarkedTextEdit::Kind::Sentence),
                  new MarkedTextEdit(MarkedTextEdit::Kind::Sentence)},
      m_pictures(new QStackedWidget),
      m_guesses(new QButtonGroup(this)),
      m_graphs(new GraphView),
      m_roc(new LessonPlot(lessons::Display::Roc)),
      m_alpha(new LessonPlot(lessons::Display::Hybrid)),
      m_portions(new QLabel),
      m_slider(new QSlider(Qt::Horizontal)),
      m_headline(theme::plainLabel()),
      m_detail(theme::plainLabel()),
      m_task(theme::plainLabel()) {
    for (const auto& [widget, name] : std::initializer_list<std::pair<QWidget*, const char*>>{
             {m_text, "lessonText"},
             {m_headline, "lessonHeadline"},
             {m_detail, "lessonDetail"},
             {m_task, "lessonTask"},
             {m_slider, "lessonSlider"},
             {m_graphs, "lessonGraphs"},
             {m_sentences.premise, "lessonPremise"},
             {m_sentences.hypothesis, "lessonHypothesis"}})
        widget->setObjectName(name);
    m_graphs->setLargestScale(2.6);
    m_graphs->setGraphStyle({.isPlain = false}); // The lessons speak of AMR's own labels.
    m_slider->setRange(0, 100);
    m_slider->setAccessibleName(tr("Threshold or α"));
    m_portions->setTextFormat(Qt::RichText);
    m_portions->setWordWrap(true);
    m_portions->setAlignment(Qt::AlignCenter);
    m_task->setMargin(6);
    for (QWidget* picture :
         std::initializer_list<QWidget*>{makeGuesses(), m_graphs, m_roc, m_alpha, new QWidget})
        m_pictures->addWidget(picture);
    m_pictures->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    fillWith(this, {m_title,
                    m_text,
                    rowOf({columnOf({m_headings.premise, m_sentences.premise}),
                           columnOf({m_headings.hypothesis, m_sentences.hypothesis})}),
                    {m_pictures, 1},
                    m_portions,
                    m_slider,
                    m_headline,
                    m_detail,
                    m_task});
    layout()->setContentsMargins(12, 0, 12, 4);

    for (const Side side : bothSides) {
        m_sentences[side]->setUndoRedoEnabled(true);
        m_sentences[side]->setAccessibleName(m_headings[side]->text());
        connect(m_sentences[side], &MarkedTextEdit::edited, this, [this, side] {
            lessons::Attempt attempt = m_player.attempt();
            attempt.sentences[side] = m_sentences[side]->text();
            m_player.change(attempt);
        });
    }
    connect(m_slider, &QSlider::valueChanged, this, [this](int percent) {
        m_player.change({m_player.attempt().sentences, percent / 100.0});
    });
    connect(&player, &LessonPlayer::changed, this, &StepView::showStep);
}

QWidget* StepView::makeGuesses() {
    QWidget* row = rowOf({{nullptr, 1}});
    for (std::size_t index = 0; index < allPartialClasses.size(); ++index) {
        auto* button = new QPushButton;
        button->setCheckable(true);
        button->setMinimumSize(200, 80);
        button->setToolTip(tr("Note the class's guess, to compare it with the answer."));
        m_guesses->addButton(button, static_cast<int>(index));
        row->layout()->addWidget(button);
    }
    static_cast<QBoxLayout*>(row->layout())->addStretch(1);
    return row;
}

void StepView::resizeEvent(QResizeEvent* /*event*/) {
    const double growth =
        std::clamp(std::min(window()->width() / 1366.0, window()->height() / 768.0), 0.7, 2.0);
    const auto sized = [&](double factor) { return theme::scaled(font(), factor * growth); };
    for (QLabel* label : {m_text, m_detail, m_task})
        label->setFont(sized(1.6));
    for (QLabel* label : {m_title, m_headline})
        label->setFont(theme::bold(sized(2)));
    for (QAbstractButton* button : m_guesses->buttons())
        button->setFont(sized(2));
    m_portions->setFont(sized(2));
    m_roc->setTextFont(sized(1.3));
    m_alpha->setTextFont(sized(1.3));
    for (const Side side : bothSides) {
        m_headings[side]->setFont(theme::bold(sized(1.2)));
        m_sentences[side]->setFont(sized(2));
        m_sentences[side]->setFixedHeight(m_sentences[side]->heightOfLines(2));
    }
}

void StepView::showStep() {
    const lessons::Step& step = m_player.step();
    const lessons::WorkedStep* worked = m_player.worked();
    showClipped(m_title, step.title.isEmpty() ? m_player.lesson().title : step.title);
    showClipped(m_text, worked != nullptr ? worked->filled(step.text) : QString());
    m_text->setVisible(!step.text.isEmpty());
    const QSignalBlocker quiet(m_slider);
    m_slider->setValue(qRound(100 * m_player.attempt().slider));
    m_slider->setVisible(step.hasSlider());
    if (worked == nullptr) {
        const bool isPartial = step.display == lessons::Display::Partial;
        m_guesses->setExclusive(false);
        for (int index = 0; index < std::ssize(allPartialClasses); ++index) {
            QAbstractButton* button = m_guesses->button(index);
            button->setChecked(false);
            button->setText(isPartial ? partialClassKey(allPartialClasses.at(index))
                                      : labelName(static_cast<Label>(index)));
            button->setVisible(isPartial || static_cast<Label>(index) != Label::NonEntailment);
        }
        m_guesses->setExclusive(true);
    }
    showSentences();
    showPicture();
    showOutcome();
}

void StepView::showSentences() {
    const lessons::Stage* stage = m_player.stage();
    const bool isMarked = stage != nullptr && stage->explained && !m_player.step().hasSlider();
    for (const Side side : bothSides) {
        m_sentences[side]->showText(m_player.attempt().sentences[side]);
        m_sentences[side]->setMarks(isMarked
                                        ? sentenceMarks(*stage->explained, Marks(*stage->explained), side,
                                                        m_player.wordNet(), m_player.worked()->anchors[side])
                                        : std::vector<TextMark>());
    }
}

void StepView::showPicture() {
    const lessons::Stage* stage = m_player.stage();
    const lessons::WorkedStep* worked = m_player.worked();
    const lessons::Display display = m_player.step().display;
    const bool showsPortions = stage != nullptr && stage->kind == lessons::Stage::Kind::Answer &&
                               display == lessons::Display::Partial;
    m_portions->setVisible(showsPortions);
    if (showsPortions)
        m_portions->setText(
            portionsAsHtml(worked->attempt.sentences.premise, worked->portions.premise, palette()) + "<br>" +
            portionsAsHtml(worked->attempt.sentences.hypothesis, worked->portions.hypothesis, palette()));
    if (stage == nullptr || (showsPortions && !hasValue(worked->explained->status))) {
        m_pictures->setCurrentIndex(m_pictures->count() - 1);
    } else if (m_player.step().hasSlider()) {
        LessonPlot* plot = display == lessons::Display::Roc ? m_roc : m_alpha;
        plot->showStep(*worked);
        m_pictures->setCurrentWidget(plot);
    } else if (stage->explained) {
        m_graphs->setPair(stage->explained);
        m_graphs->setLit({stage->parts.begin(), stage->parts.end()});
        m_pictures->setCurrentWidget(m_graphs);
    } else {
        m_pictures->setCurrentIndex(0);
    }
}

void StepView::showOutcome() {
    const lessons::Stage* stage = m_player.stage();
    const lessons::WorkedStep* worked = m_player.worked();
    QString headline = stage != nullptr ? stage->headline : QStringLiteral("…");
    if (const QAbstractButton* guess = m_guesses->checkedButton();
        guess != nullptr && stage != nullptr && stage->kind == lessons::Stage::Kind::Answer)
        headline += "    " + (guess->text() == worked->answer() ? tr("✓ as you guessed")
                                                                : tr("You guessed %1").arg(guess->text()));
    showClipped(m_headline, headline);
    showClipped(m_detail, stage != nullptr ? stage->detail : QString());
    // Room is kept for the answer's explanation, so that the graphs do not jump when it comes.
    m_detail->setMinimumHeight(m_player.step().goal ? 0 : 2 * m_detail->fontMetrics().lineSpacing());
    m_detail->setAlignment(Qt::AlignTop);

    m_task->setVisible(worked != nullptr && worked->step.goal);
    if (worked == nullptr || !worked->step.goal)
        return;
    const lessons::TaskResult result = lessons::checkTask(*worked);
    showClipped(m_task, tr("Task: %1").arg(worked->filled(worked->step.task)) +
                            (result.remark.isEmpty() ? ""
                             : result.isSolved       ? " ✓ "
                                                     : " ✗ ") +
                            result.remark);
    m_task->setStyleSheet("background: " + theme::tint(result.isSolved ? 2 : 5, palette()).name());
}

} // namespace subsume
