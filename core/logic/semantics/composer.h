#pragma once

#include "core/logic/semantics/meaning.h"
#include "core/logic/semantics/mentions.h"

#include <QScopedValueRollback>
#include <functional>
#include <map>
#include <set>

namespace subsume::logic {

/// Composes a form from phrases. Whatever takes scope is handed the rest of its clause as a function, which
/// it calls for the box that the rest belongs in. Its parts are in the files compose_*.cpp.
class Composer {
public:
    Composer(const Text& text, const Lexicon& lexicon, const Reading& reading,
             const Corrections& corrections);

    /// Throws NoForm.
    Form compose() &&;
    /// Each sentence as one unread whole.
    Form composeOpaque(Doubt reason) &&;

private:
    using Rest = std::function<void(BoxId)>;
    using Scope = std::function<void(Referent, BoxId)>;

    struct Clause;

    /// What a clause takes from its surroundings.
    struct Setting {
        std::optional<Referent> bearer = {}; ///< What it is said of, if it has no subject of its own.
        Tense tense = Tense::None;
        bool forcesTense = false;
        bool isProgressive = false;
        const Phrase* noun = nullptr;   ///< The one that it modifies.
        const Clause* shared = nullptr; ///< The coordination whose adjuncts it shares.
    };

    struct Clause {
        const Phrase& head;
        Setting setting;
        BoxId box;
        Clause* outer;
        std::vector<const Dependent*> operators = {};
        std::string frequency = {};
        /// Only what the denial of its verb says of the complement is being composed.
        bool isImplication = false;
        std::optional<Referent> event = {};
    };

    [[nodiscard]] QScopedValueRollback<int> descend();
    bool uses(Rule rule);
    [[nodiscard]] bool allows(Rule rule) const { return m_lexicon.rules().has(rule); }
    [[nodiscard]] Lexeme lexeme(std::string_view text, WordClass wordClass, Tense tense = Tense::None) const;
    [[nodiscard]] Lexeme domain(std::string_view noun) const;
    Referent state(BoxId box, const Lexeme& word, const Origin& origin);
    void opaque(const Phrase& phrase, std::string_view text, std::optional<Referent> of, BoxId box);
    void presuppose(BoxId box, const Rest& fill);

    // compose_clauses.cpp: what takes scope within a clause.
    void checkNegations() const;
    void sentence(const Phrase& phrase);
    std::optional<Referent> clause(const Phrase& head, BoxId box, Setting setting);
    [[nodiscard]] std::string_view adverbKind(const Dependent& dependent) const;
    [[nodiscard]] bool takesScope(const Phrase& head, const Dependent& dependent) const;
    void orderOperators(Clause& own);
    void apply(Clause& own, std::size_t next, BoxId box);
    void deny(Clause& own, BoxId box, const Rest& negative);
    void adverb(Clause& own, const Dependent& dependent, BoxId box, const Rest& rest);
    void subordinate(Clause& own, const Dependent& dependent, BoxId box, const Rest& rest);
    BoxId modal(const English::Row& row, BoxId box, const Origin& origin);
    void exclusively(const Phrase& focus, BoxId box, const Origin& origin, const Rest& rest);

    // compose_predicates.cpp: what a clause says once its operators are in place.
    void predicate(Clause& own, BoxId box);
    void conjuncts(const Phrase& whole, BoxId box, const std::function<void(const Dependent&, BoxId)>& each,
                   bool isAlternative = false);
    void cleft(Clause& own, BoxId box);
    void copula(Clause& own, BoxId box);
    void eventuality(Clause& own, BoxId box);
    void inState(Referent bearer, std::string_view quality, Tense tense, BoxId box, const Origin& origin);
    void attach(const Clause& own, Referent event, const Lexeme& word, BoxId box);
    void modifier(const Phrase& phrase, BoxId box, const Setting& setting);
    void adjunct(const Clause& own, const Dependent& dependent, Referent event, const Lexeme& word,
                 BoxId box);
    void role(const Dependent& dependent, Referent from, Referent to, const Lexeme& head, BoxId box);
    [[nodiscard]] const English::Row* signature(const Phrase& head, const Dependent& complement) const;
    void complement(const Phrase& head, const Dependent& dependent, Referent state, BoxId box, Tense tense);
    void commit(std::string_view commitment, const Dependent& complement, BoxId box, Tense tense);
    [[nodiscard]] std::optional<Referent> participant(const Clause& own, Function function) const;

