#include "app/desktop/explore/origin_line.h"

#include "app/desktop/state/examples.h"
#include "core/corpus/graph_origin.h"
#include "core/corpus/graph_sentence.h"
#include "core/metrics/graph_check.h"
#include "core/support/messages.h"
#include "widgets/layouts.h"
#include "widgets/theme.h"

#include <QLabel>
#include <QPushButton>

namespace subsume {
namespace {

QString describeOrigin(const GraphOrigin& origin, const Dataset& dataset) {
    switch (origin.kind) {
    case GraphOrigin::Kind::None:
        return Tr::tr("No graph yet");
    case GraphOrigin::Kind::File:
        return isExamples(dataset) ? Tr::tr("Model-written example") : fill(Tr::tr("From %1"), origin.name);
    case GraphOrigin::Kind::Parser:
        return fill(Tr::tr("Parsed by %1"), origin.name);
    case GraphOrigin::Kind::User:
        break;
    }
    return Tr::tr("Your graph; typing leaves it alone");
}

} // namespace

OriginLine::OriginLine(const Document& document, const Selection& selection, Parsing& parsing, Side shownSide,
                       QWidget* parent)
    : QWidget(parent),
      m_selection(selection),
      m_parsing(parsing),
      m_shownSide(shownSide),
      m_text(theme::plainLabel()),
      m_parse(new QPushButton) {
    m_text->setObjectName(toQString(sideKey(shownSide)) + "Origin");
    m_text->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_parse->setObjectName(toQString(sideKey(shownSide)) + "Parse");
    m_parse->setToolTip(tr("Replace this graph by the parser's. This can be undone."));
    fillWith(this, {{m_text, 1}, m_parse}, QBoxLayout::LeftToRight);
    connect(m_parse, &QPushButton::clicked, this, &OriginLine::parse);
    connect(&selection, &Selection::pairChanged, this, &OriginLine::showState);
    connect(&selection, &Selection::columnChanged, this, &OriginLine::showState);
    connect(&document, &Document::pairsChanged, this, &OriginLine::showState);
    connect(&parsing, &Parsing::stateChanged, this, &OriginLine::showState);
    showState();
}

void OriginLine::parse() {
    m_parsing.parseNow(m_selection.dataset().key, m_selection.pairIndex(),
                       m_selection.storedSide(m_shownSide));
}

void OriginLine::showState() {
    const Dataset& dataset = m_selection.dataset();
    const Side side = m_selection.storedSide(m_shownSide);
    const Statement statement = m_selection.shownPair()[m_shownSide];
    const bool isOriginal = m_selection.aspect() == Selection::Aspect::Original;
    const GraphOrigin origin = isOriginal
                                   ? graphOrigin(statement, &statement, dataset.corpus->graphFiles[side])
                                   : graphOrigin(dataset, m_selection.pairIndex(), side);
    const bool hasSentence = !trimmed(statement.sentence).empty();
    const bool isPending = hasSentence && m_parsing.isPending(dataset.key, m_selection.pairIndex(), side);

    QStringList warnings;
    if (const QString failure = m_parsing.failureOf(statement.sentence);
        hasSentence && !failure.isEmpty() && origin.kind != GraphOrigin::Kind::Parser)
        warnings << tr("not parsed: %1").arg(failure);
    if (origin.isOutdated || (origin.kind == GraphOrigin::Kind::User && isGraphOutdated(statement))) {
        warnings << tr("the sentence has changed since");
    } else if (origin.kind == GraphOrigin::Kind::Parser) {
        if (const std::optional<amr::Graph> graph = amr::readGraph(statement.penman).graph)
            warnings << GraphCheck::of(*graph, statement.sentence, m_parsing.wordNet().get(),
                                       statement.comments)
                            .remarks(*graph, statement.sentence);
        if (!origin.repairs.isEmpty())
            warnings << tr("repaired: %1").arg(origin.repairs);
    }
    const QString text =
        describeOrigin(origin, dataset) + (warnings.isEmpty() ? "" : "  ⚠ " + warnings.join("; "));
    constexpr qsizetype mostLetters = 90;
    m_text->setText(isPending ? tr("Parsing…")
                              : text.left(mostLetters) + (text.size() > mostLetters ? "…" : ""));
    m_text->setForegroundRole(warnings.isEmpty() ? QPalette::PlaceholderText : QPalette::WindowText);
    m_text->setToolTip(theme::plainTooltip(text));
    m_parse->setText(origin.kind == GraphOrigin::Kind::None ? tr("Parse") : tr("Parse again"));
    m_parse->setVisible(hasSentence && !isPending && !isOriginal &&
                        (origin.isOutdated || origin.kind == GraphOrigin::Kind::None ||
                         origin.kind == GraphOrigin::Kind::User));
}

} // namespace subsume
