// Words that add little of their own. They stay at hand as implied terms, but need no support.

#include "core/metrics/cover/meaning/rewrites.h"

namespace subsume::cover {
namespace {

/// States that the filler of one role of `verb` has the filler of another in the given role.
bool restate(Draft& draft, int verb, std::string_view sourceRole, std::string_view role,
             std::string_view targetRole) {
    const int source = draft.find(verb, sourceRole);
    const int target = draft.find(verb, targetRole);
    if (source < 0 || target < 0 || !draft.hasRoomFor(1))
        return false;
    Relation relation{.source = draft.relations[source].target,
                      .target = draft.relations[target].target,
                      .role = std::string(role),
                      .origin = draft.relations[target].origin,
                      .carrier = verb,
                      .isBranch = false};
    relation.origin.add(draft.terms[verb].origin);
    relation.origin.rules.add(Rule::LightVerbs);
    if (draft.targetOf(relation.source, role) != relation.target)
        draft.relations.push_back(std::move(relation));
    return true;
}

/// "Do a dance" is "dance", and what is said of the doing is said of the dance.
void readSupportVerb(Draft& draft, int verb) {
    const int deed = draft.targetOf(verb, "arg1");
    if (deed < 0 || deed == verb || draft.find(verb, "arg2") >= 0 || draft.branchesTo(deed).size() != 1)
        return;
    const Term& term = draft.terms[deed];
    const int doer = draft.targetOf(deed, "arg0");
    const bool isAct = draft.lexicon.word(term.text, Usage::Thing).topic == Topic::Act;
    const bool isDeed =
        among(draft.terms[verb].text, "do perform") ? term.isFrame || isAct : term.isFrame && isAct;
    if (!isDeed || term.quantifier > Quantifier::Some || term.isNegated ||
        (doer >= 0 && doer != draft.targetOf(verb, "arg0")))
        return;
    draft.terms[verb].isImplied = true;
    for (const int index : draft.relationsWhere([&](const Relation& it) {
             return (it.source == verb) != (it.target == verb) && it.target != deed && it.isStated;
         })) {
        Relation moved = draft.relations[index];
        (moved.source == verb ? moved.source : moved.target) = deed;
        moved.isBranch = false;
        moved.origin.rules.add(Rule::LightVerbs);
        if (!among(moved.role, "condition purpose") && (moved.role != "arg0" || doer < 0) &&
            draft.hasRoomFor(1))
            draft.relations.push_back(std::move(moved));
    }
}

} // namespace

void readLightVerbs(Draft& draft) {
    const auto carryAs = [&](int verb, const char* role) {
        Relation pattern{0, 0, role};
        pattern.origin.rules.add(Rule::LightVerbs);
        draft.carry(verb, "arg1", "arg2", pattern);
    };
    for (const int verb : draft.termsAmong("make color colour use do perform take wear")) {
        const std::string word = draft.terms[verb].text;
        if (!draft.terms[verb].isFrame || draft.terms[verb].isSilent)
            continue;
        const int second = draft.targetOf(verb, "arg2");
        if (among(word, "make color colour") && second >= 0 && draft.find(verb, "arg0") < 0) {
            carryAs(verb, word == "make" ? "consist-of" : "mod");
        } else if (word == "use") {
            if (second >= 0 && draft.terms[second].isFrame &&
                restate(draft, verb, "arg2", "instrument", "arg1")) {
                draft.terms[verb].isImplied = true;
                if (draft.find(second, "arg0") < 0)
                    restate(draft, verb, "arg2", "arg0", "arg0");
            }
        } else if (word == "wear") {
            // "A man in a hat" is written with wear-01 or as having one.
            if (!draft.sentence.isEmpty() && !draft.sentence.mentions(word) &&
                draft.branchesFrom(verb).size() == 1)
                draft.terms[verb].isImplied = restate(draft, verb, "arg1", "poss", "arg0");
        } else {
            readSupportVerb(draft, verb);
        }
    }
    // "At night" needs no date.
    for (const int date : draft.termsAmong("date-entity"))
        if (const int period = draft.targetOf(date, "dayperiod");
            period >= 0 && draft.branchesFrom(date).size() == 1)
            draft.replace(date, period, Rule::LightVerbs);
    // "Of large size" is "large".
    for (const int noun : draft.termsAmong("size color colour shape")) {
        const std::vector<int> above = draft.branchesTo(noun);
        const std::vector<int> below = draft.branchesFrom(noun);
        if (above.size() == 1 && below.size() == 1 && draft.relations[above.front()].role == "mod" &&
            !draft.relations[above.front()].isInverted && !draft.terms[noun].isNegated)
            draft.replace(noun, draft.relations[below.front()].child(), Rule::LightVerbs);
    }
    // That "another dog" is not the first is seen to when terms are aligned.
    for (const Relation& relation : draft.relations)
        if (relation.isClaim() && relation.role == "mod" &&
            among(draft.terms[relation.target].text, "another other"))
            draft.terms[relation.target].isImplied = true;
}

} // namespace subsume::cover
