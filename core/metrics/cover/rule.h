#pragma once

#include <bitset>
#include <cstdint>

namespace subsume::cover {

/// What can be switched off. cover_rules.cpp names and describes each, in this order.
enum class Rule : std::uint8_t {
    Synonyms,
    Hypernyms,
    Antonyms,
    DerivedForms,
    AgentNouns,
    LikelySenses,
    PartsOfSpeech,
    Definitions,
    Vectors,
    Roles,
    LooseRoles,
    Attachment,
    Reification,
    Coordination,
    Copula,
    Collectives,
    Compounds,
    LightVerbs,
    Prepositions,
    Converses,
    Comparatives,
    Transitivity,
    Negation,
    Monotonicity,
    Contradictories,
    Quantifiers,
    Conditionals,
    Disjunction,
    Attitudes,
    Modality,
    Implicatives,
    NonIntersective,
    Numbers,
    Names,
    Presupposition,
    SentenceHints,
    None, ///< For what needs no rule, such as two identical words.
};

inline constexpr std::size_t ruleCount = static_cast<std::size_t>(Rule::None);

class RuleSet {
public:
    static RuleSet all() {
        RuleSet rules;
        rules.m_members.set();
        return rules;
    }

    [[nodiscard]] bool has(Rule rule) const { return m_members[static_cast<std::size_t>(rule)]; }
    void add(Rule rule) { m_members.set(static_cast<std::size_t>(rule)); }
    void add(const RuleSet& rules) { m_members |= rules.m_members; }
    void remove(Rule rule) { m_members.reset(static_cast<std::size_t>(rule)); }

private:
    std::bitset<ruleCount + 1> m_members;
};

} // namespace subsume::cover
