#include "core/logic/proof/decision.h"

#include "core/logic/proof/evaluation.h"
#include "core/logic/proof/translator.h"

#include <algorithm>

namespace subsume::logic {
namespace {

class Decider {
public:
    Decider(const Form& premise, const Form& hypothesis, RuleSet rules, Decision& decision)
        : m_premise(premise), m_hypothesis(hypothesis), m_rules(rules), m_decision(decision) {}

    void decide(bool wantsCounterModel) {
        const Query lenient{Query::Goal::Entailment, m_rules};
        Search entailment = search(lenient, wantsCounterModel);
        // A proof outranks an assumption, whichever way it points.
        if (entailment.isRefuted() && proves(Query::Goal::Entailment, entailment))
            return;
        const Search contradiction = entailment.outcome == Search::Outcome::Unknown
                                         ? Search()
                                         : search({Query::Goal::Contradiction, m_rules});
        if (contradiction.isRefuted() && proves(Query::Goal::Contradiction, contradiction))
            return;
        if (m_decision.doubt != Doubt::Inconsistent && (assumes(Query::Goal::Entailment, entailment) ||
                                                        assumes(Query::Goal::Contradiction, contradiction)))
            return;
        m_decision.query = lenient;
        if (entailment.isRefuted()) {
            m_decision.query.rules = m_rules.withoutAssumptions();
            entailment = search(m_decision.query, wantsCounterModel);
        }
        if (entailment.outcome == Search::Outcome::Unknown ||
            contradiction.outcome == Search::Outcome::Unknown)
            m_decision.doubt = m_decision.doubt.value_or(Doubt::TooLarge);
        if (!wantsCounterModel || m_decision.doubt)
            return;
        if (entailment.model)
            m_decision.counterModel =
                checkedCounterModel(m_premise, m_hypothesis, m_decision.theory, std::move(*entailment.model));
        if (m_decision.counterModel)
            m_decision.basis = Basis::CounterModel;
        else
            m_decision.doubt = Doubt::NoSmallModel;
    }

private:
    [[nodiscard]] Search search(const Query& query, bool wantsModel = false) const {
        Search found = searchByTableau(m_decision.theory, query, wantsModel);
        return found.outcome != Search::Outcome::Unknown ? found
                                                         : searchByZ3(m_decision.theory, query, wantsModel);
    }

    /// Anything follows from a text that cannot be true, so that is no proof to show.
    [[nodiscard]] bool restsOnBoth(const Query& query) const {
        return !search({Query::Goal::Premise, query.rules}).isRefuted() &&
               (query.goal == Query::Goal::Entailment ||
                !search({Query::Goal::Hypothesis, query.rules}).isRefuted());
    }

    void conclude(const Query& query, RuleSet used) {
        m_decision.verdict = query.goal == Query::Goal::Entailment ? Label::Entailment : Label::Contradiction;
        m_decision.rules = used;
        // A form may itself rest on a guess at what a pronoun means.
        for (const Form* form : {&m_premise, &m_hypothesis})
            m_decision.rules.add(form->rules.assumptions());
        m_decision.basis = m_decision.rules.assumptions().isEmpty() ? Basis::Proved : Basis::Assumed;
        m_decision.query = query;
    }

    bool proves(Query::Goal goal, const Search& lenient) {
        const Query query{goal, m_rules.withoutAssumptions()};
        const Search found = lenient.rules.assumptions().isEmpty() ? lenient : search(query);
        if (!found.isRefuted())
            return false;
        if (restsOnBoth(query)) {
            conclude(query, found.rules);
            return true;
        }
        // "Some whales are no mammals" is impossible only by the lexicon, and may be refuted without it.
        Query formal = query;
        formal.rules.remove(Rule::Hypernyms);
        if (const Search again = search(formal); again.isRefuted() && restsOnBoth(formal)) {
            conclude(formal, again.rules);
            return true;
        }
        m_decision.doubt = Doubt::Inconsistent;
        return false;
    }

    bool assumes(Query::Goal goal, const Search& lenient) {
        Query query{goal, m_rules.withoutAssumptions()};
        query.rules.add(lenient.rules);
        if (!lenient.isRefuted() || (goal == Query::Goal::Entailment && !lenient.usesPremise) ||
            !restsOnBoth(query))
            return false;
        conclude(query, lenient.rules);
        return true;
    }

    const Form& m_premise;
    const Form& m_hypothesis;
    RuleSet m_rules;
    Decision& m_decision;
};

} // namespace

std::string_view keyOf(Basis basis) {
    constexpr std::array keys{"proved", "assumed", "counter-model", "undecided"};
    return keys.at(indexOf(basis));
}

Decision decide(const Form& premise, const Form& hypothesis, std::span<const Coreference> links,
                const Lexicon& lexicon, RuleSet rules, bool wantsCounterModel) {
    Decision decision;
    const bool isSame = premise.boxes == hypothesis.boxes;
    try {
        decision.theory = theoryOf(premise, hypothesis, links, lexicon);
        if (!isSame)
            Decider(premise, hypothesis, rules, decision).decide(wantsCounterModel);
    } catch (const TheoryTooLarge&) {
        decision.doubt = Doubt::TooLarge;
    }
    if (isSame) {
        decision.verdict = Label::Entailment;
        decision.basis = Basis::Proved;
        decision.doubt.reset();
        decision.query.rules = rules.withoutAssumptions();
    }
    return decision;
}

} // namespace subsume::logic
