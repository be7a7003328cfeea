#include "widgets/editors/sentence_marks.h"

#include "core/metrics/node_words.h"

namespace subsume {

std::vector<TextMark> sentenceMarks(const ExplainedPair& explained, const Marks& marks, Side side,
                                    const WordNet* wordNet, std::string_view comments) {
    std::vector<TextMark> all;
    const auto add = [&](Span span, const Part& part) { all.push_back({span, part, marks.of(part)}); };
    for (int word = 0; const Span& span : explained.explanation.words[side])
        add(span, {side, PartKind::Word, word++});
    if (const std::optional<amr::Graph>& graph = explained.readings[side].graph)
        for (int node = 0; const std::vector<Span>& words :
                           wordsOfNodes(*graph, explained.sentences[side], comments, wordNet)) {
            for (const Span& word : words)
                add(word, {side, PartKind::Node, node});
            ++node;
        }
    return all;
}

} // namespace subsume
