#include "app/desktop/teach/step_view.h"

#include "app/desktop/teach/lesson_player.h"
#include "core/lessons/step_html.h"
#include "core/lessons/task.h"
#include "widgets/argument/stage_picture.h"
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

#include <cmath>

namespace subsume {
namespace {

using lessons::htmlElement;
using StageKind = lessons::Stage::Kind;

QLabel* richLabel() {
    auto* label = new QLabel;
    label->setTextFormat(Qt::RichText);
    label->setWordWrap(true);
    label->setAlignment(Qt::AlignLeft | Qt::AlignTop);
    return label;
}

void showHtml(QLabel* label, const QString& html) {
    label->setText("<style>p { margin: 0 0 4px 0 } ul, ol { margin: 4px 0 } li { margin: 6px 0 }</style>" +
                   html);
    label->setVisible(!html.isEmpty());
}

/// No slide could show more, and laying out pages of text in every size would hold the window up.
QString slideSized(const QString& text) {
    constexpr qsizetype mostLetters = 2500;
    return text.size() > mostLetters ? text.left(mostLetters) + u'…' : text;
}

} // namespace

StepView::StepView(LessonPlayer& player, Use use)
    : m_player(player),
      m_use(use),
      m_title(theme::plainLabel()),
      m_text(richLabel()),
      m_headings{new QLabel(tr("Premise")), new QLabel(tr("Hypothesis"))},
      m_sentences{new MarkedTextEdit(MarkedTextEdit::Kind::Sentence),
                  new MarkedTextEdit(MarkedTextEdit::Kind::Sentence)},
      m_pictures(new QStackedWidget),
      m_guesses(new QButtonGroup(this)),
      m_graphs(new GraphView),
      m_picture(new StagePicture),
      m_roc(new LessonPlot(lessons::Display::Roc)),
      m_alpha(new LessonPlot(lessons::Display::Hybrid)),
      m_portions(richLabel()),
      m_slider(new QSlider(Qt::Horizontal)),
      m_headline(theme::plainLabel()),
      m_detail(richLabel()),
      m_task(richLabel()) {
    for (const auto& [widget, name] : std::initializer_list<std::pair<QWidget*, const char*>>{
             {m_text, "lessonText"},
             {m_headline, "lessonHeadline"},
             {m_detail, "lessonDetail"},
             {m_task, "lessonTask"},
             {m_slider, "lessonSlider"},
             {m_graphs, "lessonGraphs"},
             {m_picture, "lessonPicture"},
             {m_sentences.premise, "lessonPremise"},
             {m_sentences.hypothesis, "lessonHypothesis"}})
        widget->setObjectName((use == Use::Preview ? "preview " : "") + QString(name));
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    setFrameShape(use == Use::Preview ? QFrame::StyledPanel : QFrame::NoFrame);
    m_graphs->setFrameShape(QFrame::NoFrame);
    m_graphs->setSmallestScale(0.3);
    m_title->setForegroundRole(QPalette::Link);
    m_graphs->setLargestScale(4);
    m_graphs->setGraphStyle({.isPlain = false}); // The lessons speak of AMR's own labels.
    m_slider->setRange(0, 100);
    m_slider->setAccessibleName(tr("Threshold or α"));
    m_portions->setAlignment(Qt::AlignCenter);
    m_task->setMargin(6);
    for (QWidget* picture :
         std::initializer_list<QWidget*>{makeGuesses(), m_graphs, m_picture, m_roc, m_alpha, new QWidget})
        m_pictures->addWidget(picture);
    m_pictures->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* inferenceLine = new QFrame;
    inferenceLine->setFrameShape(QFrame::HLine);
    inferenceLine->setForegroundRole(QPalette::Mid);
    m_pair = columnOf({rowOf({m_headings.premise, {m_sentences.premise, 1}}), inferenceLine,
                       rowOf({m_headings.hypothesis, {m_sentences.hypothesis, 1}})});
    m_pair->layout()->setSpacing(2);
    fillWith(this,
             {m_title, m_text, m_pair, m_task, m_headline, {m_pictures, 1}, m_portions, m_slider, m_detail});
    // The type follows the slide's size, so the slide must not follow the type.
    layout()->setSizeConstraint(QLayout::SetNoConstraint);
    setMinimumSize(240, 180);

    for (const Side side : bothSides) {
        m_sentences[side]->setUndoRedoEnabled(use == Use::Class);
        m_sentences[side]->setFrameShape(QFrame::NoFrame);
        m_sentences[side]->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        m_sentences[side]->setFocusPolicy(use == Use::Class ? Qt::StrongFocus : Qt::NoFocus);
        m_sentences[side]->setTakesLines(side == Side::Premise);
        m_headings[side]->setAlignment(Qt::AlignLeft | Qt::AlignTop);
        m_headings[side]->setForegroundRole(QPalette::Link);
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
        button->setToolTip(tr("Note the class's guess, to compare it with the answer."));
        m_guesses->addButton(button, static_cast<int>(index));
        row->layout()->addWidget(button);
    }
    static_cast<QBoxLayout*>(row->layout())->addStretch(1);
    return columnOf({row, {nullptr, 1}});
}

void StepView::resizeEvent(QResizeEvent* /*event*/) {
    fitType();
}

int StepView::setTypeSize(double pixels, double ofPair) {
    const auto sized = [&](double factor, bool isBold = false) {
        QFont own = font();
        own.setPixelSize(std::max(5, qRound(factor * pixels)));
        own.setBold(isBold);
        return own;
    };
    const int margin = qRound(std::min(width() / 32.0, height() / 24.0));
    layout()->setContentsMargins(margin, margin / 2, margin, margin / 2);
    layout()->setSpacing(qRound(pixels / 3));
    const int room = width() - 2 * margin - 2 * frameWidth();
    const bool isText = m_pair->isHidden();
    m_title->setFont(sized(isText ? 1.5 : 1.1 * ofPair / pixels, true));
    m_text->setFont(sized(isText ? 1.35 : 1));
    m_headline->setFont(sized(1.15, true));
    for (QWidget* widget : std::initializer_list<QWidget*>{m_detail, m_task, m_portions, m_picture})
        widget->setFont(sized(1));
    for (QAbstractButton* button : m_guesses->buttons()) {
        button->setFont(sized(1.15));
        button->setMinimumSize(
            qRound(std::min(11 * pixels,
                            room / (m_player.step().display == lessons::Display::Partial ? 4.3 : 3.2))),
            qRound(3.6 * pixels));
    }
    m_roc->setTextFont(sized(0.7));
    m_alpha->setTextFont(sized(0.7));

    int needed = margin;
    for (QLabel* label : {m_title, m_text, m_task, m_headline, m_portions, m_detail})
        if (!label->isHidden()) {
            label->setMinimumHeight(0);
            label->setFixedHeight(label->heightForWidth(room));
            needed += label->height() + layout()->spacing();
        }
    const QFontMetrics ofHeadings(sized(0.65 * ofPair / pixels, true));
    const int indent = std::max(ofHeadings.horizontalAdvance(tr("Premises")),
                                ofHeadings.horizontalAdvance(tr("Hypothesis"))) +
                       4;
    for (const Side side : isText ? std::span<const Side>() : std::span(bothSides)) {
        m_headings[side]->setFont(sized(0.65 * ofPair / pixels, true));
        m_headings[side]->setFixedWidth(indent);
        m_sentences[side]->setFont(sized(1.25 * ofPair / pixels));
        m_headings[side]->setContentsMargins(0, qRound(0.7 * ofPair) + 2, 0, 0);
        const QFontMetrics metrics(m_sentences[side]->font());
        const int height = metrics
                               .boundingRect(0, 0, room - indent - 24, 0, Qt::TextWordWrap,
                                             slideSized(toQString(m_player.attempt().sentences[side])) + u' ')
                               .height();
        m_sentences[side]->setFixedHeight(
            m_sentences[side]->heightOfLines(std::max(1, qRound(1.0 * height / metrics.lineSpacing()))));
        needed += m_sentences[side]->height();
    }
    return needed;
}

void StepView::fitType() {
    if (m_player.lesson().steps.empty())
        return;
    // At 1024 × 768, running text has 28 pixels unless there is too much of it.
    const double largest = std::min(width() / 36.5, height() / 27.4);
    const double forPicture = m_pair->isHidden() ? 0 : m_pictures->currentIndex() == 0 ? 0.16 : 0.36;
    // The pair's size depends on the step alone, so that it stays put from stage to stage.
    const auto lines = std::ranges::count(m_player.attempt().sentences.premise, '\n');
    const double ofPair = largest * (lines > 1 || m_player.step().hasSlider() ? 0.8 : 1);
    for (int tries = 0; tries < 10; ++tries) {
        const double pixels = largest * std::pow(0.91, tries);
        if (setTypeSize(pixels, std::min(ofPair, 1.25 * pixels)) <= (1 - forPicture) * height())
            break;
    }
}

void StepView::showStep() {
    const lessons::Step& step = m_player.step();
    const lessons::WorkedStep* worked = m_player.worked();
    const lessons::Stage* stage = m_player.stage();
    m_title->setText((step.title.isEmpty() ? m_player.lesson().title : step.title).left(200));
    // Once the class has answered, the text makes way for the picture.
    const bool showsText =
        stage != nullptr && (stage->kind <= StageKind::Question || step.goal || step.hasSlider());
    showHtml(m_text, showsText ? proseAsHtml(*worked, slideSized(step.text)) : QString());
    m_pair->setVisible(!step.isText());
    const QSignalBlocker quiet(m_slider);
    m_slider->setValue(qRound(100 * m_player.attempt().slider));
    m_slider->setVisible(step.hasSlider());
    if (worked == nullptr || m_use == Use::Preview) {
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
    fitType();
}

void StepView::showSentences() {
    const lessons::Stage* stage = m_player.stage();
    const bool isMarked = stage != nullptr && stage->explained && !m_player.step().hasSlider() &&
                          m_player.worked()->attempt == m_player.attempt();
    m_headings.premise->setText(m_player.attempt().sentences.premise.find('\n') == std::string::npos
                                    ? tr("Premise")
                                    : tr("Premises"));
    for (const Side side : bothSides) {
        m_sentences[side]->showText(m_player.attempt().sentences[side], m_use == Use::Preview);
        m_sentences[side]->setMarks(isMarked
                                        ? sentenceMarks(*stage->explained, Marks(*stage->explained), side,
                                                        m_player.wordNet(), m_player.worked()->anchors[side])
                                        : std::vector<TextMark>());
    }
}

void StepView::showPicture() {
    const lessons::WorkedStep* worked = m_player.worked();
    const lessons::Stage* stage = worked != nullptr ? m_player.stage() : nullptr;
    const lessons::Display display = worked != nullptr ? shownDisplay(*worked) : lessons::Display::Graphs;
    const bool showsPortions = stage != nullptr && stage->kind == lessons::Stage::Kind::Answer &&
                               display == lessons::Display::Partial && !worked->teacherDisagrees();
    m_portions->setVisible(showsPortions);
    if (showsPortions)
        m_portions->setText(
            portionsAsHtml(worked->attempt.sentences.premise, worked->portions.premise, palette()) + "<br>" +
            portionsAsHtml(worked->attempt.sentences.hypothesis, worked->portions.hypothesis, palette()));
    if (stage == nullptr || stage->kind == StageKind::Text ||
        (showsPortions && !hasValue(worked->explained->status))) {
        m_pictures->setCurrentIndex(m_pictures->count() - 1);
    } else if (worked->step.hasSlider()) {
        LessonPlot* plot = display == lessons::Display::Roc ? m_roc : m_alpha;
        plot->showStep(*worked);
        m_pictures->setCurrentWidget(plot);
    } else if (stage->explained && display >= lessons::Display::Boxes) {
        m_picture->showStage(display, *stage);
        m_pictures->setCurrentWidget(m_picture);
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
    m_headline->setText(headline.left(400));
    m_headline->setVisible(!m_player.step().isText());
    const bool asks = stage != nullptr && stage->kind == StageKind::Question;
    m_headline->setAlignment(asks ? Qt::AlignHCenter : Qt::AlignLeft);
    m_headline->setContentsMargins(asks ? QMargins(0, height() / 10, 0, height() / 40) : QMargins());
    showHtml(m_detail,
             stage != nullptr ? slideSized(stage->detail) + htmlElement("p", stage->aside) : QString());

    if (worked == nullptr || !worked->step.goal) {
        showHtml(m_task, {});
        return;
    }
    const lessons::TaskResult result = lessons::checkTask(*worked);
    showHtml(m_task, proseAsHtml(*worked, slideSized(tr("**Task:** %1").arg(worked->step.task))) +
                         (result.remark.isEmpty()
                              ? QString()
                              : htmlElement("p", (result.isSolved ? "✓ " : "✗ ") + result.remark)));
    m_task->setStyleSheet("background: " + theme::tint(result.isSolved ? 2 : 5, palette()).name());
}

} // namespace subsume
