#pragma once

#include "core/annotation/node_grammar.h"
#include "core/logic/phrases/syntax_tree.h"

namespace subsume::logic {

/// Turns a dependency tree into phrases.
class SyntaxReader {
public:
    SyntaxReader(const amr::Graph& graph, const AnchoredText& text, std::string_view sentence,
                 const Lexicon& lexicon);

    Text read() &&;

private:
    /// What a clause takes from the one above it.
    struct Context {
        Phrase* subject = nullptr;    ///< For a clause that has none.
        Phrase* antecedent = nullptr; ///< Of a relative clause.
    };

    [[nodiscard]] bool isAllRead(int root) const;
    Phrase* opaqueSentence(int root);
    [[nodiscard]] bool isVerb(int word) const;
    [[nodiscard]] bool isClause(int word) const;
    [[nodiscard]] bool isQuality(int word) const;
    [[nodiscard]] bool followsComma(int word) const;
    [[nodiscard]] bool isQuestion(int root) const;
    [[nodiscard]] bool isCommand(int root) const;
    [[nodiscard]] std::string markerOf(int word, std::string_view relations) const;
    Phrase* make(Category category, int word);
    void attach(Phrase& head, Function function, Phrase* phrase, std::string marker = {}, bool isGap = false);
    [[nodiscard]] std::string conjunctionOf(const std::vector<int>& conjuncts) const;

    // syntax_nouns.cpp
    [[nodiscard]] bool isRelativePronoun(int word, const Context& context) const;
    void attachNominal(Phrase& head, Function function, int word, const Context& context,
                       std::string marker = {});
    [[nodiscard]] bool isDeniedRival(int word) const;
    [[nodiscard]] bool hasOwnPreposition(int word) const;
    Phrase* nominal(int word, const Context& context);
    Phrase* quality(int word, const Context& context);
    Phrase* adjective(int word);
    [[nodiscard]] bool belongsToClause(int word, int child) const;
    Phrase* noun(int word, const Context& context);
    void attachToNoun(Phrase& head, int child, const Context& context);
    void attachClauseToNoun(Phrase& head, int child);
    static bool mentions(const Phrase& phrase, const Phrase& antecedent);

    // syntax_clauses.cpp
    [[nodiscard]] bool isJuxtaposed(int word) const;
    [[nodiscard]] bool isInvertedCondition(int word) const;
    [[nodiscard]] bool isReport(int word) const;
    void collectClauses(int word, std::vector<int>& clauses) const;
    Phrase* clause(int word, const Context& context);
    [[nodiscard]] bool isFrontedCondition(const Dependent& dependent, const Phrase& head) const;
    Phrase* sharingSubject(const std::vector<int>& clauses, const Context& context);
    [[nodiscard]] bool isPassive(int word) const;
    [[nodiscard]] const Dependent* surfaceSubject(const Phrase& phrase, int word) const;
    Phrase* simpleClause(int word, const Context& context);
    void readTense(Phrase& phrase, int word) const;
    void attachSubject(Phrase& head, int word, int child, const Context& context);
    void attachComplement(Phrase& head, int word, int child);
    void attachToPredicate(Phrase& head, int word, int child, const Context& context);

    [[nodiscard]] bool has(int word, std::string_view relations) const {
        return m_tree.child(word, relations) >= 0;
    }

    /// The word and those joined to it, each as `make` reads it.
    template <typename Make>
    Phrase* coordinated(int word, Make makeOne) {
        std::vector<int> conjuncts{word};
        for (const int child : m_tree.children(word))
            if ((m_words[child].relation == "conj" || isDeniedRival(child)) && !hasOwnPreposition(child) &&
                !(isClause(child) && isClause(word)) && (!isClause(child) || !has(child, "nsubj")))
                conjuncts.push_back(child);
        if (conjuncts.size() == 1)
            return makeOne(word);
        Phrase* whole = m_text.make(Category::Coordination, conjunctionOf(conjuncts), word);
        for (const int conjunct : conjuncts) {
            whole->add(Function::Conjunct, makeOne(conjunct));
            if (const int conjunction = m_tree.child(conjunct, "cc"); conjunction >= 0)
                whole->origin.add(m_tree.extras[conjunction].origin);
        }
        return whole;
    }

    template <typename Test>
    static void hoist(Phrase& from, Phrase& to, Test test) {
        std::ranges::copy_if(from.dependents, std::back_inserter(to.dependents), test);
        std::erase_if(from.dependents, test);
    }

    IndexedGraph m_graph;
    const English& m_english;
    SyntaxTree m_tree;
    WordRange m_words;
    std::vector<NodeGrammar> m_grammar;
    std::vector<bool> m_isRead;
    Text m_text;
};

} // namespace subsume::logic
