// Verbs that take a clause, and what they imply about it.

#include "core/metrics/cover/meaning/rewrites.h"

#include <algorithm>

namespace subsume::cover {
namespace {

constexpr std::string_view factiveVerbs =
    "know realize realise regret discover notice learn find-out remember recall forget aware glad sorry "
    "surprise resent reveal recognize understand happy sad proud amaze";
constexpr std::string_view implyingVerbs =
    "force make compel prove show confirm demonstrate admit confess acknowledge see hear watch witness "
    "observe enjoy persuade convince continue keep begin start finish help cause";
constexpr std::string_view denyingVerbs =
    "refuse prevent block bar avoid decline neglect refrain pretend stop cease quit";
constexpr std::string_view doubtingVerbs = "doubt deny";
constexpr std::string_view openVerbs =
    "want wish hope plan intend try attempt aim seek need desire expect promise decide agree offer ask order "
    "tell say claim report believe think suppose suspect assume imagine dream fear seem appear recommend "
    "obligate permit allow require likely threaten prepare ready consider prefer urge wait schedule accuse "
    "risk hesitate struggle strive tend arrange choose vote willing eager afraid supposed encourage motivate "
    "tempt enable postpone allege";
/// Even a noun after these need not exist: one can seek a unicorn.
constexpr std::string_view seekingVerbs = "want seek need desire imagine dream wish hope";

bool isClause(const Draft& draft, int term) {
    const Term& head = draft.terms[term];
    if (head.isSilent && among(head.text, "and or"))
        return std::ranges::any_of(draft.branchesFrom(term), [&](int branch) {
            return !draft.terms[draft.relations[branch].child()].isEntity();
        });
    if (head.isPredicate || head.isSilent)
        return true;
    // Weather verbs apart, a frame with no branch is a noun: "she bought a drink".
    return head.isFrame && (head.modifiers > 0 || among(head.text, "rain snow"));
}

bool joinsFrames(const Draft& draft, int connective) {
    const int first = draft.targetOf(connective, "op1");
    return first >= 0 && draft.terms[first].isFrame;
}

/// The clause of a verb that takes one, or -1.
int complementOf(const Draft& draft, int verb) {
    for (const std::string_view role : {"arg2", "arg1"})
        if (const int target = draft.targetOf(verb, role); target >= 0 && target != verb)
            if (const Term& head = draft.terms[target];
                (head.isFrame || (among(head.text, "and or") && joinsFrames(draft, target))) &&
                head.name.empty())
                return target;
    return -1;
}

bool sharesSubject(const Draft& draft, int verb, int complement) {
    const int subject = draft.targetOf(verb, "arg0");
    return subject >= 0 &&
           (subject == draft.targetOf(complement, "arg0") ||
            (draft.find(complement, "arg0") < 0 && subject == draft.targetOf(complement, "arg1")));
}

/// Puts a complement in the place of its verb. It keeps the verb's subject if it has none.
void promote(Draft& draft, int verb, int complement, bool negates) {
    const bool hasSubject = draft.find(complement, "arg0") >= 0;
    for (const int index : draft.branchesFrom(verb)) {
        Relation& relation = draft.relations[index];
        if (!isCoreRole(relation.role) || relation.isInverted || relation.target == complement)
            continue;
        relation.isRemoved = std::ranges::any_of(draft.relations, [&](const Relation& it) {
            return !it.isRemoved && it.source == complement && it.target == relation.target;
        });
        relation.isStated = !hasSubject;
        relation.role = "arg0";
    }
    Term& clause = draft.terms[complement];
    clause.isNegated = (clause.isNegated != draft.terms[verb].isNegated) != negates;
    draft.replace(verb, complement, Rule::Implicatives);
}

} // namespace

/// "The bank closed, Bo said" may have the closing as its root, though only the saying is asserted.
void raiseAttitudes(Draft& draft) {
    for (const int index :
         draft.relationsWhere([](const Relation& it) { return it.isInverted && it.role == "arg1"; })) {
        Relation& relation = draft.relations[index];
        const Term& verb = draft.terms[relation.source];
        const std::vector<int> above = draft.branchesTo(relation.target);
        const bool isRootClause =
            above.size() == 1 && draft.relations[above.front()].parent() == 0 &&
            (draft.find(relation.target, "arg0") >= 0 || draft.find(relation.target, "arg1") >= 0);
        if (!isRootClause || !verb.isFrame || !(among(verb.text, openVerbs) || verb.text == "possible"))
            continue;
        draft.relations[above.front()].childEnd() = relation.source;
        relation.isInverted = false;
    }
}

/// These verbs settle their complement whether they are affirmed or denied.
void readImplicatives(Draft& draft) {
    for (const int verb : draft.termsAmong("manage succeed dare bother happen remember fail forget")) {
        const int complement = draft.terms[verb].isFrame ? complementOf(draft, verb) : -1;
        if (complement < 0 || draft.terms[verb].isRemoved || draft.branchesFrom(complement).empty())
            continue;
        const std::string& word = draft.terms[verb].text;
        // "Forgot to lock" denies the locking, but "forgot that he had locked" asserts it.
        if (among(word, "remember forget") &&
            !(draft.sentence.isEmpty()
                  ? sharesSubject(draft, verb, complement)
                  : draft.sentence.hasSequence(
                        "forget forgets forgot forgotten remember remembers remembered", "to")))
            continue;
        promote(draft, verb, complement, among(word, "fail forget"));
    }
}

void readModals(Draft& draft) {
    for (const int adverb : draft.relationsWhere([&](const Relation& it) {
             return it.role == "mod" && !it.isInverted &&
                    among(draft.terms[it.target].text, "maybe perhaps possibly probably");
         })) {
        Relation& relation = draft.relations[adverb];
        for (const int branch : draft.branchesTo(relation.source))
            draft.relations[branch].childEnd() = relation.target;
        std::swap(relation.source, relation.target);
        relation.role = "arg1";
        Term& modal = draft.terms[relation.source];
        modal.text = modal.text == "probably" ? "probable" : "possible";
        modal.isFrame = true;
    }
    for (const int modal :
         draft.termsAmong("possible capable able obligate require necessary permit allow forbid "
                          "prohibit ban probable")) {
        const int complement = complementOf(draft, modal);
        Term& term = draft.terms[modal];
        if (complement < 0 && term.text != "possible")
            continue;
        term.origin.rules.add(Rule::Modality);
        if (among(term.text, "possible capable able")) {
            term.isSilent = !draft.branchesFrom(modal).empty();
            term.setWord("possible");
            continue;
        }
        if (term.text == "probable") {
            term.setWord("likely");
            continue;
        }
        // What one must not do, or is forbidden to do, one is not permitted to do.
        const bool obliges = among(term.text, "obligate require necessary");
        const bool mustNot = obliges && draft.terms[complement].isNegated;
        if (mustNot)
            draft.terms[complement].isNegated = false;
        term.isNegated = term.isNegated != (mustNot || among(term.text, "forbid prohibit ban"));
        term.setWord(obliges && !mustNot ? "obligate" : "permit");
        // The frames number the one who is bound differently, and the complement names them anyway.
        for (const int branch : draft.branchesFrom(modal))
            if (Relation& relation = draft.relations[branch];
                relation.target != complement && among(relation.role, "arg1 arg2"))
                relation.isStated = false;
    }
}

std::optional<Stance> stanceOf(const Draft& draft, const Relation& branch) {
    const Term& governor = draft.terms[branch.parent()];
    const Term& content = draft.terms[branch.child()];
    // "Whether" and "even if" leave their clause open.
    if (among(governor.text, "truth-value even-if as-if") && draft.rules.has(Rule::Attitudes))
        return Stance::Open;
    if (branch.isInverted || !draft.rules.has(Rule::Attitudes) || governor.isSilent || governor.isImplied)
        return std::nullopt;
    if (branch.role == "purpose")
        return isClause(draft, branch.child()) ? std::optional(Stance::Open) : std::nullopt;
    if (!governor.isFrame || !among(branch.role, "arg1 arg2 arg3 topic"))
        return std::nullopt;
    if (!isClause(draft, branch.child())) {
        const bool isSought = branch.role == "arg1" && among(governor.text, seekingVerbs);
        return isSought || (content.isFrame && among(governor.text, openVerbs)) ? std::optional(Stance::Open)
                                                                                : std::nullopt;
    }
    const auto implying = [&](Stance stance) {
        return draft.rules.has(Rule::Implicatives) ? stance : Stance::Open;
    };
    if (among(governor.text, factiveVerbs))
        return implying(Stance::Factive);
    if (among(governor.text, denyingVerbs) || governor.label == "keep-04")
        return implying(Stance::Denying);
    if (among(governor.text, doubtingVerbs))
        return Stance::Doubting;
    if (among(governor.text, implyingVerbs))
        return content.isNegated || !draft.rules.has(Rule::Implicatives)
                   ? std::optional(implying(Stance::Implying))
                   : std::nullopt;
    const Topic topic = governor.word->topic;
    const bool isMental =
        topic == Topic::Cognition || topic == Topic::Communication || topic == Topic::Emotion;
    return isMental || among(governor.text, openVerbs) ? std::optional(Stance::Open) : std::nullopt;
}

} // namespace subsume::cover
