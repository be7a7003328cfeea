#include "core/metrics/ledger_reasons.h"

#include "core/amr/plain_words.h"
#include "core/metrics/cover/quoter.h"
#include "core/support/messages.h"

namespace subsume {
namespace {

QString plainPart(const ExplainedPair& explained, const Part& part) {
    if (part.kind == PartKind::Word)
        return cover::quoted(explained.textOf(part));
    const amr::Graph& graph = *explained.readings[part.side].graph;
    const auto plainNode = [&](int node) {
        const std::string_view written = graph.written(graph.nodes[node]);
        return cover::quoted(graph.nodes[node].label == "-" ? QStringLiteral("not")
                                                            : amr::plainConcept(written));
    };
    if (part.kind == PartKind::Node)
        return plainNode(part.index);
    const amr::Edge& edge = graph.edges[part.index];
    return graph.isNegation(edge) ? fill(Tr::tr("the negation of %1"), plainNode(edge.source))
                                  : fill(Tr::tr("%1 as the %2 of %3"), plainNode(edge.target),
                                         amr::plainRole(edge.role), plainNode(edge.source));
}

} // namespace

std::vector<Reason> reasonsOfLedger(const ExplainedPair& explained) {
    constexpr qsizetype mostNamed = 6;
    const std::array patterns{Tr::tr("found in both: %1"),
                              Tr::tr("found only in part, or only something like it: %1"),
                              Tr::tr("not found on the other side: %1")};
    std::vector<Reason> reasons;
    for (const Support support : {Support::Full, Support::Partial, Support::None}) {
        QStringList named;
        std::vector<Part> parts;
        for (const LedgerRow& row : explained.explanation.ledger) {
            if (row.support != support || row.parts.empty())
                continue;
            const auto edge = std::ranges::find(row.parts, PartKind::Edge, &Part::kind);
            if (named.size() < 4 * mostNamed)
                named << plainPart(explained, edge != row.parts.end() ? *edge : row.parts.front());
            parts.insert(parts.end(), row.parts.begin(), row.parts.end());
        }
        named.removeDuplicates();
        if (named.size() > mostNamed)
            named = named.first(mostNamed) << Tr::tr("more");
        if (!named.isEmpty())
            reasons.push_back({cover::asSentence(fill(patterns.at(static_cast<std::size_t>(support)),
                                                      cover::listed(named))),
                               std::move(parts)});
    }
    return reasons;
}

} // namespace subsume
