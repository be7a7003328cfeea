#include "core/annotation/node_grammar.h"

#include <algorithm>

namespace subsume {
namespace {

class GrammarReader {
public:
    explicit GrammarReader(WordRange words) : m_words(words), m_dependents(words.size()) {
        for (int word = 0; word < std::ssize(words); ++word)
            if (words[word].head >= 0)
                m_dependents[words[word].head].push_back(word);
    }

    [[nodiscard]] NodeGrammar of(const Anchor& anchor) const {
        NodeGrammar grammar;
        // Of "New York" or "picked up", the word on which the other depends.
        const auto top = std::ranges::find_if(anchor.words, [&](int word) {
            return std::ranges::count(anchor.words, m_words[word].head) == 0;
        });
        if (top == anchor.words.end())
            return grammar;
        const Word& word = m_words[*top];
        if (word.pos == "NOUN" || word.pos == "PROPN" || word.pos == "PRON") {
            const std::string_view number = word.feature("Number");
            grammar.number = number == "Sing" ? "singular" : number.empty() ? "" : "plural";
        }
        for (const int index : m_dependents[*top]) {
            const Word& dependent = m_words[index];
            if (dependent.relation == "det" || (dependent.relation == "nmod:poss" && dependent.pos == "PRON"))
                grammar.determiner = dependent.form;
        }
        grammar.preposition = prepositionOf(*top);
        readVerbGroup(*top, grammar);
        return grammar;
    }

private:
    [[nodiscard]] bool isConjunct(int index) const {
        return m_words[index].relation == "conj" && m_words[index].head >= 0;
    }

    /// "In the house and the garden" has one preposition for both.
    [[nodiscard]] std::string prepositionOf(int index) const {
        std::string preposition;
        const auto append = [&](int word) {
            preposition += (preposition.empty() ? "" : " ") + m_words[word].form;
        };
        const bool isGerund = m_words[index].pos == "VERB" && m_words[index].form.ends_with("ing") &&
                              auxiliariesOf(index).empty();
        for (const int word : m_dependents[index])
            if ((m_words[word].relation == "case" && m_words[word].pos != "PART") ||
                (m_words[word].relation == "mark" && isGerund)) {
                append(word);
                for (const int part : m_dependents[word])
                    if (m_words[part].relation == "fixed")
                        append(part);
            }
        return preposition.empty() && isConjunct(index) ? prepositionOf(m_words[index].head) : preposition;
    }

    /// With the copula. "Has sung and danced" has one auxiliary for both.
    [[nodiscard]] std::vector<int> auxiliariesOf(int index) const {
        std::vector<int> found;
        bool hasSubject = false;
        for (const int word : m_dependents[index]) {
            if (m_words[word].baseRelation() == "aux" || m_words[word].relation == "cop")
                found.push_back(word);
            hasSubject = hasSubject || m_words[word].baseRelation() == "nsubj";
        }
        const bool shares =
            found.empty() && !hasSubject && isConjunct(index) && m_words[index].feature("VerbForm") != "Fin";
        return shares ? auxiliariesOf(m_words[index].head) : found;
    }

    void readVerbGroup(int index, NodeGrammar& grammar) const {
        const Word& word = m_words[index];
        const bool isVerb = word.pos == "VERB" || word.pos == "AUX";
        std::vector<int> group = auxiliariesOf(index);
        if (isVerb)
            group.push_back(index);
        if (group.empty())
            return;
        const Word& first = m_words[group.front()];
        if (first.pos == "AUX" && (first.lemma == "will" || first.lemma == "shall"))
            grammar.tense = "future";
        else if (first.feature("VerbForm") == "Fin" && !first.feature("Tense").empty())
            grammar.tense = first.feature("Tense") == "Past" ? "past" : "present";

        bool isPerfect = false;
        // "A dog running" has no auxiliary.
        bool isProgressive = group.size() == 1 && word.relation == "acl" && word.features == "VerbForm=Ger";
        bool isPassive = word.feature("Voice") == "Pass";
        for (std::size_t place = 0; place + 1 < group.size(); ++place) {
            const Word& auxiliary = m_words[group[place]];
            isPerfect = isPerfect || auxiliary.lemma == "have";
            isProgressive =
                isProgressive || (auxiliary.lemma == "be" && m_words[group[place + 1]].form.ends_with("ing"));
            isPassive = isPassive || auxiliary.relation == "aux:pass";
        }
        grammar.aspect = isPerfect ? (isProgressive ? "perfect progressive" : "perfect")
                                   : (isProgressive ? "progressive" : "simple");
        if (word.pos == "VERB")
            grammar.voice = isPassive ? "passive" : "active";
    }

    WordRange m_words;
    std::vector<std::vector<int>> m_dependents;
};

} // namespace

std::vector<NodeGrammar> grammarOfNodes(const amr::Graph& graph, const AnchoredText& text) {
    const GrammarReader reader(text.words);
    std::vector<NodeGrammar> all;
    all.reserve(graph.nodes.size());
    for (std::size_t node = 0; node < graph.nodes.size(); ++node)
        all.push_back(graph.nodes[node].isConstant() ? NodeGrammar() : reader.of(text.anchors[node]));
    for (const amr::Edge& edge : graph.edges)
        if (const Anchor& anchor = text.anchors[edge.source]; edge.role == "name") {
            all[edge.source].isGuessedType = anchor.isImplied || anchor.words.empty();
            all[edge.target] = {};
        }
    return all;
}

std::vector<NodeGrammar> grammarOfWords(WordRange words) {
    const GrammarReader reader(words);
    std::vector<NodeGrammar> all;
    all.reserve(words.size());
    for (int word = 0; word < std::ssize(words); ++word)
        all.push_back(reader.of({{word}}));
    return all;
}

} // namespace subsume
