#include "core/metrics/token_overlap.h"

#include "core/metrics/overlap.h"
#include "core/support/messages.h"
#include "core/text/words.h"

#include <algorithm>
#include <map>

namespace subsume {
namespace {

/// One occurrence of a member of the set.
struct Occurrence {
    std::string key;
    std::string_view written;
    std::optional<Part> part;
};

using Occurrences = BySide<std::vector<Occurrence>>;

Occurrences sentenceTokens(const MetricInput& input) {
    Occurrences all;
    for (const Side side : bothSides)
        for (int index = 0; const std::string_view token : splitTokens(input.sentences[side])) {
            // "é" is one token however it was typed.
            std::string key = isAscii(token)
                                  ? std::string(token)
                                  : toQString(token).normalized(QString::NormalizationForm_C).toStdString();
            all[side].push_back({std::move(key), token, Part{side, PartKind::Word, index++}});
        }
    return all;
}

Occurrences graphTokens(const MetricInput& input) {
    Occurrences all;
    for (const Side side : bothSides) {
        const amr::Graph& graph = *input.graphs[side];
        all[side].reserve(graph.nodes.size() + graph.edges.size());
        for (int index = 0; index < std::ssize(graph.nodes); ++index)
            if (const amr::Node& node = graph.nodes[index]; node.kind != amr::NodeKind::Bare)
                all[side].push_back({node.label, graph.written(node), Part{side, PartKind::Node, index}});
        for (int index = 0; const amr::Edge& edge : graph.edges)
            all[side].push_back({amr::comparedSymbol(graph.written(edge)), graph.written(edge),
                                 Part{side, PartKind::Edge, index++}});
        for (const amr::Edge& edge : graph.repeatedEdges)
            all[side].push_back(
                {amr::comparedSymbol(graph.written(edge)), graph.written(edge), std::nullopt});
    }
    return all;
}

Overlap setOverlap(const Occurrences& occurrences) {
    BySide<std::vector<std::string_view>> sets;
    Overlap overlap;
    for (const Side side : bothSides) {
        auto& set = sets[side];
        set.reserve(occurrences[side].size());
        for (const Occurrence& occurrence : occurrences[side])
            set.emplace_back(occurrence.key);
        std::ranges::sort(set);
        set.erase(std::unique(set.begin(), set.end()), set.end());
        overlap.totals[side] = static_cast<int>(set.size());
    }
    overlap.shared = static_cast<int>(std::ranges::count_if(sets.hypothesis, [&](std::string_view key) {
        return std::ranges::binary_search(sets.premise, key);
    }));
    return overlap;
}

std::optional<PartMatrix> sameLabelMatrix(const Occurrences& occurrences) {
    constexpr std::size_t largestShown = 1'000'000;
    if (occurrences.premise.size() * occurrences.hypothesis.size() > largestShown)
        return std::nullopt;
    PartMatrix matrix{Tr::tr("1 where the two are the same")};
    BySide<std::vector<std::string_view>> keys;
    for (const Side side : bothSides)
        for (const Occurrence& occurrence : occurrences[side])
            if (occurrence.part && occurrence.part->kind != PartKind::Edge) {
                matrix.parts[side].push_back(*occurrence.part);
                keys[side].emplace_back(occurrence.key);
            }
    for (const std::string_view row : keys.hypothesis)
        for (const std::string_view column : keys.premise)
            matrix.values.push_back(row == column ? 1 : 0);
    return matrix;
}

Explanation explainSets(const Occurrences& occurrences, Direction direction) {
    struct Member {
        BySide<bool> present;
        BySide<std::vector<Part>> parts;
        bool listed = false;
    };
    std::map<std::string_view, Member> members;
    for (const Side side : bothSides)
        for (const Occurrence& occurrence : occurrences[side]) {
            Member& member = members[occurrence.key];
            member.present[side] = true;
            if (occurrence.part)
                member.parts[side].push_back(*occurrence.part);
        }

    const Overlap overlap = setOverlap(occurrences);
    Explanation explanation{overlap.score(direction)};
    OverlapLedger ledger(overlap, direction);
    for (const Side side : {judgedSide(direction), opposite(judgedSide(direction))})
        for (const Occurrence& occurrence : occurrences[side]) {
            Member& member = members[occurrence.key];
            if (std::exchange(member.listed, true))
                continue;
            const auto& [inPremise, inHypothesis] = member.parts;
            std::vector<Part> parts = inHypothesis;
            parts.insert(parts.end(), inPremise.begin(), inPremise.end());
            if (!member.present[opposite(side)]) {
                ledger.addUnshared(side, toQString(occurrence.written), std::move(parts));
                continue;
            }
            ledger.addShared(toQString(occurrence.written), std::move(parts));
            // A set has no order: occurrences pair off in turn, and the surplus shares the last.
            if (!inPremise.empty() && !inHypothesis.empty())
                for (std::size_t turn = 0; turn < std::max(inPremise.size(), inHypothesis.size()); ++turn)
                    explanation.links.push_back({inHypothesis[std::min(turn, inHypothesis.size() - 1)],
                                                 inPremise[std::min(turn, inPremise.size() - 1)]});
        }
    explanation.ledger = ledger.takeRows();
    explanation.matrix = sameLabelMatrix(occurrences);
    return explanation;
}

} // namespace

Scores TokMetric::score(const MetricInput& input, const ScoreRequest& /*request*/) const {
    return setOverlap(sentenceTokens(input)).scores();
}

Explanation TokMetric::explain(const MetricInput& input, Direction direction) const {
    const Occurrences tokens = sentenceTokens(input);
    Explanation explanation = explainSets(tokens, direction);
    for (const Side side : bothSides)
        for (const Occurrence& token : tokens[side])
            explanation.words[side].push_back(Span::of(token.written, input.sentences[side]));
    return explanation;
}

Scores GTokMetric::score(const MetricInput& input, const ScoreRequest& /*request*/) const {
    return setOverlap(graphTokens(input)).scores();
}

Explanation GTokMetric::explain(const MetricInput& input, Direction direction) const {
    return explainSets(graphTokens(input), direction);
}

} // namespace subsume
