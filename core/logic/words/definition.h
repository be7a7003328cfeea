#pragma once

#include "core/lexicon/wordnet_types.h"

namespace subsume {
class WordNet;
}

namespace subsume::logic {

/// What the opening words of a gloss say outright: "young" and "horse" of "a young horse".
struct Definition {
    std::vector<std::string> words = {};
    bool isWhole = false; ///< They are all of it, so whatever they describe is called by the word.
    std::vector<std::string> contents = {}; ///< What a place consists of: "sand" of "an area of sand".
};

Definition readDefinition(const WordNet& wordNet, SynsetId id);

} // namespace subsume::logic
