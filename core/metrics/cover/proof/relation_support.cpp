// Support for a relation: a fact between its two ends or, failing that, one a step away.

#include "core/metrics/cover/proof/support.h"
#include "core/metrics/cover/words/word_list.h"

#include <algorithm>
#include <utility>

namespace subsume::cover {
namespace {

Finding tolerated(Finding finding, Rule rule) {
    finding.outcome = Outcome::Attached;
    finding.rule = rule;
    return finding;
}

/// Where an event is, its participants are; and parsers hang a phrase on either.
std::optional<Finding> supportByNeighbour(const Lexicon& lexicon, const World& world, const Fact& sought) {
    const Relation& relation = *sought.relation;
    const bool isPhrase = !relation.spokenPreposition().empty() && relation.spokenPreposition() != "from";
    if (!world.rules.has(Rule::Attachment) ||
        !(among(relation.role, "location path accompanier instrument manner time") || isPhrase))
        return std::nullopt;
    for (const int step : world.entities[sought.from].facts) {
        const Fact& link = world.facts[step];
        if (!isCoreRole(link.relation->role) || (link.fromTerm->isEvent() && link.toTerm->isEvent()))
            continue;
        Fact moved = sought;
        moved.from = link.otherEnd(sought.from);
        for (const int index : world.entities[sought.to].facts) {
            const Fact& fact = world.facts[index];
            // "A pen for cattle" is a cattle pen, wherever the "for" was hung.
            if (fact.from == moved.from && relation.cue == "for" && fact.relation->role == "mod")
                return tolerated(compareFacts(lexicon, world, fact, moved), Rule::Attachment);
            if (fact.from != moved.from || fact.to != sought.to || fact.relation->role == "arg0" ||
                (fact.relation->role != relation.role &&
                 (!isPhrase || fact.relation->spokenPreposition().empty())))
                continue;
            if (const Finding finding = compareFacts(lexicon, world, fact, moved);
                isAccepted(finding.outcome))
                return tolerated(finding, Rule::Attachment);
        }
    }
    return std::nullopt;
}

/// Whoever eats a bowl of soup eats soup, and whoever stands on the side of a hill stands on the hill.
std::optional<Finding> supportByPart(const Lexicon& lexicon, const World& world, const Fact& sought) {
    if (!world.rules.has(Rule::Collectives) || !sought.fromTerm->isEvent())
        return std::nullopt;
    const bool isSubject = sought.relation->role == "arg0" || sought.relation->cue == "subject";
    for (const int step : world.entities[sought.to].facts) {
        const Fact& link = world.facts[step];
        if (link.to != sought.to || !among(link.relation->role, isSubject ? "consist-of" : "consist-of part"))
            continue;
        Fact moved = sought;
        moved.to = link.from;
        for (const int index : world.entities[link.from].facts)
            if (const Fact& fact = world.facts[index]; fact.from == sought.from)
                if (const Finding finding = compareFacts(lexicon, world, fact, moved);
                    isAccepted(finding.outcome))
                    return tolerated(finding, Rule::Collectives);
    }
    return std::nullopt;
}

/// A compound does not say how its parts are related, and "with" hardly does: a hill that is covered in
/// snow is a snowy hill, and a man who wears a hat is a man with a hat.
std::optional<Finding> supportByEvent(const World& world, const Fact& sought) {
    const Relation& relation = *sought.relation;
    const bool isQuality = relation.role == "arg1" && sought.fromTerm->word->isAdjective;
    const bool isHaving = among(relation.role, "poss accompanier") &&
                          (relation.carrier < 0 || relation.origin.rules.has(Rule::LightVerbs));
    const bool isLoose = isQuality || among(relation.role, "mod consist-of purpose");
    const bool isLifeless =
        sought.toTerm->word->topic != Topic::Person && sought.toTerm->word->topic != Topic::Animal;
    if (!world.rules.has(Rule::Compounds) || !(isHaving || isLoose) ||
        (!isQuality && sought.fromTerm->isEvent()))
        return std::nullopt;
    for (const int step : world.entities[sought.to].facts) {
        const Fact& link = world.facts[step];
        if (link.to != sought.to || !link.fromTerm->isFrame || !isCoreRole(link.relation->role) ||
            (isHaving && !among(link.fromTerm->text, "wear hold carry")))
            continue;
        for (const int index : world.entities[link.from].facts)
            if (const Fact& fact = world.facts[index];
                fact.from == link.from && fact.to == sought.from && isCoreRole(fact.relation->role) &&
                (isHaving ? (fact.relation->role == "arg0") == (relation.role == "accompanier")
                          : fact.relation->role != "arg0" && (link.relation->role != "arg0" || isLifeless)))
                return tolerated(
                    {.soughtRelation = &relation, .givenRelation = link.relation, .source = link.source},
                    Rule::Compounds);
    }
    return std::nullopt;
}

/// In "a light brown dog", "light" may hang on "brown" or on "dog".
std::optional<Finding> supportByShade(const World& world, const Fact& sought) {
    const auto qualityAndBearer = [](const Fact& fact) {
        const bool isFrame = fact.relation->role == "arg1" && fact.fromTerm->word->isAdjective;
        if (!isFrame && (fact.relation->role != "mod" || !fact.toTerm->word->isAdjective))
            return std::pair(-1, -1);
        return isFrame ? std::pair(fact.from, fact.to) : std::pair(fact.to, fact.from);
    };
    const auto [quality, bearer] = qualityAndBearer(sought);
    if (quality < 0 || !world.rules.has(Rule::Attachment))
        return std::nullopt;
    for (const int index : world.entities[quality].facts)
        if (const Fact& fact = world.facts[index]; qualityAndBearer(fact).first == quality)
            for (const int next : world.entities[bearer].facts) {
                const auto [otherQuality, otherBearer] = qualityAndBearer(world.facts[next]);
                const int holder = fact.otherEnd(quality);
                if ((otherQuality == holder && otherBearer == bearer) ||
                    (otherQuality == bearer && otherBearer == holder))
                    return tolerated({.soughtRelation = sought.relation,
                                      .givenRelation = fact.relation,
                                      .source = fact.source},
                                     Rule::Attachment);
            }
    return std::nullopt;
}

/// Whether a relation holds of one entity alone, which both its ends stand for.
bool holdsOfItself(const World& world, const Fact& sought) {
    if (sought.relation->role == "mod" ||
        (sought.relation->role == "arg1" && sought.fromTerm->word->isAdjective))
        return true;
    // Whoever says that it rains says something.
    return sought.toTerm->isAnything() && sought.relation->role == "arg1" &&
           std::ranges::any_of(world.conditions, [&](const Condition& it) {
               return it.box().kind == BoxKind::Attitude && !it.box().isPurpose &&
                      it.binding[it.box().head] == sought.from;
           });
}

} // namespace

Finding judgeRelation(const Lexicon& lexicon, const World& world, const Fact& sought) {
    Finding best{.outcome = Outcome::Dangling, .rule = Rule::Roles, .soughtRelation = sought.relation};
    if (sought.from < 0 || sought.to < 0)
        return best;
    best.outcome = Outcome::MissingRelation;
    if (!world.rules.has(Rule::Roles))
        best.outcome = Outcome::Role;
    if (sought.from == sought.to && holdsOfItself(world, sought))
        return {.outcome = Outcome::Role, .rule = Rule::Copula, .soughtRelation = sought.relation};
    bool isFirst = true;
    for (const int index : world.entities[sought.to].facts) {
        const Fact& fact = world.facts[index];
        if (fact.otherEnd(sought.to) != sought.from ||
            (sought.relation->carrier >= 0 && fact.source.epoch < world.firstVisibleEvent &&
             sought.fromTerm->box != sought.relation->box && sought.toTerm->box != sought.relation->box))
            continue;
        const Finding finding = compareFacts(lexicon, world, fact, sought);
        if (std::exchange(isFirst, false) || finding.outcome <= best.outcome)
            best = finding;
    }
    if (best.outcome != Outcome::MissingRelation)
        return best;
    std::optional<Finding> indirect = supportByNeighbour(lexicon, world, sought);
    if (!indirect)
        indirect = supportByPart(lexicon, world, sought);
    if (!indirect)
        indirect = supportByEvent(world, sought);
    if (!indirect)
        indirect = supportByShade(world, sought);
    return indirect.value_or(best);
}

} // namespace subsume::cover
