#pragma once

#include "core/annotation/node_grammar.h"

namespace subsume {

/// What the words round a node show when no parser has tagged them.
struct GuessedGrammar : NodeGrammar {
    int word = -1;
    std::string lemma = {}; ///< Of the word, which need not be the concept: "teacher" for teach-01.
    std::string pos = {};   ///< NOUN, VERB or ADJ; empty if the words do not tell.
};

/// One for each node.
std::vector<GuessedGrammar> guessGrammar(const amr::Graph& graph, const AnchoredText& text,
                                         const WordNet& wordNet);

/// The words that say something and have no node. One node may serve a word that is said twice.
std::vector<int> wordsWithoutNode(const AnchoredText& text);

/// Whether AMR writes the word as a role, an abstract concept or nothing.
bool needsNoNode(const Word& word);

} // namespace subsume
