#include "core/metrics/cover/meaning/rewrites.h"

#include <algorithm>

namespace subsume::cover {
namespace {

/// Opposites with nothing between them: what is not the one is the other. Most antonyms are mere
/// contraries, as what is not hot need not be cold.
constexpr auto contradictories = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"absent", "present"},
    {"alive", "die"},
    {"awake", "sleep"},
    {"closed", "open"},
    {"false", "true"},
    {"innocent", "guilty"},
    {"odd", "even"},
    {"shut", "open"},
    {"unable", "capable"},
    {"unmarried", "marry"},
    {"vacant", "occupied"},
});

/// A quality of a whole clause may be written with :domain; from here on it is a frame.
void readClauseQualities(Draft& draft) {
    for (Relation& relation : draft.relations) {
        Term& quality = draft.terms[relation.target];
        if (relation.isRemoved || !relation.isCopula() || !draft.terms[relation.source].isFrame ||
            !among(quality.text, "true false possible impossible probable likely necessary"))
            continue;
        relation = {relation.target, relation.source, "arg1", false, relation.origin};
        quality.isFrame = true;
        if (among(quality.text, "false impossible")) {
            quality.isNegated = !quality.isNegated;
            quality.text = quality.text == "false" ? "true" : "possible";
        }
        quality.label = quality.text + "-01";
    }
}

/// To lack is not to have, and what something is done instead of is not done.
void readNegativeFrames(Draft& draft) {
    if (!draft.rules.has(Rule::Negation))
        return;
    const auto negate = [&](int term) {
        draft.terms[term].isNegated = !draft.terms[term].isNegated;
        draft.terms[term].origin.rules.add(Rule::Contradictories);
    };
    for (const int frame : draft.termsLabelled("lack-01")) {
        draft.terms[frame].label = "have-03";
        draft.terms[frame].text = "have";
        negate(frame);
    }
    for (const int frame : draft.termsLabelled("instead-of-91"))
        if (const int replaced = draft.targetOf(frame, "arg2");
            replaced >= 0 && draft.terms[replaced].isFrame) {
            draft.terms[frame].text = "contrast";
            negate(replaced);
        }
}

/// "Hatless" is "without a hat".
void readPrivatives(Draft& draft) {
    for (Relation& relation : draft.relations) {
        constexpr std::string_view suffix = "less";
        Term& quality = draft.terms[relation.target];
        if (relation.isRemoved || relation.role != "mod" || relation.isInverted ||
            !quality.text.ends_with(suffix))
            continue;
        const std::string thing = quality.text.substr(0, quality.text.size() - suffix.size());
        if (!draft.lexicon.word(thing, Usage::Thing).isNoun() ||
            !draft.lexicon.word(quality.text, Usage::Modifier).negationOf.empty())
            continue;
        relation = {relation.target, relation.source, "poss", true, relation.origin};
        quality.setWord(thing);
        quality.isNegated = !quality.isNegated;
        quality.origin.rules.add(Rule::Contradictories);
    }
}

} // namespace

void readPolarity(Draft& draft) {
    for (const int index : draft.relationsWhere([&](const Relation& it) {
             const Term& target = draft.terms[it.target];
             return !it.isInverted &&
                    ((it.role == "polarity" && target.text == "-") ||
                     (among(it.role, "time frequency mod") && among(target.text, "never no-longer")));
         })) {
        const int negated = draft.relations[index].source;
        draft.terms[negated].isNegated = draft.rules.has(Rule::Negation) && !draft.terms[negated].isNegated;
        draft.absorb(negated, index, Rule::Negation);
    }
    // "Ever" and "at all" only stress a negation.
    for (const int index : draft.relationsWhere([&](const Relation& it) {
             return !it.isInverted && among(draft.terms[it.target].text, "ever at-all either");
         }))
        draft.absorb(draft.relations[index].source, index, Rule::None);
    readClauseQualities(draft);
    readNegativeFrames(draft);
    // "It is true that" and "it is the case that" pass their polarity on.
    for (const int frame : draft.termsLabelled("true-01 case-04"))
        if (const int claim = draft.targetOf(frame, "arg1");
            claim >= 0 && draft.terms[claim].isFrame && !draft.branchesFrom(claim).empty()) {
            draft.terms[claim].isNegated = draft.terms[claim].isNegated != draft.terms[frame].isNegated;
            draft.replace(frame, claim, Rule::Negation);
        }
    // "There is" adds nothing to its subject but, perhaps, a negation.
    for (const int frame : draft.termsLabelled("exist-01"))
        if (const int subject = draft.targetOf(frame, "arg1");
            subject >= 0 && draft.terms[subject].name.empty() && draft.find(subject, "name") < 0) {
            draft.terms[subject].isNegated = draft.terms[subject].isNegated != draft.terms[frame].isNegated;
            draft.replace(frame, subject, Rule::Negation);
        }
}

void readContradictories(Draft& draft) {
    if (!draft.rules.has(Rule::Negation))
        return;
    readPrivatives(draft);
    std::vector<bool> isQuality(draft.terms.size());
    for (const Relation& relation : draft.relations)
        if (!relation.isRemoved && among(relation.role, "mod manner"))
            isQuality[relation.target] = true;
    for (int index = 1; index < draft.termCount(); ++index) {
        Term& term = draft.terms[index];
        if (term.isRemoved || term.isConstant || !(isQuality[index] || term.isFrame))
            continue;
        // These states are named after the events that they go with.
        if (among(term.text, "dead asleep"))
            term.setWord(term.text == "dead" ? "die" : "sleep");
        if (term.text == "live" && draft.sentence.mentions("alive"))
            term.text = "alive";
        const auto listed =
            std::ranges::find_if(contradictories, [&](const auto& pair) { return pair.first == term.text; });
        const std::string_view positive =
            listed != contradictories.end() &&
                    (draft.find(index, "arg0") < 0 || draft.find(index, "arg1") < 0)
                ? listed->second
                : draft.lexicon.word(term.text, term.isFrame ? Usage::Event : Usage::Modifier).negationOf;
        if (positive.empty())
            continue;
        term.setWord(positive);
        term.isNegated = !term.isNegated;
        term.origin.rules.add(Rule::Contradictories);
    }
}

} // namespace subsume::cover
