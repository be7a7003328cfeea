#include "app/desktop/teach/map_view.h"

#include "app/desktop/teach/lesson_player.h"
#include "widgets/graph/arrow_diagram.h"
#include "widgets/layouts.h"
#include "widgets/tables/grid_view.h"
#include "widgets/theme.h"

#include <QHeaderView>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>

namespace subsume {

MapView::MapView(LessonPlayer& player, Jobs& jobs, QWidget* parent)
    : QWidget(parent),
      m_player(player),
      m_jobs(jobs),
      m_sentences(new QPlainTextEdit(player.record().mapSentences(
          "A young boy is playing outside.\nA boy is playing.\nA child is playing outside.\n"
          "A child is playing.\nNo child is playing."))),
      m_remark(theme::plainLabel()),
      m_table(new GridView),
      m_diagram(new ArrowDiagram) {
    m_sentences->setObjectName("mapSentences");
    m_sentences->setAccessibleName(tr("Sentences, one a line"));
    m_sentences->setTabChangesFocus(true);
    m_sentences->setFont(theme::scaled(font(), 1.4));
    m_remark->setObjectName("mapRemark");
    m_table->setObjectName("mapTable");
    m_table->setFont(theme::scaled(font(), 1.3));
    m_table->verticalHeader()->setDefaultSectionSize(m_table->fontMetrics().height() + 6);
    auto* run = new QPushButton(tr("Compare"));
    run->setObjectName("mapCompare");
    QWidget* left = columnOf({rowOf({{new QLabel(tr("Sentences, one a line")), 1}, run}),
                              {m_sentences, 1},
                              {m_table, 1},
                              m_remark});
    fillWith(this, {{left, 1}, {m_diagram, 1}}, QBoxLayout::LeftToRight);

    const auto open = [this](int premise, int hypothesis) {
        if (hypothesis >= 0)
            emit pairOpened(m_map.sentences[premise], m_map.sentences[hypothesis]);
    };
    connect(m_sentences, &QPlainTextEdit::textChanged, this,
            [this] { m_player.record().setMapSentences(m_sentences->toPlainText()); });
    connect(run, &QPushButton::clicked, this, &MapView::compare);
    connect(m_diagram, &ArrowDiagram::opened, this, open);
    connect(m_table, &GridView::opened, this, [open](int row, int column) { open(row, column - 1); });
}

void MapView::showEvent(QShowEvent* /*event*/) {
    if (m_map.sentences.isEmpty())
        compare();
}

void MapView::compare() {
    using Outcome = std::pair<lessons::EntailmentMap, QString>;
    const auto show = [this](Outcome outcome) {
        m_map = std::move(outcome.first);
        m_remark->setText(!outcome.second.isEmpty()
                              ? "⚠ " + outcome.second
                              : tr("⇒ entails, ⊥ contradicts, · neither. The diagram shows only entailments, "
                                   "and leaves out those that "
                                   "follow from others. Click an arrow or a cell to see why."));
        m_table->setGrid(m_map.table());
        try {
            m_diagram->setDiagram(m_map.sentences, m_map.arrows());
        } catch (const InputError& error) {
            m_remark->setText("⚠ " + error.problem().message);
        }
    };
    try {
        m_jobs.start(
            "map", tr("Comparing sentences"),
            [lines = m_sentences->toPlainText().split(u'\n'), tools = m_player.tools()](const Work& work) {
                try {
                    return Outcome{lessons::EntailmentMap::of(lines, tools, work), {}};
                } catch (const InputError& error) {
                    return Outcome{{}, error.problem().toString()};
                }
            },
            show);
    } catch (const InputError& error) {
        show({{}, error.problem().toString()});
    }
}

} // namespace subsume
