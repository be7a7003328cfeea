#pragma once

#include "core/lexicon/wordnet.h"

// Words that can stand in another's place. Each is one familiar word whose commonest sense is the related
// one; an empty string says that there is none.
namespace subsume::variation {

/// Of a noun's commonest sense, if that is a person, an animal or a thing that can be pointed at.
std::optional<Topic> concreteTopicOf(const std::string& noun, const WordNet& wordNet);

std::string moreGeneralNoun(const std::string& noun, const WordNet& wordNet);
std::string moreSpecificNoun(const std::string& noun, const WordNet& wordNet);
std::string moreGeneralVerb(const std::string& verb, bool hasObject, const WordNet& wordNet);
std::string oppositeVerb(const std::string& verb, bool hasObject, const WordNet& wordNet);
std::string oppositeOf(const std::string& lemma, PartOfSpeech partOfSpeech, const WordNet& wordNet);

} // namespace subsume::variation
