#pragma once

#include <cstdint>
#include <vector>

namespace subsume::logic {

/// What can be switched off. rule.cpp and cover_rules.cpp list them in this order.
enum class Rule : std::uint8_t {
    Synonyms,
    Hypernyms,
    Antonyms,
    DerivedForms,
    AgentNouns,
    LikelySenses,
    PartsOfSpeech,
    Vectors,
    Roles,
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
    Presupposition,
    Tense,
    Ellipsis,
    SentenceHints,
    // The assumptions.
    SameScene,
    SameDescription,
    SameOccasion,
    Alternatives,
    Pronouns,
    Names,
    NameTypes,
    DistinctNames,
    Existence,
    Uniqueness,
    ExactNumbers,
    Generics,
    Ongoing,
    Definitions,
    LooseRoles,
    Attachment,
    Settings,
    Plurals,
    RareSenses,
    NearSynonyms,
    None, ///< For what needs no rule, such as two identical words.
};

inline constexpr std::size_t ruleCount = static_cast<std::size_t>(Rule::None);

/// For files and the command line; it never changes. Empty for Rule::None.
const char* keyOf(Rule rule);

/// An assumption is a step that people usually grant, but that can be wrong. A verdict names those it needs.
constexpr bool isAssumption(Rule rule) {
    return rule >= Rule::SameScene && rule < Rule::None;
}

class RuleSet {
public:
    static constexpr RuleSet all() { return RuleSet(bitOf(Rule::None) * 2 - 1); }

    constexpr RuleSet() = default;
    explicit constexpr RuleSet(std::uint64_t bits) : m_bits(bits) {}

    [[nodiscard]] bool has(Rule rule) const { return (m_bits & bitOf(rule)) != 0; }
    [[nodiscard]] bool isEmpty() const { return (m_bits & ~bitOf(Rule::None)) == 0; }
    void add(Rule rule) { m_bits |= bitOf(rule); }
    void add(RuleSet rules) { m_bits |= rules.m_bits; }
    void remove(Rule rule) { m_bits &= ~bitOf(rule); }

    [[nodiscard]] RuleSet assumptions() const { return RuleSet(m_bits & assumptionBits); }
    [[nodiscard]] RuleSet withoutAssumptions() const { return RuleSet(m_bits & ~assumptionBits); }

    [[nodiscard]] std::vector<Rule> members() const {
        std::vector<Rule> rules;
        for (std::size_t index = 0; index < ruleCount; ++index)
            if (has(static_cast<Rule>(index)))
                rules.push_back(static_cast<Rule>(index));
        return rules;
    }

private:
    static constexpr std::uint64_t bitOf(Rule rule) { return std::uint64_t{1} << static_cast<int>(rule); }
    static constexpr std::uint64_t assumptionBits =
        (std::uint64_t{1} << ruleCount) - (std::uint64_t{1} << static_cast<int>(Rule::SameScene));

    std::uint64_t m_bits = 0;
};

} // namespace subsume::logic
