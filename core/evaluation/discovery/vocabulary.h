#pragma once

#include "core/logic/words/lexicon.h"

namespace subsume::discovery {

/// What can be said of a word form with no sentence round it.
struct WordFacts {
    std::string lemma;
    std::optional<PartOfSpeech> partOfSpeech = {}; ///< Its likeliest; none for a word of a closed class.
    const logic::Lemma* meaning = nullptr;         ///< Null unless WordNet has it.
    bool isInflected = false;
    bool mayBeParticiple = false;
    bool mayBeGerund = false;
};

/// Looks each form up once. Safe to use from several threads.
class Vocabulary {
public:
    /// Throws InputError if WordNet is missing.
    explicit Vocabulary(const std::vector<WordLink>& links);

    [[nodiscard]] const WordFacts& of(const std::string& form) const;
    [[nodiscard]] const logic::Lexicon& lexicon() const { return m_lexicon; }

private:
    [[nodiscard]] WordFacts lookUp(const std::string& form) const;

    logic::Lexicon m_lexicon;
    mutable std::shared_mutex m_mutex;
    mutable std::unordered_map<std::string, WordFacts> m_facts;
};

} // namespace subsume::discovery