    // compose_nouns.cpp
    void argument(const Dependent& dependent, BoxId box, const Scope& scope);
    void nominal(const Phrase& phrase, const Dependent& place, BoxId box, const Scope& scope);
    [[nodiscard]] bool isCollective(const Dependent& place);
    void coordination(const Phrase& whole, const Dependent& place, BoxId box, const Scope& scope);
    void determined(const Phrase& noun, const Dependent& place, std::optional<Referent> owner, BoxId box,
                    const Scope& scope);
    [[nodiscard]] std::string_view determinerKind(const Phrase& noun, const Dependent& place,
                                                  BoxId box) const;
    Referent indefinite(const Phrase& noun, const Dependent& place, std::optional<Referent> owner, BoxId box);

    void expectSome(const Phrase& noun, std::optional<Referent> owner, BoxId box);
    void describe(Referent referent, const Phrase& noun, BoxId box, Tense tense = Tense::None,
                  std::optional<Referent> owner = {});
    void describeBy(const Dependent& dependent, Referent referent, const Phrase& noun, const Lexeme& word,
                    BoxId box);
    void predicateNoun(Referent referent, const Phrase& noun, BoxId box, Tense tense,
                       bool isAlternative = false);

    // compose_anaphora.cpp: what may have been mentioned before.
    Referent definite(const Phrase& noun, const Dependent& place, std::optional<Referent> owner, BoxId box);
    Referent name(const Phrase& phrase, const Dependent& place, BoxId box);
    [[nodiscard]] std::optional<int> chosenAntecedent(const Phrase& pronoun) const;
    std::optional<Referent> antecedent(const Phrase& pronoun, const Dependent& place, BoxId box);
    Referent pronoun(const Phrase& phrase, const Dependent& place, BoxId box);
    [[nodiscard]] std::vector<Referent> coarguments(const Dependent& place) const;

    // compose_amounts.cpp: numbers, measures, dates and comparisons.
    void bound(const std::string& scale, Referent referent, Bound how, double value, BoxId box,
               const Origin& origin);
    Set set(BoxId box, Monotonicity inRestrictor, Monotonicity inScope, const Scope& restrictor,
            const Scope& scope);
    void count(Quantity quantity, BoxId box, const Origin& origin, const Scope& restrictor,
               const Scope& scope);
    void groupSize(Referent group, const Phrase& noun, BoxId box);
    bool measure(const Phrase& noun, const Dependent& place, BoxId box, const Scope& scope);
    void dated(Referent referent, const Phrase& date, std::string_view marker, BoxId box);
    bool compare(Clause& own, BoxId box);
    bool compareAmounts(const Phrase& head, BoxId box, const Setting& setting);

    const Text& m_text;
    const Lexicon& m_lexicon;
    const English& m_english;
    Reading m_reading;
    const Corrections& m_corrections;
    FormBuilder m_builder;
    Mentions m_mentions;
    std::vector<std::optional<Referent>> m_bound; ///< By phrase.
    std::vector<bool> m_isOpen;                   ///< By phrase.
    std::map<std::string, Referent> m_names;
    /// Phrases that stand for a given referent, as the focus of "only" does for the others that it excludes.
    std::map<const Phrase*, Referent> m_substitutes;
    std::set<const Phrase*> m_anticipated; ///< Those that a gap reached before their own place did.
    std::vector<const Phrase*> m_ambiguous;
    std::vector<std::pair<std::string, BoxId>> m_supposed; ///< The spelling of each condition of an "if".
    std::pair<const Phrase*, Referent> m_host =
        {}; ///< The "it" of "a lid for it", and the lid that it cannot be.
    std::pair<int, std::vector<Referent>> m_group =
        {}; ///< The sentence of the last conjoined subject, and its members.
    Clause* m_clause = nullptr;
    int m_sentence = 0;
    int m_depth = 0;
};

} // namespace subsume::logic
