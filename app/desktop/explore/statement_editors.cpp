#include "app/desktop/explore/statement_editors.h"

#include "app/desktop/explore/origin_line.h"
#include "app/desktop/explore/pair_edits.h"
#include "core/metrics/node_words.h"
#include "core/support/strings.h"
#include "widgets/layouts.h"
#include "widgets/theme.h"

#include <QLabel>

namespace subsume {

StatementEditors::StatementEditors(Workbench& bench, Side side, QObject* parent)
    : QObject(parent),
      m_side(side),
      m_sentence(new MarkedTextEdit(MarkedTextEdit::Kind::Sentence)),
      m_penman(new MarkedTextEdit(MarkedTextEdit::Kind::Penman)),
      m_fault(theme::plainLabel()) {
    const bool isPremise = side == Side::Premise;
    auto* heading = new QLabel(isPremise ? tr("&Premise") : tr("H&ypothesis"));
    heading->setBuddy(m_sentence);
    heading->setFont(theme::bold(heading->font()));
    const QString key = toQString(sideKey(side));
    m_sentence->setObjectName(key + "Sentence");
    m_sentence->setAccessibleName(isPremise ? tr("Premise") : tr("Hypothesis"));
    m_sentence->setPlaceholderText(tr("Type an English sentence, and its graph appears"));
    m_penman->setObjectName(key + "Penman");
    m_penman->setAccessibleName(isPremise ? tr("Premise in PENMAN") : tr("Hypothesis in PENMAN"));
    m_penman->setPlaceholderText(tr("The graph in PENMAN, such as (p / play-01 :ARG0 (b / boy))"));
    m_fault->setObjectName(key + "Fault");
    m_fault->hide();
    m_sentenceBox = columnOf({heading, m_sentence});
    m_penmanBox = columnOf({{m_penman, 1}, m_fault, new OriginLine(bench, side)});

    connect(m_sentence, &MarkedTextEdit::edited, this,
            [this, &bench] { edits::typeSentence(bench, m_side, m_sentence->text()); });
    connect(m_penman, &MarkedTextEdit::edited, this,
            [this, &bench] { edits::typeGraph(bench, m_side, m_penman->text()); });
    for (MarkedTextEdit* editor : {m_sentence, m_penman})
        connect(editor, &MarkedTextEdit::pointedAt, this, &StatementEditors::pointedAt);
}

void StatementEditors::showStatement(const Statement& statement, bool readOnly, int sentenceLines) {
    m_sentence->showText(statement.sentence);
    m_penman->showText(statement.penman);
    m_sentence->setFixedHeight(m_sentence->heightOfLines(sentenceLines));
    m_sentence->setReadOnly(readOnly);
    m_penman->setReadOnly(readOnly);
}

void StatementEditors::showMarks(const ExplainedPair& explained, const Statement& statement) {
    const Marks marks(explained);
    const amr::Reading& reading = explained.readings[m_side];
    std::vector<TextMark> inSentence;
    std::vector<TextMark> inPenman;
    const auto add = [&](std::vector<TextMark>& to, Span span, PartKind kind, std::size_t index) {
        const Part part{m_side, kind, static_cast<int>(index)};
        to.push_back({span, part, marks.of(part)});
    };
    const std::vector<Span>& words = explained.explanation.words[m_side];
    for (std::size_t word = 0; word < words.size(); ++word)
        add(inSentence, words[word], PartKind::Word, word);
    if (reading.graph) {
        const std::vector<std::vector<Span>> wordsByNode =
            wordsOfNodes(*reading.graph, statement.sentence, statement.comments);
        for (std::size_t node = 0; node < wordsByNode.size(); ++node) {
            add(inPenman, reading.graph->nodes[node].span, PartKind::Node, node);
            for (const Span& word : wordsByNode[node])
                add(inSentence, word, PartKind::Node, node);
        }
        for (std::size_t edge = 0; edge < reading.graph->edges.size(); ++edge)
            add(inPenman, reading.graph->edges[edge].span, PartKind::Edge, edge);
    }
    m_sentence->setMarks(inSentence);
    m_penman->setMarks(inPenman, reading.diagnostics);

    m_fault->setVisible(!reading.diagnostics.empty());
    if (!reading.diagnostics.empty()) {
        const Problem problem = reading.diagnostics.back().toProblem(statement.penman);
        m_fault->setText(
            tr("⚠ Line %1, column %2: %3")
                .arg(QString::number(problem.line), QString::number(problem.column), problem.message));
    }
}

void StatementEditors::setLit(const std::set<Part>& lit) {
    m_sentence->setLit(lit);
    m_penman->setLit(lit);
}

} // namespace subsume
