#pragma once

#include "core/metrics/cover/words/definition.h"

namespace subsume {
class WordNet;
}

namespace subsume::cover {

/// What a concept's form and place in the graph say about its part of speech.
enum class Usage : std::uint8_t {
    Thing,    ///< No sense number: a noun.
    Modifier, ///< No sense number, and describes another node: an adjective, adverb or noun.
    Event,    ///< A frame with arguments: a verb or adjective.
    Any,      ///< A frame without arguments, which may as well stand for a noun.
};

/// Sorted, so that two sets meet in one pass.
using Synsets = std::vector<SynsetId>;

/// All that Cover asks of WordNet about one word in one usage.
struct Word {
    std::string text;
    std::string lemma = {};
    Synsets likely = {};  ///< The senses that the word probably has.
    Synsets senses = {};  ///< All of them.
    Synsets broader = {}; ///< What the likely senses are kinds of, or entail.
    Synsets rarelyBroader = {};
    Synsets parents = {}; ///< One step up from the likely senses.
    Synsets opposites = {};
    Synsets derived = {};  ///< The same idea in another part of speech.
    Synsets wholes = {};   ///< The places that this place is part of.
    Synsets feelings = {}; ///< The emotion that it names or shows.
    Synsets broaderFeelings = {};
    Topic topic = Topic::Top; ///< Of the commonest sense.
    bool isAdjective = false; ///< It is used as one at least as often as it is as a noun or verb.
    bool isColour = false;
    std::string negationOf = {};              ///< "happy" for "unhappy".
    std::vector<std::string> agentNouns = {}; ///< "dancer" for "dance".
    std::vector<std::string> antonyms = {};   ///< In any of its senses.
    Definition definition = {};               ///< Of the commonest sense.

    [[nodiscard]] bool isNoun() const {
        return !likely.empty() && likely.front().partOfSpeech == PartOfSpeech::Noun;
    }
};

Word lookUpWord(const WordNet& wordNet, std::string_view text, Usage usage, bool onlyLikelySenses);

/// The synsets one step more general than this one.
std::vector<SynsetId> broaderSynsets(const WordNet& wordNet, SynsetId id);

/// A synset that is in both sets, or null.
const SynsetId* firstShared(const Synsets& some, const Synsets& others);

} // namespace subsume::cover
