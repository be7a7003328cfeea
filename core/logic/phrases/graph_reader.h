#pragma once

#include "core/logic/phrases/graph_tree.h"
#include "core/logic/words/lexicon.h"

namespace subsume::logic {

/// Turns a graph into phrases. Its parts are in graph_clauses.cpp, graph_adjuncts.cpp and graph_nouns.cpp.
class GraphReader {
public:
    GraphReader(const PlainGraph& plain, const AnchoredText& text, const Lexicon& lexicon);
    Text read() &&;

private:
    using Branch = GraphTree::Branch;

    [[nodiscard]] const std::string& label(int node) const { return m_graph.nodes[node].label; }
    [[nodiscard]] std::string_view stem(int node) const { return amr::withoutSense(label(node)); }
    /// Its stem, with spaces for hyphens.
    [[nodiscard]] std::string spaced(int node) const;
    [[nodiscard]] bool isFrame(int node) const { return stem(node).size() < label(node).size(); }
    [[nodiscard]] bool isUnread(int node) const { return m_phrases[node] == nullptr && !m_isOpen[node]; }
    [[nodiscard]] bool isConjunction(int node) const;
    [[nodiscard]] bool isPreposition(int node) const;
    [[nodiscard]] bool isQuality(int node) const;
    [[nodiscard]] bool isNominal(int node) const;
    [[nodiscard]] bool isHedge(int node) const;
    [[nodiscard]] bool isPlaceFrame(int node) const;
    [[nodiscard]] bool isLoneParticle(const Branch& branch) const;
    [[nodiscard]] bool isNegation(const Branch& branch) const;
    /// The node whose word shows the preposition of a phrase.
    [[nodiscard]] int firstOperand(int node) const;

    [[nodiscard]] std::string_view modalWord(int node) const;
    [[nodiscard]] std::string adverbOf(const Branch& branch) const;

    Phrase* make(Category category, std::string_view lemma, int node);
    Phrase* adverb(std::string_view word, double position, const Branch* from = nullptr);
    void attach(Phrase& head, Function function, Phrase* phrase, const Branch& branch,
                std::string marker = {});
    void attachNominal(Phrase& head, Function function, const Branch& branch, std::string marker = {});
    void attachClause(Phrase& head, Function function, const Branch& branch, std::string marker);

    /// `above` is the inverted branch by which a relative clause was reached.
    Phrase* clause(int node, const Branch* above = nullptr, int antecedent = -1);
    Phrase* coordination(int node, bool isOfClauses);
    Phrase* unread(int node, std::vector<Branch>& branches);
    Phrase* comparison(int node, std::vector<Branch>& branches);
    Phrase* copula(int node, std::vector<Branch>& branches);
    void attachArguments(Phrase& head, int node, std::vector<Branch>& branches);
    void attachAdjunct(Phrase& head, int node, const Branch& branch);
    void attachOblique(Phrase& head, const Branch& branch);
    void attachNegation(Phrase& head, const Branch& branch);
    [[nodiscard]] bool mayBeDeterminer(const Branch& negation) const;
    void placeDenials();
    void addLostWords();

    Phrase* nominal(int node);
    Phrase* bareNominal(int node, std::vector<Branch>& branches);
    void attachToNoun(Phrase& head, int node, const Branch& branch);
    [[nodiscard]] std::optional<Branch> governedNoun(int node, const Branch& branch) const;
    bool readDeterminer(Phrase& head, const Branch& branch);
    [[nodiscard]] std::string nonSubsectiveWord(const Branch& branch) const;
    bool readAgentNoun(Phrase& head, int node, std::vector<Branch>& branches);

    const amr::Graph& m_graph;
    IndexedGraph m_indexed;
    const AnchoredText& m_annotated;
    const Lexicon& m_lexicon;
    const English& m_english;
    std::vector<GuessedGrammar> m_grammar;
    GraphTree m_tree;
    std::vector<Phrase*> m_phrases; ///< By node, once it has been read.
    std::vector<bool> m_isOpen;
    /// Phrases whose `:polarity -` may be the "no" of one of their nouns.
    std::vector<std::pair<Phrase*, Branch>> m_denials;
    Text m_text;
};

} // namespace subsume::logic
