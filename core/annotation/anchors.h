#pragma once

#include "core/amr/graph.h"
#include "core/annotation/word.h"

namespace subsume {

class WordNet;

/// The words of a text that one node comes from.
struct Anchor {
    std::vector<int> words = {};
    /// AMR adds the node to what the words say, as it adds `person` to the teach-01 of "teacher".
    bool isImplied = false;

    bool operator==(const Anchor&) const = default;
};

/// One for each node of a graph.
using Anchors = std::vector<Anchor>;

/// A text's words, and the anchors of a graph of it.
struct AnchoredText {
    Words words;
    Anchors anchors;

    /// From the parser's line in `comments` if that fits the text, else from the graph's `~e.N` markers,
    /// else from the aligner. `wordNet` gives the aligner irregular and derived forms.
    /// Only the parser's line gives tagged words.
    static AnchoredText of(const amr::Graph& graph, std::string_view text, std::string_view comments = {},
                           const WordNet* wordNet = nullptr);
};

/// The comment line that keeps a parser's anchors and word records with its graph. docs/formats.md describes
/// it.
std::string anchorsLine(const amr::Graph& graph, const Anchors& anchors, WordRange words,
                        std::string_view text);

} // namespace subsume
