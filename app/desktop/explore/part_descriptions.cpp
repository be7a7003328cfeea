#include "app/desktop/explore/part_descriptions.h"

#include "core/support/messages.h"

namespace subsume {

QString describePart(const ExplainedPair& explained, const Part& part, const PropBank* frames) {
    const amr::Graph& graph = *explained.readings[part.side].graph;
    const amr::Edge* edge = part.kind == PartKind::Edge ? &graph.edges[part.index] : nullptr;
    const std::string& frame = graph.nodes[edge != nullptr ? edge->source : part.index].label;

    QStringList lines{edge != nullptr ? toQString(graph.describe(*edge)) : explained.textOf(part)};
    if (amr::withoutSense(frame) != frame && (edge == nullptr || edge->role.starts_with("arg"))) {
        if (frames == nullptr)
            lines << Tr::tr("For what its roles mean, get the PropBank frames under Data > Models and data.");
        else
            lines << (edge != nullptr ? frames->describeRole(frame, edge->role)
                                      : frames->describeFrame(frame));
    }
    if (std::ranges::count(explained.explanation.negated, part) > 0)
        lines << Tr::tr("Shaded: it is in the scope of a negation.");
    if (std::ranges::count(explained.explanation.downward, part) > 0)
        lines << Tr::tr("↓ Here a more specific word follows, and a more general one does not.");
    for (const LedgerRow& row : explained.explanation.ledger)
        if (std::ranges::count(row.parts, part) > 0 && row.text != lines.front())
            lines << row.shownSign() + u' ' + row.text << row.detail;
    lines.removeAll(QString());
    return lines.join(u'\n');
}

} // namespace subsume
