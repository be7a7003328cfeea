#include "core/metrics/cover/proof/support.h"
#include "core/metrics/cover/words/converses.h"

#include <algorithm>

namespace subsume::cover {
namespace {

struct RoleSupport {
    Outcome outcome;
    Rule rule = Rule::Roles;
};

constexpr RoleSupport unrelatedRoles{Outcome::MissingRelation};
constexpr RoleSupport wrongRole{Outcome::WrongRole};
constexpr RoleSupport looseRole{Outcome::LooseRole, Rule::LooseRoles};

constexpr std::string_view placeRoles = "location path destination direction";
constexpr std::string_view belongingRoles = "poss part consist-of accompanier mod";
/// A small elephant is no small animal.
constexpr std::string_view relativeAdjectives = "small little tiny big large huge tall short heavy light "
                                                "fast slow good bad poor skilled skillful skilful";

/// Compares one fact with a relation that is sought between the same two entities.
class RoleComparison {
public:
    RoleComparison(const Lexicon& lexicon, const World& world, const Fact& given, const Fact& sought)
        : m_lexicon(lexicon),
          m_world(world),
          m_givenFact(given),
          m_soughtFact(sought),
          m_given(*given.relation),
          m_sought(*sought.relation),
          m_isForward(given.from == sought.from) {}

    [[nodiscard]] RoleSupport result() const {
        if (m_given.scale != nullptr || m_sought.scale != nullptr)
            return compareOnScale();
        if (!m_world.rules.has(Rule::Roles))
            return {Outcome::Role, Rule::None};
        const RoleSupport support = m_isForward ? compareForward() : compareBackward();
        return m_world.rules.has(support.rule) ? support : wrongRole;
    }

private:
    [[nodiscard]] bool eitherRole(std::string_view roles) const {
        return among(m_given.role, roles) || among(m_sought.role, roles);
    }
    [[nodiscard]] bool bothRoles(std::string_view roles) const {
        return among(m_given.role, roles) && among(m_sought.role, roles);
    }

    [[nodiscard]] RoleSupport compareOnScale() const {
        if (m_given.scale == nullptr || m_sought.scale == nullptr)
            return unrelatedRoles;
        const Kinship kinship = m_lexicon.relate(*m_given.scale, *m_sought.scale);
        if (!supports(kinship) && kinship != Kinship::Opposite)
            return unrelatedRoles;
        if (supports(kinship) != m_isForward)
            return {eitherRole("exceeds") ? Outcome::ClashingRelation : Outcome::MissingRelation,
                    Rule::Comparatives};
        if (m_given.role == "reaches" && m_sought.role == "exceeds")
            return {Outcome::MissingRelation, Rule::Comparatives};
        return {m_isForward && m_given.role == m_sought.role ? Outcome::Role : Outcome::EquivalentRole,
                Rule::Comparatives};
    }

    [[nodiscard]] RoleSupport compareBackward() const {
        const std::string& given = m_given.preposition;
        if (const std::string& sought = m_sought.preposition; !given.empty() && !sought.empty()) {
            if (converseOfPreposition(given) == sought || (among(given, "near beside") && sought == "near") ||
                (given == sought && among(given, "beside opposite")))
                return {Outcome::EquivalentRole, Rule::Converses};
            return given == sought && !converseOfPreposition(given).empty()
                       ? RoleSupport{Outcome::ClashingRelation, Rule::Prepositions}
                       : wrongRole;
        }
        if (m_given.role == m_sought.role || !given.empty() || !m_sought.preposition.empty())
            return wrongRole;
        // `dog :mod black` is `black-04 :ARG1 dog`.
        if (eitherRole("mod manner") && eitherRole("arg0 arg1")) {
            const Term& quality = isCoreRole(m_given.role) ? *m_givenFact.fromTerm : *m_soughtFact.fromTerm;
            // Whoever kills is not the one who is dead.
            if (m_given.role == "arg0" && quality.arguments > 1 && quality.text != m_soughtFact.toTerm->text)
                return wrongRole;
            return quality.word->isAdjective ? RoleSupport{Outcome::EquivalentRole, Rule::Copula} : looseRole;
        }
        const bool joinsEventAndThing = m_givenFact.fromTerm->isFrame != m_givenFact.toTerm->isFrame;
        if (joinsEventAndThing || (bothRoles(belongingRoles) && !bothRoles("poss part")))
            return looseRole;
        return unrelatedRoles;
    }

    /// None if the prepositions agree, or there are none.
    [[nodiscard]] std::optional<RoleSupport> comparePrepositions() const {
        const std::string_view given = m_given.spokenPreposition();
        const std::string_view sought = m_sought.spokenPreposition();
        if (given == sought)
            return std::nullopt;
        if (areOppositePrepositions(given, sought))
            return RoleSupport{Outcome::ClashingRelation, Rule::Prepositions};
        if (among(given, "from off outside") != among(sought, "from off outside") && !given.empty() &&
            !sought.empty())
            return wrongRole;
        if (m_given.preposition.empty() && m_sought.preposition.empty())
            return std::nullopt;
        // AMR leaves out "in", "on" and "at", so a bare role may be any of them.
        const auto isBare = [](std::string_view word) { return word.empty() || among(word, "inside on at"); };
        if ((isBare(given) && isBare(sought)) ||
            (among(given, "beside in-front-of around") && sought == "near") ||
            (among(given, "through across along") && isBare(sought)))
            return std::nullopt;
        if (among(given, "near beside at") && among(sought, "near beside at"))
            return looseRole;
        return RoleSupport{Outcome::MissingRelation, Rule::Prepositions};
    }

