#include "core/metrics/cover/meaning/rewrites.h"

#include <algorithm>

namespace subsume::cover {
namespace {

/// Stands for "many": more than "several", and comparable with nothing else.
const Amount manyAmount{5, Amount::unbounded, "", true};
const Amount severalAmount{2, Amount::unbounded, "", true};

/// Without a negation or a condition, "any" offers a free choice, and so means "every".
bool isFreeChoice(const Draft& draft) {
    return std::ranges::none_of(draft.terms, &Term::isNegated) &&
           draft
               .termsAmong("no none nobody no-one nothing few doubt deny refuse fail prevent avoid every all "
                           "amr-unknown")
               .empty() &&
           std::ranges::count(draft.terms, Quantifier::No, &Term::quantifier) == 0 &&
           std::ranges::count(draft.relations, "condition", &Relation::role) == 0;
}

/// Returns whether the word is a quantifier.
bool quantify(const Draft& draft, Term& noun, const Term& determiner) {
    const std::string& word = determiner.text;
    const bool isFew = among(word, "few little") && !draft.sentence.hasSequence("a", "few little");
    if (among(word, "every all each both")) {
        noun.quantifier = determiner.isNegated ? Quantifier::NotEvery : Quantifier::Every;
    } else if (among(word, "no none neither zero") || (word == "any" && determiner.isNegated)) {
        noun.quantifier = Quantifier::No;
    } else if (among(word, "most majority")) {
        noun.quantifier = Quantifier::Most;
    } else if (isFew || among(word, "many much lot lots numerous plenty")) {
        // "Few" is "not many".
        noun.amount = manyAmount;
        noun.quantifier = isFew != determiner.isNegated ? Quantifier::No : Quantifier::None;
    } else if (among(word, "several few a-few multiple")) {
        noun.amount = severalAmount;
        noun.quantifier = Quantifier::Some;
    } else if (among(word, "some certain little")) {
        noun.quantifier = Quantifier::Some;
    } else if (word == "any") {
        noun.quantifier = isFreeChoice(draft) ? Quantifier::Every : noun.quantifier;
    } else {
        return false;
    }
    return true;
}

/// "At most three" is "not four or more", which makes its noun and verb downward entailing.
void readUpperBound(Term& term) {
    if (!term.amount || !term.amount->unit.empty() || term.text == "number" || term.amount->isVague)
        return;
    if (term.amount->high == 0)
        term.amount.reset();
    else if (term.amount->low == -Amount::unbounded)
        term.amount = Amount{term.amount->high + 1, Amount::unbounded};
    else
        return;
    term.quantifier = Quantifier::No;
}

} // namespace

void readIndefinitePronouns(Draft& draft) {
    for (const int index : draft.termsAmong(
             "someone somebody anyone anybody everyone everybody nobody no-one noone none people "
             "anything everything nothing somewhere anywhere everywhere nowhere")) {
        Term& term = draft.terms[index];
        if (term.text == "none" && !draft
                                        .relationsWhere([&](const Relation& it) {
                                            return it.target == index && among(it.role, "quant mod arg3");
                                        })
                                        .empty())
            continue;
        if (term.text.starts_with("every") || (term.text.starts_with("any") && isFreeChoice(draft)))
            term.quantifier = term.isNegated ? Quantifier::NotEvery : Quantifier::Every;
        else if (term.text.starts_with("no"))
            term.quantifier = Quantifier::No;
        else if (term.text.starts_with("some") && !term.isNegated)
            term.quantifier = Quantifier::Some;
        if (term.quantifier != Quantifier::None)
            term.isNegated = false;
        term.isPronoun = true;
        const bool isPerson = !term.text.ends_with("thing") && !term.text.ends_with("where");
        term.text = isPerson ? "person" : "something";
        term.origin.rules.add(Rule::Quantifiers);
    }
}

void readQuantifiers(Draft& draft) {
    for (const int index : draft.relationsWhere(
             [](const Relation& it) { return !it.isInverted && (it.role == "quant" || it.role == "mod"); })) {
        const Relation& relation = draft.relations[index];
        if (relation.isRemoved)
            continue;
        const int noun = relation.source;
        Term& determiner = draft.terms[relation.target];
        if ((determiner.text == "little" && relation.role == "mod") || draft.terms[noun].text == "other")
            continue;
        // "Almost all" is as good as "most".
        const int inner = draft.targetOf(relation.target, "op1");
        const int hedge =
            std::max(draft.targetOf(relation.target, "mod"), draft.targetOf(relation.target, "degree"));
        if ((among(determiner.text, "almost nearly") && inner >= 0 &&
             among(draft.terms[inner].text, "all every")) ||
            (among(determiner.text, "all every") && hedge >= 0 &&
             among(draft.terms[hedge].text, "almost nearly"))) {
            determiner.text = "most";
            draft.replace(std::max(inner, hedge), relation.target, Rule::Quantifiers);
        }
        if (!quantify(draft, draft.terms[noun], determiner))
            continue;
        draft.absorb(noun, index, Rule::Quantifiers);
        if (draft.terms[noun].text == "one")
            draft.terms[noun].text = "person";
    }
    std::ranges::for_each(draft.terms, readUpperBound);
}

} // namespace subsume::cover
