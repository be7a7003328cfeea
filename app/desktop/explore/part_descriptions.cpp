#include "app/desktop/explore/part_descriptions.h"

#include "core/amr/plain_words.h"
#include "core/support/messages.h"

namespace subsume {

QString describePart(const ExplainedPair& explained, const Part& part, const GraphStyle& style) {
    const amr::Graph& graph = *explained.readings[part.side].graph;
    const amr::Edge* edge = part.kind == PartKind::Edge ? &graph.edges[part.index] : nullptr;
    const std::string& frame = graph.nodes[edge != nullptr ? edge->source : part.index].label;

    QStringList lines{edge != nullptr ? toQString(graph.describe(*edge)) : explained.textOf(part)};
    if (style.isPlain)
        lines.front() = edge == nullptr ? amr::plainConcept(frame)
                                        : fill(Tr::tr("%1 as the %2 of %3"),
                                               amr::plainConcept(graph.nodes[edge->target].label),
                                               amr::plainRole(edge->role), amr::plainConcept(frame));
    if (amr::withoutSense(frame) != frame && (edge == nullptr || edge->role.starts_with("arg"))) {
        if (style.frames)
            lines << (edge != nullptr ? style.frames->describeRole(frame, edge->role)
                                      : style.frames->describeFrame(frame));
        else if (!style.isPlain)
            lines << Tr::tr("For what its roles mean, get the PropBank frames under Data > Models and data.");
    }
    if (std::ranges::count(explained.explanation.negated, part) > 0)
        lines << Tr::tr("Shaded: it is in the scope of a negation.");
    if (std::ranges::count(explained.explanation.downward, part) > 0)
        lines << Tr::tr("↓ Here a more specific word follows, and a more general one does not.");
    for (const LedgerRow& row : explained.explanation.ledger)
        if (std::ranges::count(row.parts, part) > 0 && row.text != lines.front())
            lines << row.shownSign() + u' ' + row.text << row.detail;
    lines << Tr::tr("Click to change it, or drag it onto the node that it should hang from.");
    lines.removeAll(QString());
    return lines.join(u'\n');
}

} // namespace subsume
