#include "core/partial/portions.h"

#include "core/annotation/anchors.h"

#include <algorithm>
#include <set>

namespace subsume::partial {
namespace {

/// For each term: shared, extra, or neither in itself.
using Standings = std::vector<std::optional<bool>>;

Standings standingsByWords(const Terms& terms, const Terms& others, const AncestorsOfWord& ancestors) {
    const bool hasContent = !std::ranges::all_of(terms, &Term::isStopWord);
    const Terms content = contentOf(others);
    Standings standings;
    for (const Term& term : terms)
        standings.push_back(term.isStopWord && hasContent
                                ? std::nullopt
                                : std::optional(isMatched(term, content, ancestors)));
    return standings;
}

Portions joinedPortions(const Terms& terms, const Standings& standings) {
    Portions portions;
    std::size_t first = 0;
    for (std::size_t index = 0; index < terms.size(); ++index) {
        if (!standings[index])
            continue;
        if (portions.empty() || portions.back().isShared != *standings[index])
            portions.push_back({terms[first].span, *standings[index]});
        portions.back().span.length = terms[index].span.end() - portions.back().span.offset;
        first = index + 1;
    }
    if (!portions.empty())
        portions.back().span.length = terms.back().span.end() - portions.back().span.offset;
    return portions;
}

} // namespace

BySide<Portions> portionsByWords(const BySide<Terms>& terms, const AncestorsOfWord& ancestors) {
    BySide<Portions> portions;
    for (const Side side : bothSides)
        portions[side] =
            joinedPortions(terms[side], standingsByWords(terms[side], terms[opposite(side)], ancestors));
    return portions;
}

BySide<Portions> portionsByGraphs(const BySide<Terms>& terms, const AncestorsOfWord& ancestors,
                                  const ExplainedPair& cover, const Pair& pair) {
    std::map<Part, bool> isShared;
    for (const LedgerRow& row : cover.explanation.ledger)
        for (const Part& part : row.parts)
            isShared[part] |= row.support != Support::None;
    BySide<Portions> portions;
    for (const Side side : bothSides) {
        Standings standings = standingsByWords(terms[side], terms[opposite(side)], ancestors);
        const auto [words, anchors] =
            AnchoredText::of(*cover.readings[side].graph, pair[side].sentence, pair[side].comments);
        for (int node = 0; node < std::ssize(anchors); ++node)
            if (const auto judged = isShared.find({side, PartKind::Node, node});
                judged != isShared.end() && !anchors[node].isImplied)
                for (const int word : anchors[node].words)
                    for (std::size_t term = 0; term < standings.size(); ++term)
                        if (terms[side][term].span.offset == words[word].span.offset)
                            standings[term] = judged->second;
        portions[side] = joinedPortions(terms[side], standings);
    }
    return portions;
}

std::string withBraces(std::string_view sentence, const Portions& portions) {
    std::string marked;
    std::size_t from = 0;
    for (const auto& [span, isShared] : portions)
        if (isShared) {
            marked.append(sentence.substr(from, span.offset - from)).append("{").append(span.in(sentence)) +=
                '}';
            from = span.end();
        }
    return marked.append(sentence.substr(from));
}

} // namespace subsume::partial
