#include "core/logic/rule.h"

#include <array>

namespace subsume::logic {

const char* keyOf(Rule rule) {
    static constexpr auto keys = std::to_array({"synonyms",
                                                "hypernyms",
                                                "antonyms",
                                                "derived-forms",
                                                "agent-nouns",
                                                "likely-senses",
                                                "parts-of-speech",
                                                "vectors",
                                                "roles",
                                                "reification",
                                                "coordination",
                                                "copula",
                                                "collectives",
                                                "compounds",
                                                "light-verbs",
                                                "prepositions",
                                                "converses",
                                                "comparatives",
                                                "transitivity",
                                                "negation",
                                                "monotonicity",
                                                "contradictories",
                                                "quantifiers",
                                                "conditionals",
                                                "disjunction",
                                                "attitudes",
                                                "modality",
                                                "implicatives",
                                                "non-intersective",
                                                "numbers",
                                                "presupposition",
                                                "tense",
                                                "ellipsis",
                                                "sentence-hints",
                                                "same-scene",
                                                "same-description",
                                                "same-occasion",
                                                "alternatives",
                                                "pronouns",
                                                "names",
                                                "name-types",
                                                "distinct-names",
                                                "existence",
                                                "uniqueness",
                                                "exact-amounts",
                                                "generics",
                                                "ongoing",
                                                "definitions",
                                                "loose-roles",
                                                "attachment",
                                                "settings",
                                                "plurals",
                                                "rare-senses",
                                                "near-synonyms",
                                                ""});
    static_assert(keys.size() == ruleCount + 1);
    return keys.at(static_cast<std::size_t>(rule));
}

} // namespace subsume::logic
