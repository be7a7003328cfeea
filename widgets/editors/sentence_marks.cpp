#include "widgets/editors/sentence_marks.h"

#include "core/annotation/anchors.h"
#include "core/annotation/corrections.h"
#include "core/annotation/splitting.h"

#include <numeric>

namespace subsume {
namespace {

/// For each node, the one whose mark its words take. Cover judges a name together with its bearer.
std::vector<int> markedNodes(const amr::Graph& graph, const Marks& marks, Side side) {
    std::vector<int> marked(graph.nodes.size());
    std::iota(marked.begin(), marked.end(), 0);
    std::map<int, int> bearerOfName;
    for (const amr::Edge& edge : graph.edges)
        if (edge.role == "name")
            bearerOfName[edge.target] = edge.source;
    for (const amr::Edge& edge : graph.edges)
        if (const Mark own = marks.of({side, PartKind::Node, edge.target});
            bearerOfName.contains(edge.source) && own.badge == 0 && !own.unsupported && !own.unused)
            marked[edge.target] = bearerOfName[edge.source];
    return marked;
}

} // namespace

std::vector<TextMark> sentenceMarks(const ExplainedPair& explained, const Marks& marks, Side side,
                                    const WordNet* wordNet, std::string_view comments) {
    std::vector<TextMark> all;
    for (int word = 0; const Span& span : explained.explanation.words[side]) {
        const Part part{side, PartKind::Word, word++};
        all.push_back({span, part, marks.of(part)});
    }
    if (const std::optional<amr::Graph>& graph = explained.readings[side].graph) {
        const std::vector<int> marked = markedNodes(*graph, marks, side);
        const auto [words, anchors] = AnchoredText::of(*graph, explained.sentences[side], comments, wordNet);
        // A word shows the mark of its own node, and that of one which AMR adds to it only if it has none.
        std::set<int> shown;
        for (const bool isImplied : {false, true})
            for (int node = 0; node < std::ssize(anchors); ++node) {
                const Mark mark = marks.of({side, PartKind::Node, marked[node]});
                const bool stands = mark.badge > 0 || mark.unsupported;
                for (const int word :
                     anchors[node].isImplied == isImplied ? anchors[node].words : std::vector<int>()) {
                    const bool isFirst = stands && shown.insert(word).second;
                    all.push_back({words[word].span,
                                   {side, PartKind::Node, node},
                                   !isImplied || isFirst ? mark : Mark()});
                }
            }
    }
    for (const Words words = splitWords(explained.sentences[side]);
         const int word : Corrections::of(comments, explained.sentences[side]).struckWords)
        if (word < std::ssize(words))
            all.push_back({words[word].span, {side, PartKind::Word, -1}, {.unused = true, .struck = true}});
    return all;
}

} // namespace subsume
