#include "app/desktop/explore/statement_editors.h"

#include "app/desktop/explore/origin_line.h"
#include "app/desktop/state/pair_editor.h"
#include "core/support/strings.h"
#include "widgets/editors/sentence_marks.h"
#include "widgets/layouts.h"
#include "widgets/theme.h"

#include <QLabel>

namespace subsume {

StatementEditors::StatementEditors(const Document& document, const Selection& selection, Parsing& parsing,
                                   PairEditor& editor, Side side, QObject* parent)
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
    m_sentence->setPlaceholderText(isPremise ? tr("English sentences, one a line") : tr("Does this follow?"));
    m_sentence->setTakesLines(true);
    m_penman->setObjectName(key + "Penman");
    m_penman->setAccessibleName(isPremise ? tr("Premise in PENMAN") : tr("Hypothesis in PENMAN"));
    m_penman->setPlaceholderText(tr("The graph in PENMAN, such as (p / play-01 :ARG0 (b / boy))"));
    m_fault->setObjectName(key + "Fault");
    m_fault->hide();
    m_sentenceBox = columnOf(
        {{rowOf({heading, {new OriginLine(document, selection, parsing, side), 1}}), 1}, m_sentence});
    m_sentenceBox->layout()->setSpacing(2);
    m_penmanBox = columnOf({{m_penman, 1}, m_fault});

    connect(m_sentence, &MarkedTextEdit::edited, this,
            [this, &editor] { editor.typeSentence(m_side, m_sentence->text()); });
    connect(m_penman, &MarkedTextEdit::edited, this,
            [this, &editor] { editor.typeGraph(m_side, m_penman->text()); });
    for (MarkedTextEdit* field : {m_sentence, m_penman})
        connect(field, &MarkedTextEdit::pointedAt, this, &StatementEditors::pointedAt);
}

void StatementEditors::showStatement(const Statement& statement, bool readOnly) {
    m_sentence->showText(statement.sentence, readOnly);
    m_penman->showText(statement.penman, readOnly);
}

void StatementEditors::showMarks(const ExplainedPair& explained, const Statement& statement,
                                 const WordNet* wordNet) {
    const Marks marks(explained);
    const amr::Reading& reading = explained.readings[m_side];
    std::vector<TextMark> inPenman;
    const auto add = [&](Span span, const Part& part) { inPenman.push_back({span, part, marks.of(part)}); };
    if (reading.graph) {
        for (int index = 0; const amr::Node& node : reading.graph->nodes)
            add(node.span, {m_side, PartKind::Node, index++});
        for (int index = 0; const amr::Edge& edge : reading.graph->edges)
            add(edge.span, {m_side, PartKind::Edge, index++});
    }
    m_sentence->setMarks(sentenceMarks(explained, marks, m_side, wordNet, statement.comments));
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
