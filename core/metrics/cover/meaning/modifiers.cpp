// Modifiers that cannot simply be dropped.

#include "core/metrics/cover/meaning/rewrites.h"

namespace subsume::cover {
namespace {

constexpr std::string_view nonIntersectiveWords =
    "fake false counterfeit forge artificial imitation mock phony bogus pseudo toy fictional fictitious "
    "imaginary former ex erstwhile one-time previous future would-be aspire prospective potential possible "
    "probable likely allege alleged suspect supposed purported so-called self-proclaimed apparent putative "
    "about-to almost nearly allegedly supposedly reportedly apparently seemingly probably possibly";

} // namespace

void markNonIntersective(Draft& draft) {
    for (const Relation& relation : draft.relations) {
        // What came near to falling did not fall.
        if (relation.isClaim() && relation.preposition == "near" && relation.carrier >= 0 &&
            draft.terms[relation.target].isEvent() && draft.terms[relation.target].arguments > 0)
            draft.terms[relation.target].isHedged = true;
        if (relation.isRemoved || !relation.isBranch)
            continue;
        const bool describes = relation.isInverted ? among(relation.role, "arg0 arg1")
                                                   : among(relation.role, "mod time degree manner");
        Term& head = draft.terms[relation.parent()];
        const Term& modifier = draft.terms[relation.child()];
        const bool isPast =
            relation.role == "time" && among(modifier.text, "before use") && modifier.modifiers == 0;
        const bool isAlmost = among(relation.role, "mod degree") && modifier.text == "near" && head.isEvent();
        if (isPast || isAlmost ||
            (describes && among(modifier.text, nonIntersectiveWords) && !modifier.isNegated)) {
            head.isHedged = true;
            head.origin.rules.add(Rule::NonIntersective);
        }
        if (describes && modifier.text == "only")
            head.isOnly = true;
        if ((describes && among(modifier.text, "only exact exactly sole")) || relation.role == "ord")
            head.isRigid = true;
    }
    // "Exactly two dogs bark" says nothing of how many make a noise, so the verb is fixed as well.
    for (const Relation& relation : draft.relations) {
        const Term& argument = draft.terms[relation.target];
        if (relation.isRemoved || relation.isInverted || !isCoreRole(relation.role) || !argument.isRigid)
            continue;
        if ((argument.amount && argument.amount->unit.empty()) || argument.isOnly)
            draft.terms[relation.source].isRigid = true;
    }
}

void markUnhandled(Draft& draft) {
    for (const Relation& relation : draft.relations)
        if (!relation.isRemoved &&
            (relation.role == "mode" || draft.terms[relation.target].text == "amr-unknown") &&
            draft.terms[relation.target].text != "expressive") {
            draft.terms[relation.source].isHedged = true;
            draft.doubts.insert(Doubt::NotAStatement);
        }
    constexpr auto beyondTheRules = std::to_array<std::pair<std::string_view, Doubt>>({
        {"except instead-of regardless even-if", Doubt::Exception},
        {"only sole", Doubt::Focus},
        {"have-quant correlate", Doubt::Comparison},
        {"stop cease quit resume again still anymore no-longer", Doubt::ChangeOfState},
        {"always usual often seldom rare", Doubt::QuantifierScope},
    });
    for (const auto& [words, doubt] : beyondTheRules)
        if (!draft.termsAmong(words).empty())
            draft.doubts.insert(doubt);
}

} // namespace subsume::cover
