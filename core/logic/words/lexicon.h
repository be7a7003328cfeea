#pragma once

#include "core/logic/rule.h"
#include "core/logic/words/english.h"
#include "core/logic/words/lemma.h"
#include "core/logic/words/word_link.h"

#include <map>
#include <memory>
#include <optional>
#include <shared_mutex>
#include <unordered_map>

namespace subsume {
class VectorSource;
}

namespace subsume::logic {

/// How a word that is given stands to a word that is sought.
enum class LexicalRelation : std::uint8_t {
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

constexpr bool supports(LexicalRelation relation) {
    return relation <= LexicalRelation::Derived;
}

/// Relates words by the user's links, the tables of English, WordNet and vectors. Safe to use from several
/// threads.
class Lexicon {
public:
    Lexicon(std::shared_ptr<const WordNet> wordNet, std::shared_ptr<const English> english,
            std::shared_ptr<const VectorSource> vectors, const std::vector<WordLink>& links, RuleSet rules);

    /// With every rule and no vectors. Throws InputError if WordNet is missing.
    static Lexicon usual(const std::vector<WordLink>& links = {});

    /// The word lives as long as the lexicon.
    [[nodiscard]] const Lemma& word(std::string_view text, Usage usage,
                                    std::optional<ChosenSense> sense = {}) const;
    [[nodiscard]] const WordNet& wordNet() const { return *m_wordNet; }
    [[nodiscard]] const English& english() const { return *m_english; }
    [[nodiscard]] RuleSet rules() const { return m_rules; }
    /// Whether a likely sense of the word is a sense of the noun `kind`, or a kind of one.
    [[nodiscard]] bool isKindOf(const Lemma& given, std::string_view kind) const;
    /// Whether a less common sense of the noun is a kind of the plant, animal or other thing that `kind`
    /// names.
    [[nodiscard]] bool mayBeKindOf(const Lemma& given, const Lemma& kind) const;
    [[nodiscard]] bool areNearSynonyms(const Lemma& one, const Lemma& other) const;
    /// Whether both are kinds of something, such as a drink, whose kinds exclude each other.
    [[nodiscard]] static bool shareExclusiveKind(const Lemma& one, const Lemma& other);
    /// Whether "in", "on" and "at" say the same of it.
    [[nodiscard]] bool isRegion(const Lemma& noun) const { return static_cast<const Entry&>(noun).isRegion; }
    [[nodiscard]] LexicalRelation relate(const Lemma& given, const Lemma& sought) const;
    [[nodiscard]] std::optional<LexicalRelation> userLink(const Lemma& given, const Lemma& sought) const;
    /// The cosine of the words' vectors; 0 if either has none.
    [[nodiscard]] double similarity(const Lemma& one, const Lemma& other) const;
    /// The synsets that lead from the given word to the sought one; none if WordNet made no link.
    [[nodiscard]] std::vector<Synset> path(const Lemma& given, const Lemma& sought) const;

private:
    struct Entry : Lemma {
        std::vector<float> direction; ///< Its vector at length 1, or empty.
        bool isListed = false;        ///< In the table of words.
        bool isRegion = false;
        std::vector<const English::Row*> exclusiveKinds = {};
    };

    [[nodiscard]] std::optional<LexicalRelation> relateInTable(const Lemma& given, const Lemma& sought) const;
    [[nodiscard]] LexicalRelation relateInWordNet(const Lemma& given, const Lemma& sought) const;
    [[nodiscard]] std::vector<SynsetId> climb(const Synsets& from, const Synsets& to) const;

    std::shared_ptr<const WordNet> m_wordNet;
    std::shared_ptr<const English> m_english;
    std::shared_ptr<const VectorSource> m_vectors;
    std::map<std::pair<std::string, std::string>, LexicalRelation> m_links;
    std::vector<std::pair<const English::Row*, Synsets>> m_exclusiveKinds;
    RuleSet m_rules;
    mutable std::shared_mutex m_mutex;
    mutable std::unordered_map<std::string, Entry> m_words;
};

} // namespace subsume::logic
