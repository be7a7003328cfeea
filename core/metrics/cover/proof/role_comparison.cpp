// Whether two relations between the same two entities say the same.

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
        if (among(given, "near beside at around") && among(sought, "near beside at"))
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

} // namespace

Finding compareFacts(const Lexicon& lexicon, const World& world, const Fact& given, const Fact& sought) {
    const RoleSupport support = RoleComparison(lexicon, world, given, sought).result();
    return {.outcome = support.outcome,
            .rule = support.rule,
            .soughtRelation = sought.relation,
            .givenRelation = support.outcome == Outcome::MissingRelation ? nullptr : given.relation,
            .source = given.source};
}

} // namespace subsume::cover
