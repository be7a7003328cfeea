#pragma once

#include <cstdint>
#include <string>

namespace subsume {

/// How a premise word stands to a hypothesis word.
enum class WordRelation : std::uint8_t {
    Synonym,
    MoreSpecific, ///< The premise word is a kind of the hypothesis word.
    MoreGeneral,
    Opposite,
    Unrelated, ///< Rejects the link that WordNet or the vectors would make.
};

/// The user's own word on two concepts, which are written without sense numbers. It also holds,
/// turned round, where the two words change sides.
struct WordLink {
    std::string premise;
    std::string hypothesis;
    WordRelation relation = WordRelation::Synonym;

    bool operator==(const WordLink&) const = default;
};

} // namespace subsume
