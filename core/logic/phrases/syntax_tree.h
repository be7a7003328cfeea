#pragma once

#include "core/annotation/anchors.h"
#include "core/logic/phrases/graph_values.h"
#include "core/logic/words/lexicon.h"

namespace subsume::logic {

/// The tagged words of a text, with each name, date, determiner and fixed expression drawn into one word.
class SyntaxTree {
public:
    /// What a word has taken in.
    struct Extras {
        bool isAbsorbed = false; ///< It is part of another word now.
        Origin origin = {};
        int sense = 0;
        std::string name = {};
        std::string nameType = {};
        std::optional<Date> date = {};
        Determiner determiner = {};
        int determinerStart = -1;
        bool lacksNoun = false; ///< "Some left."
        std::string marker = {};
    };

    SyntaxTree(const IndexedGraph& graph, const AnchoredText& text, std::string_view sentence,
               const Lexicon& lexicon);

    Words words;
    std::vector<Extras> extras;

    [[nodiscard]] int size() const { return static_cast<int>(words.size()); }
    /// In the order of the text.
    [[nodiscard]] std::vector<int> children(int word) const;
    /// The first child with one of these relations, with or without a subtype; or -1.
    [[nodiscard]] int child(int word, std::string_view relations) const;
    [[nodiscard]] int leftEdge(int word) const;

private:
    [[nodiscard]] int topOf(int first, int end) const;
    [[nodiscard]] bool isFree(int first, int end) const;
    [[nodiscard]] std::pair<int, int> withHyphens(int first, int end) const;
    void absorb(int first, int end, int heir);
    int collapse(int first, int end);

    void readNodes(const IndexedGraph& graph, const Anchors& anchors, std::string_view sentence);
    void readLoneDates();
    void joinHyphenated();
    void joinFixedExpressions();
    void readDeterminers();
    [[nodiscard]] bool attachDeterminer(int first, int end, const Determiner& determiner);

    const Lexicon& m_lexicon;
};

} // namespace subsume::logic
