#include "core/logic/phrases/determiners.h"
#include "core/logic/phrases/phrases.h"

namespace subsume::logic {
namespace {

Phrase* phraseOf(Text& text, int node) {
    const auto found = std::ranges::find_if(
        text.phrases, [&](const Phrase& it) { return std::ranges::count(it.origin.nodes, node) > 0; });
    return found == text.phrases.end() ? nullptr : &*found;
}

/// The "is" of "is a dog" has the tense and the negation, and no node.
Phrase& clauseOf(Text& text, Phrase& phrase) {
    for (Phrase& above : text.phrases)
        if (const Dependent* predicate = above.find(Function::Predicate);
            predicate != nullptr && predicate->phrase == &phrase)
            return above;
    return phrase;
}

void setDeterminer(Text& text, Phrase& noun, std::string_view word, const English& english) {
    DeterminerBuilder builder(english);
    noun.determiner = builder.addWord(word) && builder.isComplete() ? builder.result() : Determiner();
    std::erase_if(text.negations, [&](int it) { return std::ranges::count(noun.origin.words, it) > 0; });
}

} // namespace

void applyCorrections(Text& text, const amr::Graph& graph, const Corrections& corrections,
                      const Lexicon& lexicon) {
    if (corrections.determiners.empty() && corrections.tenses.empty())
        return;
    for (int node = 0; node < std::ssize(graph.nodes); ++node) {
        Phrase* phrase = phraseOf(text, node);
        if (phrase == nullptr)
            continue;
        const std::string& variable = graph.nodes[node].variable;
        if (const auto determiner = corrections.determiners.find(variable);
            determiner != corrections.determiners.end() && phrase->category == Category::Noun)
            setDeterminer(text, *phrase, determiner->second, lexicon.english());
        if (const auto tense = corrections.tenses.find(variable); tense != corrections.tenses.end())
            if (Phrase& clause = clauseOf(text, *phrase); !clause.isNominal()) {
                clause.isTimeless = false;
                clause.tense = tense->second == "past"     ? Tense::Past
                               : tense->second == "future" ? Tense::Future
                                                           : Tense::Present;
            }
    }
}

void addUnspokenNegations(Text& text, const amr::Graph& graph, const Anchors& anchors) {
    for (int index = 0; index < std::ssize(graph.edges); ++index) {
        const amr::Edge& edge = graph.edges[index];
        if (!graph.isNegation(edge) || !anchors[edge.target].words.empty())
            continue;
        Phrase* own = phraseOf(text, edge.source);
        const Origin origin{{edge.target}, {index}};
        // A negation that was lost would turn the sentence round.
        if (own == nullptr || own->category == Category::Opaque) {
            for (Phrase*& sentence : text.sentences)
                sentence = text.make(Category::Opaque,
                                     "not " + graph.nodes[edge.source].label + ' ' + spellingOf(*sentence),
                                     sentence->position);
            continue;
        }
        Phrase& denied = clauseOf(text, *own);
        if (denied.category == Category::Noun && denied.determiner.word != "no") {
            denied.determiner = {"no"};
            denied.origin.add(origin);
            continue;
        }
        Phrase* word = text.make(Category::Adjective, "not", denied.position - 0.25);
        word->origin = origin;
        denied.add(Function::Modifier, word);
    }
}

} // namespace subsume::logic
