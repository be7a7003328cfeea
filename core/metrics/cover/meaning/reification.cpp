// AMR can write a relation as a role or as a frame: `:location` or be-located-at-91.

#include "core/metrics/cover/meaning/rewrites.h"

#include <algorithm>

namespace subsume::cover {
namespace {

struct Reification {
    std::string_view frame;
    std::string_view role;
    std::string_view source = "arg1";
    std::string_view target = "arg2";
};

constexpr auto reifications = std::to_array<Reification>({
    {"accompany-01", "accompanier", "arg1", "arg0"},
    {"age-01", "age"},
    {"be-destined-for-91", "destination"},
    {"be-from-91", "source"},
    {"be-located-at-91", "location"},
    {"be-temporally-at-91", "time"},
    {"belong-01", "poss", "arg0", "arg1"},
    {"benefit-01", "beneficiary", "arg0", "arg1"},
    {"cause-01", "cause", "arg1", "arg0"},
    {"concern-02", "topic", "arg0", "arg1"},
    {"consist-01", "consist-of"},
    {"contain-01", "location", "arg1", "arg0"},
    {"exemplify-01", "example", "arg1", "arg0"},
    {"have-03", "poss", "arg1", "arg0"},
    {"have-concession-91", "concession"},
    {"have-condition-91", "condition"},
    {"have-degree-92", "degree"},
    {"have-extent-91", "extent"},
    {"have-frequency-91", "frequency"},
    {"have-instrument-91", "instrument"},
    {"have-li-91", "li"},
    {"have-manner-91", "manner"},
    {"have-mod-91", "mod"},
    {"have-mode-91", "mode"},
    {"have-name-91", "name"},
    {"have-ord-91", "ord"},
    {"have-part-91", "part"},
    {"have-polarity-91", "polarity"},
    {"have-purpose-91", "purpose"},
    {"have-quant-91", "quant"},
    {"have-subevent-91", "subevent"},
    {"have-value-91", "value"},
    {"last-01", "duration"},
    {"lead-03", "cause", "arg2", "arg0"},
    {"own-01", "poss", "arg1", "arg0"},
    {"possess-01", "poss", "arg1", "arg0"},
    {"result-01", "cause", "arg2", "arg1"},
});

const Reification* reificationOf(const Term& term) {
    if (!term.isFrame || !term.isClaim())
        return nullptr;
    const auto found = std::ranges::find(reifications, term.label, &Reification::frame);
    return found == reifications.end() ? nullptr : &*found;
}

/// Turns the relation to the frame's target into the plain relation, and drops that to its source.
void joinEnds(Draft& draft, int frame, const Reification& reification, bool isInverted) {
    Relation& toSource = draft.relations[draft.find(frame, reification.source)];
    Relation& plain = draft.relations[draft.find(frame, reification.target)];
    toSource.isRemoved = true;
    plain.source = toSource.target;
    plain.role = reification.role;
    plain.isInverted = isInverted;
    plain.origin.add(toSource.origin);
    plain.origin.add(draft.terms[frame].origin);
    plain.origin.rules.add(Rule::Reification);
    draft.terms[frame].origin = {};
}

} // namespace

void dissolveNestedReifications(Draft& draft) {
    for (int frame = 1; frame < draft.termCount(); ++frame) {
        const Reification* reification = reificationOf(draft.terms[frame]);
        if (reification == nullptr)
            continue;
        const int toSource = draft.find(frame, reification->source);
        const int toTarget = draft.find(frame, reification->target);
        const auto touches = [&](const Relation& it) { return it.source == frame || it.target == frame; };
        if (toSource < 0 || toTarget < 0 || draft.relationsWhere(touches).size() != 2 ||
            draft.relations[toSource].isInverted == draft.relations[toTarget].isInverted)
            continue;
        joinEnds(draft, frame, *reification, draft.relations[toTarget].isInverted);
        draft.terms[frame].isRemoved = true;
    }
}

/// Later steps look for these roles on the term itself, so the term takes the frame's place.
void dissolveHeadingReifications(Draft& draft) {
    for (int frame = 1; frame < draft.termCount(); ++frame) {
        const Reification* reification = reificationOf(draft.terms[frame]);
        if (reification == nullptr || !among(reification->role, "mod condition purpose polarity quant name"))
            continue;
        const int source = draft.targetOf(frame, reification->source);
        const int target = draft.targetOf(frame, reification->target);
        const bool isCopula = reification->role == "mod";
        if (source < 0 || target < 0 || source == frame || target == frame ||
            (!isCopula && draft.find(frame, "polarity") >= 0))
            continue;
        joinEnds(draft, frame, *reification, isCopula);
        draft.replace(frame, isCopula ? target : source, Rule::Reification);
    }
}

/// The frame stays as a silent carrier, since it may be negated or be the body of a quantifier.
void carryReifiedRelations(Draft& draft) {
    for (int frame = 1; frame < draft.termCount(); ++frame)
        if (const Reification* reification = reificationOf(draft.terms[frame])) {
            Relation pattern{0, 0, std::string(reification->role)};
            pattern.origin.rules.add(Rule::Reification);
            draft.carry(frame, reification->source, reification->target, pattern);
        }
}

/// The ARG3 of have-rel-role-91 is what the second party is to the first.
void readReturnRole(Draft& draft, int frame) {
    const int naming = draft.find(frame, "arg3");
    const int first = draft.targetOf(frame, "arg0");
    const int second = draft.targetOf(frame, "arg1");
    if (draft.terms[frame].text != "have-rel-role" || naming < 0 || first < 0 || second < 0 ||
        !draft.hasRoomFor(2))
        return;
    const int role = draft.relations[naming].target;
    const Origin origin = draft.relations[naming].origin;
    draft.relations[naming].isStated = false;
    draft.terms[role].isPredicate = draft.rules.has(Rule::Copula);
    draft.relations.push_back(
        {.source = second, .target = role, .role = "mod", .origin = origin, .isBranch = false});
    draft.relations.push_back(
        {.source = role, .target = first, .role = "poss", .origin = origin, .isBranch = false});
}

/// "Ann has the role of aunt to Bo" becomes "Ann is an aunt of Bo's".
void readRoleFrames(Draft& draft) {
    for (const int frame : draft.termsLabelled("have-rel-role-91 have-org-role-91")) {
        const int role = draft.targetOf(frame, "arg2");
        if (role < 0) {
            Relation membership{0, 0, "part"};
            membership.origin.rules.add(Rule::Reification);
            draft.carry(frame, "arg1", "arg0", membership);
        }
        if (role < 0 || role == frame || draft.terms[role].isSilent)
            continue;
        readReturnRole(draft, frame);
        for (const int index : draft.relationsWhere([&](const Relation& it) { return it.source == frame; })) {
            Relation& relation = draft.relations[index];
            if (relation.role == "arg1") {
                relation.role = "poss";
            } else if (relation.role == "arg0") {
                relation.role = "mod";
                std::swap(relation.source, relation.target);
                relation.isInverted = !relation.isInverted;
                draft.terms[role].isPredicate = draft.rules.has(Rule::Copula);
            }
        }
        draft.terms[role].isNegated = draft.terms[role].isNegated != draft.terms[frame].isNegated;
        draft.replace(frame, role, Rule::Reification);
    }
}

} // namespace subsume::cover