    [[nodiscard]] std::optional<RoleSupport> compareConverses() const {
        if (!isCoreRole(m_given.role) || !isCoreRole(m_sought.role) || !m_world.rules.has(Rule::Converses))
            return std::nullopt;
        const std::string& given = m_givenFact.fromTerm->text;
        const std::string& sought = m_soughtFact.fromTerm->text;
        if (areConverseFrames(given, sought))
            return areConverseRoles(given, m_given.role, sought, m_sought.role)
                       ? RoleSupport{Outcome::EquivalentRole, Rule::Converses}
                       : wrongRole;
        for (const auto& [frames, one, other] : symmetricFrames)
            if (among(given, frames) && eitherRole(one) && eitherRole(other))
                return RoleSupport{Outcome::EquivalentRole, Rule::Converses};
        return std::nullopt;
    }

    /// "Ann is Bo's mother and Cy's sister" does not make her Bo's sister.
    [[nodiscard]] bool belongsToOtherNoun() const {
        const Term& given = *m_givenFact.fromTerm;
        const Term& sought = *m_soughtFact.fromTerm;
        if (!given.isPredicateNoun() || !sought.isPredicateNoun() || given.text == sought.text)
            return false;
        const Kinship kinship = m_lexicon.relate(*given.word, *sought.word);
        if (among(m_soughtFact.toTerm->text, relativeAdjectives) && m_world.rules.has(Rule::NonIntersective))
            return kinship != Kinship::Synonym;
        return m_sought.role == "poss" && !supports(kinship);
    }

    [[nodiscard]] RoleSupport compareForward() const {
        if (const std::optional<RoleSupport> converse = compareConverses())
            return *converse;
        if (belongsToOtherNoun())
            return {Outcome::MissingRelation, Rule::NonIntersective};
        if (const std::optional<RoleSupport> differing = comparePrepositions())
            return *differing;
        if (m_given.role == m_sought.role)
            return {Outcome::Role, Rule::None};
        if (bothRoles("poss part") || bothRoles("mod manner degree") || bothRoles("time frequency"))
            return {Outcome::EquivalentRole, Rule::LooseRoles};
        return mayBeOneRole() ? looseRole : wrongRole;
    }

    /// Whether the given event has someone else in the role that is sought.
    [[nodiscard]] bool isRoleTaken() const {
        return std::ranges::any_of(m_world.entities[m_givenFact.from].facts, [&](int index) {
            const Fact& fact = m_world.facts[index];
            return fact.from == m_givenFact.from && fact.to != m_givenFact.to &&
                   fact.relation->role == m_sought.role && fact.relation->spokenPreposition().empty();
        });
    }

    /// Frames number their roles differently, and writers choose between a number and a name.
    [[nodiscard]] bool mayBeOneRole() const {
        if (eitherRole("source") && eitherRole(placeRoles) && m_given.cue != m_sought.cue)
            return false;
        const bool isGivenCore = isCoreRole(m_given.role);
        const bool isSoughtCore = isCoreRole(m_sought.role);
        const std::string_view given = m_given.spokenPreposition();
        const std::string_view sought = m_sought.spokenPreposition();
        const Topic topic = m_givenFact.toTerm->word->topic;
        if (m_given.role == "accompanier" && m_sought.cue == "subject")
            return topic == Topic::Person || topic == Topic::Top;
        if (!given.empty() && !sought.empty())
            return given == sought || !m_given.preposition.empty() || !m_sought.preposition.empty() ||
                   (among(given, "inside on at through across along") &&
                    among(sought, "inside on at through across along"));
        // Whoever kills does not die, but whoever passes a test (ARG0) might have failed it (ARG1).
        const bool isRenumbered = m_givenFact.fromTerm->text != m_soughtFact.fromTerm->text &&
                                  m_soughtFact.fromTerm->arguments > 1 && !m_given.cue.empty() &&
                                  m_given.cue == m_sought.cue;
        if (isSoughtCore && !isRenumbered && isRoleTaken())
            return false;
        if (!m_given.cue.empty() && !m_sought.cue.empty())
            return (m_given.cue == "subject") == (m_sought.cue == "subject") && given != "from" &&
                   sought != "from";
        if (isGivenCore && isSoughtCore)
            return m_givenFact.fromTerm->label != m_soughtFact.fromTerm->label ||
                   m_givenFact.fromTerm->word->isAdjective;
        if (isGivenCore || isSoughtCore)
            return !eitherRole("arg0") || eitherRole("mod poss");
        return (eitherRole("mod") && !eitherRole("poss")) || bothRoles(placeRoles) ||
               bothRoles("instrument manner medium") || bothRoles("time duration") ||
               bothRoles("consist-of part source");
    }

    const Lexicon& m_lexicon;
    const World& m_world;
    const Fact& m_givenFact;
    const Fact& m_soughtFact;
    const Relation& m_given;
    const Relation& m_sought;
    bool m_isForward;
};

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

Finding compareFacts(const Lexicon& lexicon, const World& world, const Fact& given, const Fact& sought) {
    const RoleSupport support = RoleComparison(lexicon, world, given, sought).result();
    return {.outcome = support.outcome,
            .rule = support.rule,
            .soughtRelation = sought.relation,
            .givenRelation = support.outcome == Outcome::MissingRelation ? nullptr : given.relation,
            .source = given.source};
}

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
