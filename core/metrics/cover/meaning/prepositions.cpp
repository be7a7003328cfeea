// `:location (under :op1 table)` becomes one relation to the table that bears the word "below".

#include "core/metrics/cover/meaning/rewrites.h"

#include <algorithm>

namespace subsume::cover {
namespace {

/// The first word of each line stands for the others.
constexpr auto prepositionSynonyms = std::to_array<std::string_view>({
    "inside in within into inside-of",
    "on onto upon atop top on-top-of",
    "beside next-to by alongside next side",
    "near close nearby close-to",
    "below under beneath underneath",
    "above over",
    "in-front-of front in-front ahead ahead-of",
    "behind back in-back-of",
    "outside out out-of outside-of",
    "toward towards",
    "with without",
    "before prior prior-to",
    "left left-of",
    "right right-of",
    "north north-of",
    "south south-of",
    "east east-of",
    "west west-of",
});

std::string usualPreposition(const std::string& word) {
    const auto line =
        std::ranges::find_if(prepositionSynonyms, [&](std::string_view words) { return among(word, words); });
    return line == prepositionSynonyms.end() ? word : std::string(line->substr(0, line->find(' ')));
}

void foldIntoRelations(Draft& draft, int preposition, std::string_view objectRole) {
    const std::vector<int> objects = draft.relationsWhere([&](const Relation& it) {
        return it.source == preposition && it.role == objectRole && it.target != preposition;
    });
    if (objects.empty())
        return;
    const std::vector<int> uses = draft.relationsWhere([&](const Relation& it) {
        return it.target == preposition && it.source != preposition && (!it.isInverted || it.isCopula());
    });
    if (uses.empty() || draft.terms[preposition].isNegated ||
        !draft.hasRoomFor(uses.size() * objects.size()) ||
        std::ranges::any_of(uses, [&](int use) { return draft.relations[use].source == 0; }))
        return;
    for (const int use : uses)
        for (const int object : objects) {
            Relation folded = draft.relations[use];
            folded.target = draft.relations[object].target;
            folded.preposition = usualPreposition(draft.terms[preposition].text);
            folded.isBranch = folded.isBranch && draft.relations[object].isBranch;
            folded.origin.add(draft.relations[object].origin);
            folded.origin.add(draft.terms[preposition].origin);
            folded.origin.rules.add(Rule::Prepositions);
            draft.relations.push_back(std::move(folded));
        }
    for (const std::vector<int>* replaced : {&uses, &objects})
        for (const int index : *replaced)
            draft.relations[index].isRemoved = true;
    draft.terms[preposition].origin = {};
    draft.replace(preposition, draft.relations[uses.front()].source, Rule::None);
}

/// "The cat is under the table", with the preposition as the predicate.
void carryAsLocation(Draft& draft, int preposition, std::string_view subjectRole,
                     std::string_view objectRole) {
    Relation pattern{0, 0, among(draft.terms[preposition].text, "before after") ? "time" : "location"};
    pattern.preposition = usualPreposition(draft.terms[preposition].text);
    pattern.origin.rules.add(Rule::Prepositions);
    draft.carry(preposition, subjectRole, objectRole, pattern);
}

} // namespace

void readPrepositions(Draft& draft) {
    for (const int frame : draft.termsLabelled("near-01 near-02 close-06 close-10 left-20 right-04")) {
        if (draft.find(frame, "arg1") >= 0)
            carryAsLocation(draft, frame, "arg1", "arg2");
        else
            foldIntoRelations(draft, frame, "arg2");
    }
    for (int index = draft.termCount() - 1; index > 0; --index) {
        Term& term = draft.terms[index];
        if (term.isFrame || !term.isClaim() || among(term.text, "and or name even-if as-if") ||
            draft.find(index, "op1") < 0)
            continue;
        if (const int direction = draft.find(index, "direction");
            direction >= 0 && term.text == "relative-position") {
            term.text = draft.terms[draft.relations[direction].target].text;
            draft.absorb(index, direction, Rule::Prepositions);
        }
        const std::vector<int> subjects =
            draft.relationsWhere([&](const Relation& it) { return it.isCopula() && it.target == index; });
        for (const int subject : subjects) {
            Relation& relation = draft.relations[subject];
            relation = {index, relation.source, "arg1", false, relation.origin};
        }
        if (subjects.empty())
            foldIntoRelations(draft, index, "op1");
        else
            carryAsLocation(draft, index, "arg1", "op1");
    }
}

void readCues(Draft& draft) {
    for (Relation& relation : draft.relations) {
        const Term& head = draft.terms[relation.source];
        if (!relation.isClaim() || draft.sentence.isEmpty() || among(relation.role, "mod degree quant"))
            continue;
        const std::string_view marker =
            draft.sentence.markerOf(draft.terms[relation.target].spoken(), head.spoken(), head.isEvent());
        relation.cue = usualPreposition(std::string(marker));
        if (among(relation.cue, "inside on to from"))
            draft.terms[relation.target].isPlace = true;
    }
}

} // namespace subsume::cover
