// Ways of naming someone or something.

#include "core/metrics/cover/meaning/rewrites.h"
#include "core/metrics/cover/words/converses.h"

#include <algorithm>

namespace subsume::cover {
namespace {

void readProperName(Draft& draft, int naming) {
    const int bearer = draft.relations[naming].source;
    const int name = draft.relations[naming].target;
    std::vector<int> parts = draft.relationsWhere([&](const Relation& it) {
        return it.source == name && isOperandRole(it.role) && draft.terms[it.target].isConstant;
    });
    std::ranges::stable_sort(parts, {}, [&](int part) { return draft.relations[part].role.size(); });
    std::string text = draft.terms[name].isConstant ? draft.terms[name].text : draft.terms[name].name;
    std::string written = draft.terms[name].writtenName;
    for (const int part : parts) {
        const Term& word = draft.terms[draft.relations[part].target];
        text += (text.empty() ? "" : " ") + word.text;
        written += (written.empty() ? "" : " ") + (word.writtenName.empty() ? word.text : word.writtenName);
        draft.absorb(name, part, Rule::Names);
    }
    if (text.empty())
        return;
    draft.terms[bearer].name = draft.terms[name].name = text;
    draft.terms[bearer].writtenName = draft.terms[name].writtenName = written;
    draft.absorb(bearer, naming, Rule::Names);
}

/// In "two of the guests", what is said of the guests is said of the two.
void readPartitive(Draft& draft, int frame) {
    const int part = draft.targetOf(frame, "arg1");
    const int whole = draft.targetOf(frame, "arg2");
    if (part < 0 || whole < 0 || part == whole || part == frame || whole == frame ||
        draft.terms[frame].isNegated || draft.branchesTo(whole).size() != 1 ||
        draft.terms[part].text != draft.terms[whole].text)
        return;
    if (const int share = draft.find(frame, "arg3"); share >= 0)
        draft.relations[share].role = "quant";
    if (const int size = draft.find(whole, "quant"); size >= 0)
        draft.absorb(part, size, Rule::Collectives);
    if (draft.terms[part].quantifier == Quantifier::None)
        draft.terms[part].quantifier = Quantifier::Some;
    draft.replace(whole, part, Rule::Collectives);
    draft.replace(frame, part, Rule::Collectives);
}

/// "Bo is a teacher" may be written as if Bo were teaching.
void readAgentPredicates(Draft& draft) {
    for (Relation& relation : draft.relations) {
        Term& event = draft.terms[relation.source];
        if (!relation.isClaim() || relation.role != "arg0" || relation.isInverted || !event.isFrame ||
            draft.sentence.isEmpty() || draft.sentence.mentions(event.text) ||
            draft.find(relation.source, "arg1") >= 0)
            continue;
        for (const std::string& noun : draft.lexicon.word(event.text, Usage::Event).agentNouns)
            if (draft.sentence.mentions(noun) && draft.terms[relation.target].text != noun) {
                event.setWord(noun);
                event.isFrame = false;
                event.origin.rules.add(Rule::AgentNouns);
                relation = {relation.target, relation.source, "mod", true, relation.origin};
                break;
            }
    }
}

/// Adds a noun that describes `subject` wherever `anchor` holds, and returns it.
int addImpliedNoun(Draft& draft, const std::string& word, int anchor, int subject, Rule rule) {
    Term implied{word, word, draft.terms[anchor].origin};
    implied.origin.rules.add(rule);
    implied.isPredicate = implied.isImplied = true;
    const int term = draft.termCount();
    draft.terms.push_back(std::move(implied));
    draft.relations.push_back({.source = anchor, .target = term, .role = "op1", .isStated = false});
    draft.relations.push_back({.source = subject, .target = term, .role = "mod", .isBranch = false});
    return term;
}

} // namespace

void readNames(Draft& draft) {
    for (const int link : draft.relationsWhere([&](const Relation& it) {
             return among(it.role, "wiki polite li") && draft.terms[it.target].isConstant;
         }))
        draft.absorb(draft.relations[link].source, link, Rule::None);
    if (!draft.rules.has(Rule::Names))
        return;
    for (const int naming :
         draft.relationsWhere([](const Relation& it) { return it.role == "name" && !it.isInverted; }))
        if (!draft.relations[naming].isRemoved)
            readProperName(draft, naming);
    for (const int pronoun : draft.termsAmong("i you he she we they it")) {
        Term& term = draft.terms[pronoun];
        term.name = term.text;
        term.text = among(term.name, "it they") ? "something" : "person";
    }
}

void readCollectives(Draft& draft) {
    constexpr std::string_view collectives =
        "group bunch crowd herd flock pack swarm cluster body pair couple set piece slice bit chunk portion";
    for (const int frame : draft.termsLabelled("include-91"))
        readPartitive(draft, frame);
    for (const int collective : draft.termsAmong(collectives)) {
        if (draft.terms[collective].isRemoved || draft.terms[collective].isFrame)
            continue;
        const std::vector<int> above = draft.branchesTo(collective);
        int members = draft.targetOf(collective, "consist-of");
        const std::vector<int> wholes = draft.relationsWhere([&](const Relation& it) {
            return it.role == "part" && it.isInverted && it.target == collective;
        });
        if (members < 0 && !wholes.empty() &&
            among(draft.terms[collective].text, "piece slice bit chunk portion"))
            members = draft.relations[wholes.front()].source;
        if (const std::optional<Amount>& amount = draft.terms[collective].amount;
            members >= 0 && (!amount || amount->high == 1)) {
            draft.terms[members].isNegated =
                draft.terms[members].isNegated || draft.terms[collective].isNegated;
            draft.replace(collective, members, Rule::Collectives);
        } else if (above.size() == 1 && among(draft.relations[above.front()].role, "quant consist-of") &&
                   draft.relations[above.front()].isInverted ==
                       (draft.relations[above.front()].role != "quant")) {
            draft.absorb(draft.relations[above.front()].parent(), above.front(), Rule::Collectives);
        }
    }
}

/// AMR writes "teacher" as a person who teaches, though the teacher may be asleep.
void readAgentNouns(Draft& draft) {
    readAgentPredicates(draft);
    for (const int index : draft.relationsWhere([&](const Relation& it) {
             return it.isInverted && it.role == "arg0" && draft.terms[it.target].label == "person";
         })) {
        const int person = draft.relations[index].target;
        const int event = draft.relations[index].source;
        if (draft.relations[index].isRemoved || !draft.terms[event].isFrame ||
            !draft.terms[event].isClaim() || draft.terms[event].isNegated ||
            draft.terms[person].text != "person")
            continue;
        const std::vector<std::string>& nouns =
            draft.lexicon.word(draft.terms[event].text, Usage::Event).agentNouns;
        const auto noun = std::ranges::find_if(nouns, [&](const std::string& candidate) {
            return draft.sentence.isEmpty() || draft.sentence.mentions(candidate);
        });
        if (noun == nouns.end())
            continue;
        if (draft.branchesFrom(event).empty() && draft.branchesTo(event).size() == 1) {
            draft.terms[person].setWord(*noun);
            draft.absorb(person, index, Rule::AgentNouns);
        } else {
            // With an object, only the sentence tells "a chess player" from "someone who is playing chess".
            draft.terms[event].isNaming = !draft.sentence.isEmpty();
        }
    }
}

void readCopulas(Draft& draft) {
    for (const Relation& relation : draft.relations) {
        if (relation.isRemoved || !relation.isCopula())
            continue;
        Term& subject = draft.terms[relation.source];
        Term& predicate = draft.terms[relation.target];
        predicate.isPredicate = true;
        // "Whales are mammals" speaks of all whales.
        if (subject.quantifier == Quantifier::None && !subject.amount && subject.name.empty() &&
            draft.rules.has(Rule::Quantifiers) && draft.sentence.opensWithPlural(subject.text) &&
            !draft.lexicon.word(predicate.text, Usage::Modifier).isAdjective) {
            subject.quantifier = Quantifier::Every;
            subject.origin.rules.add(Rule::SentenceHints);
        }
    }
}

/// If Ann is Bo's mother, then Bo is Ann's child.
void addConverseNouns(Draft& draft) {
    for (const int index :
         draft.relationsWhere([](const Relation& it) { return it.role == "poss" && it.isStated; }))
        for (const auto& [nouns, converse] : converseNouns) {
            const Relation owning = draft.relations[index];
            if (!among(draft.terms[owning.source].text, nouns) || draft.terms[owning.source].isHedged ||
                !draft.hasRoomFor(3))
                continue;
            const int term =
                addImpliedNoun(draft, std::string(converse), owning.source, owning.target, Rule::Converses);
            draft.relations.push_back({.source = term,
                                       .target = owning.source,
                                       .role = "poss",
                                       .origin = owning.origin,
                                       .isBranch = false});
        }
}

void addCompounds(Draft& draft) {
    for (const int index : draft.relationsWhere([&](const Relation& it) {
             return it.isBranch && it.isStated && draft.terms[it.parent()].isEntity() &&
                    !draft.terms[it.child()].isNegated;
         })) {
        const int head = draft.relations[index].parent();
        const int modifier = draft.relations[index].child();
        if (draft.relations[index].role != "mod" &&
            !draft.sentence.hasSequence(draft.terms[modifier].text, draft.terms[head].text))
            continue;
        for (const char* joint : {"-", ""})
            if (const std::string compound = draft.terms[modifier].text + joint + draft.terms[head].text;
                draft.lexicon.word(compound, Usage::Thing).isNoun() && draft.hasRoomFor(2)) {
                addImpliedNoun(draft, compound, modifier, head, Rule::Compounds);
                break;
            }
    }
}

} // namespace subsume::cover
