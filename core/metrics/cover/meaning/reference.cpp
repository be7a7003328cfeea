// Which nouns pick out someone in particular, and which say that there is nobody.

#include "core/metrics/cover/meaning/rewrites.h"

#include <algorithm>

namespace subsume::cover {
namespace {

/// A negated argument is "no dog", and denies its whole clause. Any other negated noun is "-less"
/// or "without", and denies only itself.
void readNegatedArguments(Draft& draft) {
    for (const Relation& relation : draft.relations) {
        Term& noun = draft.terms[relation.child()];
        const bool isArgument = relation.isCopula() || (!relation.isInverted && isCoreRole(relation.role));
        if (relation.isRemoved || !relation.isBranch || !isArgument || !noun.isNegated || noun.isFrame ||
            noun.isPredicate || !noun.name.empty() || (noun.isSilent && noun.text != "or") ||
            draft.terms[relation.parent()].text == "contrast")
            continue;
        noun.isNegated = false;
        noun.quantifier = noun.quantifier == Quantifier::Every ? Quantifier::NotEvery : Quantifier::No;
    }
    if (!draft.rules.has(Rule::Negation))
        for (Term& term : draft.terms) {
            term.isNegated = false;
            if (term.quantifier == Quantifier::No || term.quantifier == Quantifier::NotEvery)
                term.quantifier = Quantifier::None;
        }
}

void readDemonstratives(Draft& draft) {
    for (const int index : draft.relationsWhere([&](const Relation& it) {
             return it.role == "mod" && !it.isInverted &&
                    among(draft.terms[it.target].text, "this that these those");
         })) {
        Term& noun = draft.terms[draft.relations[index].source];
        noun.isDefinite = noun.isSpecific = noun.quantifier == Quantifier::None && !noun.isPredicate;
        --noun.modifiers;
        draft.absorb(draft.relations[index].source, index, Rule::None);
    }
}

/// Whether a noun's description mentions nothing that some other branch might quantify over.
bool standsAlone(const Draft& draft, int noun) {
    return std::ranges::none_of(draft.description(noun),
                                [&](int term) { return draft.terms[term].quantifier > Quantifier::Some; });
}

} // namespace

void markSpecificTerms(Draft& draft) {
    readNegatedArguments(draft);
    readDemonstratives(draft);
    for (int index = 1; index < draft.termCount(); ++index) {
        Term& term = draft.terms[index];
        if (!term.isClaim() || term.isNegated || term.quantifier != Quantifier::None)
            continue;
        if (!term.name.empty() && !term.isPredicate) {
            term.isSpecific = term.isDefinite = true;
        } else if (term.isEntity()) {
            const std::string_view determiner = draft.sentence.determinerOf(term.text);
            term.isDefinite = term.isDefinite || among(determiner, "the my your his her its our their");
            // "The dog is not barking" and "no dog is barking" are one graph.
            if (!determiner.empty() && !among(determiner, "no any all every each") &&
                (term.isDefinite || !draft.sentence.mentions("if")) && !draft.sentence.mentions("there") &&
                draft.sentence.precedesNot(term.text) && standsAlone(draft, index) &&
                !draft.sentence.mentions("every") && !draft.sentence.mentions("all")) {
                term.isSpecific = true;
                term.origin.rules.add(Rule::SentenceHints);
            }
        }
        const auto isTopic = [&](int branch) { return draft.relations[branch].parent() == 0; };
        term.isTopic = std::ranges::any_of(draft.branchesTo(index), isTopic);
        if ((term.isSpecific || term.isDefinite) && !term.isGiven && !term.isTopic)
            for (const int part : draft.description(index))
                draft.terms[part].isGiven = true;
    }
}

} // namespace subsume::cover
