#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace subsume {

enum class PartOfSpeech : std::uint8_t { Noun, Verb, Adjective, Adverb };

inline constexpr std::array allPartsOfSpeech{PartOfSpeech::Noun, PartOfSpeech::Verb, PartOfSpeech::Adjective,
                                             PartOfSpeech::Adverb};

struct SynsetId {
    PartOfSpeech partOfSpeech = PartOfSpeech::Noun;
    std::uint32_t offset = 0;

    auto operator<=>(const SynsetId&) const = default;
};

struct Sense {
    SynsetId synset;
    int count = 0; ///< How often the sense was met in WordNet's tagged texts.
};

/// A sense by its place among those of a word, which is the same in every copy of the database.
struct ChosenSense {
    PartOfSpeech partOfSpeech = PartOfSpeech::Noun;
    int rank = 0; ///< From 0.

    bool operator==(const ChosenSense&) const = default;
};

/// WordNet's lexicographer files, as far as they are used here.
enum class Topic : std::uint8_t {
    Adjective = 0,
    Top = 3,
    Act = 4,
    Animal = 5,
    Artifact = 6,
    Event = 11,
    Feeling = 12,
    Food = 13,
    Location = 15,
    Person = 18,
    Plant = 20,
    Shape = 25,
    Substance = 27,
    Time = 28,
    Cognition = 31,
    Communication = 32,
    Emotion = 37,
    Motion = 38,
    State = 42,
};

/// A set of synonyms. Its views live as long as the WordNet that it came from.
struct Synset {
    struct Pointer {
        std::string_view symbol; ///< "@" for a hypernym, "!" for an antonym, and so on.
        SynsetId target;
        int sourceWord = 0; ///< From 1; 0 when the pointer holds for the whole synset.
        int targetWord = 0;
    };

    Topic topic = Topic::Adjective;
    bool isSatellite = false; ///< An adjective that hangs on a more basic one, as "huge" on "large".
    std::vector<std::string> lemmas = {};
    std::vector<int> lexicalIds = {}; ///< For each lemma, what tells its senses within one topic apart.
    std::vector<Pointer> pointers = {};
    std::vector<int> verbFrames = {};
    std::string_view definition = {};
};

} // namespace subsume
