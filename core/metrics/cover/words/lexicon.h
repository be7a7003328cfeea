#pragma once

#include "core/metrics/cover/cover_settings.h"
#include "core/metrics/cover/rule.h"
#include "core/metrics/cover/words/word.h"

#include <map>
#include <memory>
#include <optional>
#include <shared_mutex>
#include <unordered_map>

namespace subsume {
class VectorSource;
}

namespace subsume::cover {

/// How a word that is given stands to a word that is sought.
enum class Kinship : std::uint8_t {
    Same,
    Synonym,
    Specific, ///< The given word is a kind of the sought one.
    Derived,
    General,
    Opposite,
    RareSense, ///< The given word supports the sought one only in an unlikely sense.
    Sibling,
    Similar, ///< WordNet has no link, but the vectors are close.
    Unrelated,
};

constexpr bool supports(Kinship kinship) {
    return kinship <= Kinship::Derived;
}

/// Relates words by WordNet, the user's links and vectors. Safe to use from several threads.
class Lexicon {
public:
    Lexicon(std::shared_ptr<const WordNet> wordNet, std::shared_ptr<const VectorSource> vectors,
            const std::vector<WordLink>& links, RuleSet rules);

    /// The word lives as long as the lexicon.
    [[nodiscard]] const Word& word(std::string_view text, Usage usage) const;
    /// The lemmas that a word of a sentence may be a form of. They live as long as the lexicon.
    [[nodiscard]] const std::vector<std::string>& baseForms(const std::string& form) const;
    [[nodiscard]] RuleSet rules() const { return m_rules; }
    [[nodiscard]] Kinship relate(const Word& given, const Word& sought) const;
    [[nodiscard]] std::optional<Kinship> userLink(const Word& given, const Word& sought) const;
    /// The cosine of the words' vectors; 0 if either has none.
    [[nodiscard]] double similarity(const Word& one, const Word& other) const;
    /// The synsets that lead from the given word to the sought one; none if WordNet made no link.
    [[nodiscard]] std::vector<Synset> path(const Word& given, const Word& sought) const;

private:
    struct Entry : Word {
        std::vector<float> direction; ///< Its vector at length 1, or empty.
    };

    [[nodiscard]] Kinship relateInWordNet(const Word& given, const Word& sought) const;
    [[nodiscard]] std::vector<SynsetId> climb(const Synsets& from, const Synsets& to) const;

    std::shared_ptr<const WordNet> m_wordNet;
    std::shared_ptr<const VectorSource> m_vectors;
    std::map<std::pair<std::string, std::string>, Kinship> m_links;
    RuleSet m_rules;
    mutable std::shared_mutex m_mutex;
    mutable std::unordered_map<std::string, Entry> m_words;
    mutable std::unordered_map<std::string, std::vector<std::string>> m_baseForms;
};

} // namespace subsume::cover
