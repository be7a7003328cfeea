#include "core/logic/proof/pair_theory.h"

#include "core/logic/proof/axioms.h"
#include "core/logic/words/support.h"

#include <algorithm>

namespace subsume::logic {
namespace {

struct Named {
    Term constant;
    const Lemma* name;
    bool isPerson;
    bool isInPremise;
};

std::vector<Named> namesOf(const Translator& premise, const Translator& hypothesis) {
    std::vector<Named> names;
    for (const Translator* translator : {&premise, &hypothesis}) {
        const Form& form = translator->form();
        for (const Condition& condition : form[BoxId::Top].conditions) {
            const auto* aside = condition.as<Aside>();
            const auto* predicate = (aside != nullptr && !form[aside->box].conditions.empty()
                                         ? form[aside->box].conditions.front()
                                         : condition)
                                        .as<Predicate>();
            if (predicate == nullptr || !isRigid(predicate->lexeme))
                continue;
            const Term constant = translator->constantOf(predicate->of);
            const auto known = std::ranges::find(names, constant, &Named::constant);
            if (known == names.end())
                names.push_back({constant, predicate->lexeme.lemma, false, translator == &premise});
            else if (predicate->lexeme.wordClass == WordClass::Guess)
                known->isPerson = known->isPerson || predicate->lexeme.text() == "person";
        }
    }
    return names;
}

/// "Curie" after "Marie Curie", but not "York" after "New York".
bool isShortFor(const Named& brief, const Named& full) {
    const std::string& text = full.name->text;
    return full.isPerson &&
           (text.starts_with(brief.name->text + ' ') || text.ends_with(' ' + brief.name->text));
}

void addNameAxioms(Theory& theory, const Lexicon& lexicon, std::span<const Named> names, bool needsDistinct) {
    using W = AxiomWriter;
    AxiomWriter at(theory);
    Block distinct{.rule = Rule::DistinctNames};
    for (const Named& one : names)
        for (const Named& other : names) {
            const Atom same = at(SymbolId::Equals, one.constant, other.constant);
            const auto isFull = [&](const Named& it) { return isShortFor(other, it); };
            if (isFull(one) && std::ranges::count_if(names, isFull) == 1 &&
                (one.isInPremise || !other.isInPremise))
                theory.assertions.push_back(
                    {Assertion::Source::Axiom, {.atoms = {same}, .rule = Rule::Names}});
            else if (needsDistinct && one.constant < other.constant && !isShortFor(one, other) &&
                     !isFull(one) && firstShared(one.name->likely, other.name->likely) == nullptr)
                distinct.denied.push_back({.atoms = {same}});
            // Whatever is in Paris is in France.
            if (firstShared(one.name->wholes, other.name->senses) != nullptr && !one.isPerson)
                forEachSymbol<RoleName>(theory, [&](SymbolId id, const RoleName& role) {
                    const std::string_view preposition = prepositionOf(role);
                    if (role.filler == other.name && (preposition == "in" || preposition == "from" ||
                                                      preposition == "to" || role.label == "location"))
                        at.imply(Rule::Transitivity, {at(id, W::x, one.constant)},
                                 {at(id, W::x, other.constant)});
                });
        }
    if (!distinct.denied.empty())
        theory.assertions.push_back({Assertion::Source::Axiom, std::move(distinct)});
    // A name that one text wrote without its capital.
    for (const Named& named : names)
        forEachSymbol<Lexeme>(theory, [&](SymbolId id, const Lexeme& word) {
            if (word.wordClass == WordClass::Noun && word.text() == named.name->text &&
                lexicon.rules().has(Rule::Names))
                at.imply(Rule::Names, {at(id, W::x)}, {at(SymbolId::Equals, W::x, named.constant)});
        });
}

} // namespace

Theory theoryOf(const Form& premise, const Form& hypothesis, std::span<const Coreference> links,
                const Lexicon& lexicon, Grain grain) {
    using enum Assertion::Source;
    Theory theory;
    theory.hasWorlds = premise.has<Modal>() || premise.has<Attitude>() || hypothesis.has<Modal>() ||
                       hypothesis.has<Attitude>();
    if (theory.hasWorlds)
        theory.symbol(anyWorld, 1, true);
    std::vector<std::pair<std::string, Term>> keys;
    Translator given(premise, theory, keys, true);
    Translator sought(hypothesis, theory, keys, false);
    const auto add = [&](Assertion::Source source, Block block) {
        theory.assertions.push_back({source, std::move(block)});
    };
    const auto addText = [&](Assertion::Source source, Translator& text, Symbol::Questions questions) {
        if (grain == Grain::Texts)
            return add(source, text.asserted(questions));
        for (const Condition& condition : text.form()[BoxId::Top].conditions)
            theory.assertions.push_back({source, text.asserted(questions, condition), &condition});
    };
    addText(Premise, given, Symbol::entailment | Symbol::contradiction);
    add(DeniedHypothesis, sought.denied());
    addText(Hypothesis, sought, Symbol::contradiction);
    if (grain == Grain::Conditions)
        for (const Referent referent : premise[BoxId::Top].referents)
            theory.givenConstants.emplace_back(referent, given.constantOf(referent));
    add(Axiom, sought.granted(true));
    // Only a premise that speaks of all or none can say anything of what the hypothesis brings in.
    if (premise.has<Not>() || premise.has<If>() || hypothesis.has<Or>())
        add(Granted, sought.granted(false));
    for (const Coreference& link : links) {
        Block same{.atoms = {theory.atom(
                       SymbolId::Equals,
                       {given.constantOf(link.inPremise), sought.constantOf(link.inHypothesis)}, 0)},
                   .rule = link.rule};
        if (link.isClash) {
            Block apart = Block{.atoms = same.atoms}.negated();
            apart.rule = Rule::Alternatives;
            add(Link, std::move(apart));
        }
        add(Link, std::move(same));
    }

    const std::vector<Named> names = namesOf(given, sought);
    std::vector<Term> different;
    for (const Named& named : names)
        if (std::ranges::none_of(names, [&](const Named& it) { return isShortFor(named, it); }))
            different.push_back(named.constant);
    addCountingAxioms(theory, given, sought, different);
    addLexicalAxioms(theory, lexicon, premise, hypothesis);
    addRelationalAxioms(theory, lexicon);
    addOrderAxioms(theory, lexicon);
    addNameAxioms(theory, lexicon, names, premise.has<Equality>() || hypothesis.has<Equality>());
    return theory;
}

} // namespace subsume::logic
