#pragma once

#include "core/logic/words/definition.h"

#include <optional>

namespace subsume {
class WordNet;
}

namespace subsume::logic {

/// The parts of speech under which a word is looked up.
enum class Usage : std::uint8_t {
    Noun,
    Verb,
    Modifier, ///< An adjective or adverb.
    Any,
    None, ///< Not looked up.
};

/// Sorted, so that two sets meet in one pass.
using Synsets = std::vector<SynsetId>;

/// All that the logic asks of WordNet about one word in one usage.
struct Lemma {
    std::string text;
    std::string entry = {}; ///< As WordNet spells it.
    Synsets likely = {};    ///< The senses that the word probably has.
    Synsets senses = {};    ///< All of them.
    Synsets broader = {};   ///< What the likely senses are kinds of, or entail.
    Synsets rarelyBroader = {};
    Synsets plausiblyBroader = {}; ///< What its senses are kinds of, but for those that are seldom met.
    Synsets parents = {};          ///< One step up from the likely senses.
    Synsets opposites = {};
    Synsets derived = {};  ///< The same idea in another part of speech.
    Synsets classes = {};  ///< What the place or person of this name is an instance of.
    Synsets wholes = {};   ///< The places that this place is part of.
    Synsets feelings = {}; ///< The emotion that it names or shows.
    Synsets broaderFeelings = {};
    Topic topic = Topic::Top;    ///< Of the commonest sense.
    bool isAdjective = false;    ///< It is used as one at least as often as it is as a noun or verb.
    bool hasChosenSense = false; ///< The user said which it has, and it has no other.
    bool isColour = false;
    bool isOrdinal = false;
    bool isNationality = false;
    std::string negationOf = {};              ///< "happy" for "unhappy".
    std::string participleOf = {};            ///< "tire" for "tired".
    std::vector<std::string> agentNouns = {}; ///< "dancer" for "dance".
    std::vector<std::string> antonyms = {};   ///< In any of its senses.
    Definition definition = {};               ///< Of the commonest sense.

    [[nodiscard]] bool namesEvent() const { return topic == Topic::Act || topic == Topic::Event; }
    [[nodiscard]] bool isNoun() const {
        return !likely.empty() && likely.front().partOfSpeech == PartOfSpeech::Noun;
    }
};

Lemma lookUpLemma(const WordNet& wordNet, std::string_view text, Usage usage, bool onlyLikelySenses,
                  std::optional<ChosenSense> chosen = {});

/// The synsets one step more general than this one.
std::vector<SynsetId> broaderSynsets(const WordNet& wordNet, SynsetId id);

/// A synset that is in both sets, or null.
const SynsetId* firstShared(const Synsets& some, const Synsets& others);

} // namespace subsume::logic
