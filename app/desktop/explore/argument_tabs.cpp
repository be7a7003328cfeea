#include "app/desktop/explore/argument_tabs.h"

#include "app/desktop/explore/verdict_panel.h"
#include "core/support/messages.h"
#include "widgets/argument/logic_view.h"
#include "widgets/argument/reason_list.h"
#include "widgets/argument/situation_picture.h"
#include "widgets/empty_notice.h"
#include "widgets/layouts.h"
#include "widgets/theme.h"

#include <QApplication>
#include <QButtonGroup>
#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QRadioButton>

namespace subsume {

ArgumentTab::ArgumentTab() : m_notice(new EmptyNotice(this)) {
    connect(m_notice, &EmptyNotice::activated, this, &ArgumentTab::wantsCover);
}

void ArgumentTab::setPair(std::shared_ptr<const ExplainedPair> explained) {
    m_explained = std::move(explained);
    refresh();
}

void ArgumentTab::refresh() {
    if (!isVisible() || !m_explained)
        return;
    const QString whyEmpty = showArgument(m_explained->explanation);
    if (m_explained->metric.family->needs != Needs::WordNet)
        m_notice->setNotice(tr("Only Cover reads the sentences as logic."), tr("Show Cover's proof"));
    else if (!m_explained->explanation.forms)
        m_notice->setNotice(m_explained->status == ScoreStatus::Pending
                                ? tr("Working…")
                                : tr("Type a premise and a hypothesis above."));
    else
        m_notice->setNotice(whyEmpty);
    m_notice->raise();
}

bool ArgumentTab::event(QEvent* event) {
    const bool isHandled = QWidget::event(event);
    if (event->type() == QEvent::Show || event->type() == QEvent::PaletteChange)
        refresh();
    return isHandled;
}

LogicTab::LogicTab()
    : m_notation(new QComboBox), m_views{new LogicView(Side::Premise), new LogicView(Side::Hypothesis)} {
    m_notation->setObjectName("notation");
    m_notation->setAccessibleName(tr("Notation"));
    // In the order of LogicView::Notation.
    m_notation->addItems(
        {tr("Boxes (DRS)"), tr("Boxes, with what is only implied"), tr("First-order formulas")});
    for (const Side side : bothSides) {
        m_views[side]->setObjectName(toQString(sideKey(side)) + "Logic");
        connect(m_views[side], &LogicView::pointedAt, this, &LogicTab::pointedAt);
    }
    fillWith(this, {{rowOf({{m_views.premise, 1}, {m_views.hypothesis, 1}}), 1},
                    rowOf({m_notation,
                           {theme::plainLabel(tr("x is a thing, and e an event or a state. Point at a "
                                                 "condition to see its words.")),
                            1}})});
    connect(m_notation, &QComboBox::currentIndexChanged, this, &LogicTab::refresh);
}

void LogicTab::setLit(const std::set<Part>& lit) {
    for (const Side side : bothSides)
        if (isVisible())
            m_views[side]->setLit(lit);
}

QString LogicTab::showArgument(const Explanation& explanation) {
    for (const Side side : bothSides)
        m_views[side]->setForm(explanation.forms ? (*explanation.forms)[side] : ShownForm(),
                               static_cast<LogicView::Notation>(m_notation->currentIndex()));
    return {};
}

ReadingsTab::ReadingsTab() : m_area(new QScrollArea) {
    m_area->setWidgetResizable(true);
    m_area->setBackgroundRole(QPalette::Base);
    fillWith(this, {m_area});
}

QString ReadingsTab::showArgument(const Explanation& explanation) {
    const QWidget* focused = QApplication::focusWidget();
    const QString focusedName =
        focused != nullptr && isAncestorOf(focused) ? focused->objectName() : QString();
    m_parts.clear();
    auto* page = new QWidget;
    auto* grid = new QGridLayout(page);
    grid->setColumnStretch(1, 1);
    for (int number = 0; const Ambiguity& ambiguity : explanation.ambiguities) {
        QLabel* question = theme::plainLabel(
            fill(ambiguity.side == Side::Premise ? tr("In the premise: %1") : tr("In the hypothesis: %1"),
                 ambiguity.question));
        question->setFont(theme::bold(font()));
        grid->addWidget(question, grid->rowCount(), 0, 1, 3);
        auto* group = new QButtonGroup(page);
        for (int index = 0; const Ambiguity::Reading& reading : ambiguity.readings) {
            const QString name = fill("reading%1", ++number);
            auto* button = new QRadioButton;
            button->setObjectName(name);
            button->setAccessibleName(reading.text);
            group->addButton(button);
            button->setChecked(index++ == ambiguity.current);
            QLabel* text = theme::plainLabel(reading.text);
            text->setObjectName(name + "Text");
            text->setBuddy(button);
            text->installEventFilter(this);
            m_parts[text] = reading.parts;
            QLabel* verdict = theme::plainLabel(verdictText(reading.verdict, reading.basis));
            verdict->setObjectName(name + "Verdict");
            verdict->setWordWrap(false);
            const int row = grid->rowCount();
            for (int column = 0; QWidget * cell : std::initializer_list<QWidget*>{button, text, verdict})
                grid->addWidget(cell, row, column++);
            // Queued, because the answer replaces the button.
            connect(
                button, &QRadioButton::clicked, this,
                [this, ambiguity, choice = reading.choice] { emit chosen(ambiguity, choice); },
                Qt::QueuedConnection);
        }
    }
    grid->setRowStretch(grid->rowCount(), 1);
    m_area->setWidget(page);
    if (auto* button = focusedName.isEmpty() ? nullptr : page->findChild<QRadioButton*>(focusedName))
        button->setFocus();
    return explanation.ambiguities.empty()
               ? tr("Cover finds one reading. Others appear here when a quantifier meets another or a "
                    "negation, as "
                    "in “Every student read a book”, or when a pronoun could stand for several things.")
               : QString();
}

bool ReadingsTab::eventFilter(QObject* watched, QEvent* event) {
    if (const auto parts = m_parts.find(watched); parts != m_parts.end()) {
        if (event->type() == QEvent::Enter || event->type() == QEvent::Leave)
            emit pointedAt(event->type() == QEvent::Enter ? parts->second : std::vector<Part>());
        if (event->type() == QEvent::MouseButtonRelease)
            static_cast<QRadioButton*>(static_cast<QLabel*>(watched)->buddy())->click();
    }
    return false;
}

CounterExampleTab::CounterExampleTab() : m_picture(new SituationPicture), m_statements(new ReasonList) {
    auto* area = new QScrollArea;
    area->setWidgetResizable(true);
    area->setWidget(m_picture);
    m_statements->setObjectName("situation");
    m_statements->setAccessibleName(tr("What is so in the counter-example"));
    m_statements->setFont(theme::scaled(font(), 1.1));
    QLabel* heading = theme::plainLabel(tr("Here the premise is true and the hypothesis false:"));
    heading->setFont(theme::bold(font()));
    fillWith(this, {{area, 3}, {columnOf({heading, {m_statements, 1}}), 2}}, QBoxLayout::LeftToRight);
    layout()->setSpacing(10);
    heading->setContentsMargins(0, 6, 0, 0);
    connect(m_statements, &ReasonList::pointedAt, this, &CounterExampleTab::pointedAt);
}

void CounterExampleTab::setLit(const std::set<Part>& lit) {
    m_statements->setLit(lit);
}

QString CounterExampleTab::showArgument(const Explanation& explanation) {
    const CounterExample example = explanation.counterExample.value_or(CounterExample());
    m_picture->setExample(example);
    m_statements->setReasons(example.statements, false);
    if (explanation.counterExample)
        return {};
    return explanation.verdict == Label::Entailment
               ? tr("The hypothesis follows, so there is no counter-example.")
           : explanation.verdict == Label::Contradiction
               ? tr("The two contradict each other, so any situation that makes the premise true is a "
                    "counter-example.")
               : tr("No counter-example was found that could be trusted.");
}

} // namespace subsume
