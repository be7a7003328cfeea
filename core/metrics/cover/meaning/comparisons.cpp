// have-degree-91 says that ARG1 has the quality ARG2 to the degree ARG3, compared with ARG4.

#include "core/metrics/cover/meaning/rewrites.h"

namespace subsume::cover {
namespace {

/// "Taller than" becomes the relation "exceeds" on the scale "tall", and "as tall as" "reaches".
void readComparative(Draft& draft, int frame, int quality, const std::string& degree) {
    Relation pattern{0, 0, degree == "equal" ? "reaches" : "exceeds"};
    pattern.scale = &draft.lexicon.word(draft.terms[quality].text, Usage::Modifier);
    pattern.origin.rules.add(Rule::Comparatives);
    // "Ann runs faster than Bo" compares the runners.
    for (const std::string_view role : {"arg1", "arg4"}) {
        const int side = draft.find(frame, role);
        const int runner = draft.targetOf(draft.relations[side].target, "arg0");
        if (runner < 0)
            continue;
        Relation toRunner{frame, runner, std::string(role)};
        toRunner.isBranch = false;
        draft.relations[side].role = "op1";
        draft.relations[side].isStated = false;
        draft.relations.push_back(std::move(toRunner));
    }
    for (const int branch : draft.branchesFrom(quality))
        if (isCoreRole(draft.relations[branch].role) &&
            draft.branchesTo(draft.relations[branch].child()).size() > 1)
            draft.relations[branch].isRemoved = true;
    for (const std::string_view role : {"arg2", "arg3"})
        if (const int relation = draft.find(frame, role); relation >= 0)
            draft.absorb(frame, relation, Rule::Comparatives);
    draft.carry(frame, degree == "less" ? "arg4" : "arg1", degree == "less" ? "arg1" : "arg4", pattern);
}

/// Any other degree hangs on the quality, which takes the frame's place.
void readDegree(Draft& draft, int frame, int quality, const std::string& degree) {
    const bool isSuperlative = among(degree, "most least");
    for (const int index : draft.relationsWhere([&](const Relation& it) { return it.source == frame; })) {
        Relation& relation = draft.relations[index];
        if (relation.role == "arg1") {
            relation.role = "mod";
            std::swap(relation.source, relation.target);
            relation.isInverted = !relation.isInverted;
            // The tallest boy need not be the tallest child.
            draft.terms[relation.source].isRigid = isSuperlative;
        } else if (relation.role == "arg3") {
            relation.role = "degree";
        } else if (relation.role == "arg5") {
            draft.terms[relation.target].isRigid = true;
        } else if (relation.role == "arg6") {
            relation.role = "purpose";
            draft.doubts.insert(Doubt::Comparison);
        }
    }
    draft.terms[quality].isHedged = among(degree, "more less least equal");
    draft.terms[quality].isNegated = draft.terms[quality].isNegated != draft.terms[frame].isNegated;
    draft.replace(frame, quality, Rule::Comparatives);
}

/// Whoever has, or does something to, the things that are counted; failing that, the things.
int holderOf(const Draft& draft, int counted) {
    if (const int owner = draft.targetOf(counted, "poss"); owner >= 0)
        return owner;
    for (const Relation& relation : draft.relations)
        if (!relation.isRemoved && relation.target == counted && relation.role == "arg1")
            if (const int doer = draft.targetOf(relation.source, "arg0"); doer >= 0)
                return doer;
    return counted;
}

/// "Ann has more books than Bo" compares Ann with Bo, on the scale "book".
void readQuantityComparison(Draft& draft, int frame) {
    const int counted = draft.targetOf(frame, "arg1");
    const int degree = draft.find(frame, "arg3");
    const int other = draft.targetOf(frame, "arg4");
    if (counted < 0 || degree < 0 || other < 0 || !draft.hasRoomFor(2))
        return;
    const std::string word = draft.terms[draft.relations[degree].target].text;
    if (!among(word, "more less fewer equal"))
        return;
    Relation pattern{0, 0, word == "equal" ? "reaches" : "exceeds"};
    pattern.scale = &draft.lexicon.word(draft.terms[counted].text, Usage::Thing);
    pattern.origin.rules.add(Rule::Comparatives);
    const bool isFewer = among(word, "less fewer");
    draft.absorb(frame, degree, Rule::Comparatives);
    for (const int branch : draft.relationsWhere([&](const Relation& it) { return it.source == frame; }))
        draft.relations[branch].isStated = false;
    draft.relations.push_back({.source = frame,
                               .target = holderOf(draft, isFewer ? other : counted),
                               .role = "greater",
                               .isBranch = false});
    draft.relations.push_back({.source = frame,
                               .target = holderOf(draft, isFewer ? counted : other),
                               .role = "lesser",
                               .isBranch = false});
    draft.carry(frame, "greater", "lesser", pattern);
}

/// Before AMR 3.0 a comparison hung on the quality: `tall :degree more :compared-to …`.
void moderniseComparison(Draft& draft, int frame) {
    const int degree = draft.find(frame, "degree");
    const std::vector<int> subjects = draft.relationsWhere([&](const Relation& it) {
        return (it.target == frame && among(it.role, "mod manner")) ||
               (it.source == frame && it.role == "arg1");
    });
    if (degree < 0 || subjects.empty() || !draft.hasRoomFor(1))
        return;
    if (Relation& subject = draft.relations[subjects.front()]; subject.target == frame)
        subject = {frame, subject.source, "arg1", !subject.isInverted, subject.origin};
    draft.relations[degree].role = "arg3";
    draft.relations[draft.find(frame, "compared-to")].role = "arg4";
    draft.relations.push_back({frame, draft.termCount(), "arg2"});
    draft.terms.push_back({draft.terms[frame].label, draft.terms[frame].text});
    draft.terms[frame].setWord("have-degree-91");
    draft.terms[frame].isFrame = true;
}

} // namespace

void readComparisons(Draft& draft) {
    for (const int frame : draft.termsLabelled("have-quant-91"))
        readQuantityComparison(draft, frame);
    for (const int index : draft.relationsWhere([](const Relation& it) { return it.role == "compared-to"; }))
        moderniseComparison(draft, draft.relations[index].source);
    for (const int frame : draft.termsLabelled("have-degree-91")) {
        const int quality = draft.targetOf(frame, "arg2");
        const int degreeTerm = draft.targetOf(frame, "arg3");
        if (quality < 0 || quality == frame || draft.terms[frame].isRemoved)
            continue;
        const std::string degree = degreeTerm < 0 ? "" : draft.terms[degreeTerm].text;
        // "Half as tall as" is not "as tall as".
        const bool isScaled =
            degree == "equal" && (draft.find(frame, "quant") >= 0 || draft.find(frame, "mod") >= 0 ||
                                  !draft.branchesFrom(degreeTerm).empty());
        if (among(degree, "more less equal") && !isScaled && draft.find(frame, "arg1") >= 0 &&
            draft.find(frame, "arg4") >= 0)
            readComparative(draft, frame, quality, degree);
        else
            readDegree(draft, frame, quality, degree);
    }
}

} // namespace subsume::cover
