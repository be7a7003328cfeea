#include "core/variation/related_words.h"

#include "core/text/word_list.h"

#include <algorithm>
#include <map>

namespace subsume::variation {
namespace {

constexpr int familiarCount = 3;

/// The commonest sense, unless the others together are commoner.
std::optional<Sense> mainSense(const std::string& lemma, PartOfSpeech partOfSpeech, const WordNet& wordNet) {
    const std::vector<Sense> senses = wordNet.senses(lemma, partOfSpeech);
    int total = 0;
    for (const Sense& sense : senses)
        total += sense.count;
    return !senses.empty() && 2 * senses.front().count >= total ? std::optional(senses.front())
                                                                : std::nullopt;
}

std::vector<SynsetId> targetsOf(const Synset& synset, std::string_view symbol) {
    std::vector<SynsetId> targets;
    for (const Synset::Pointer& pointer : synset.pointers)
        if (pointer.symbol == symbol)
            targets.push_back(pointer.target);
    return targets;
}

/// The synset's commonest word, with its count. Slang and slurs have a usage note, and give none.
std::pair<int, std::string> wordFor(SynsetId id, const WordNet& wordNet) {
    const Synset synset = wordNet.synset(id);
    std::pair<int, std::string> best;
    for (const std::string& lemma :
         targetsOf(synset, ";u").empty() ? synset.lemmas : std::vector<std::string>())
        if (const std::optional<Sense> sense = mainSense(lemma, id.partOfSpeech, wordNet);
            sense && sense->synset == id && sense->count > best.first &&
            std::ranges::all_of(lemma, [](char c) { return c >= 'a' && c <= 'z'; }))
            best = {sense->count, lemma};
    return best;
}

/// WordNet does not tell count nouns from mass nouns, nor everyday words from the names of its own ranks.
bool isCountedInSpeech(std::string_view noun) {
    const bool hasMassEnding = std::ranges::any_of(
        std::array{"ing", "ware", "wear", "ry", "ment", "age", "s", "stock", "work", "gear", "ion"},
        [&](std::string_view ending) { return noun.ends_with(ending); });
    return !noun.empty() &&
           (among(noun, "building garment instrument bus") ||
            (!hasMassEnding &&
             !among(noun,
                    "food produce meat fare bread pasta foodstuff nutriment cheese seafood furniture apparel "
                    "attire fabric cloth artifact structure device unit object way surface facility area "
                    "tobacco art transport tube product commodity implement vertebrate invertebrate organism "
                    "young")));
}

bool takesFrame(SynsetId verb, bool hasObject, const WordNet& wordNet) {
    // "Somebody ----s something" and "Somebody ----s".
    return std::ranges::count(wordNet.synset(verb).verbFrames, hasObject ? 8 : 2) > 0;
}

} // namespace

std::optional<Topic> concreteTopicOf(const std::string& noun, const WordNet& wordNet) {
    if (among(noun, "person people animal"))
        return noun == "animal" ? Topic::Animal : Topic::Person;
    const std::optional<Sense> sense = mainSense(noun, PartOfSpeech::Noun, wordNet);
    const Topic topic = sense ? wordNet.synset(sense->synset).topic : Topic::Top;
    return topic == Topic::Person || topic == Topic::Animal || topic == Topic::Artifact ||
                   topic == Topic::Food
               ? std::optional(topic)
               : std::nullopt;
}

std::string moreGeneralNoun(const std::string& noun, const WordNet& wordNet) {
    const std::optional<Topic> topic = concreteTopicOf(noun, wordNet);
    if (!topic || among(noun, "person people animal"))
        return {};
    if (topic == Topic::Person || topic == Topic::Animal)
        return topic == Topic::Person ? "person" : "animal";
    SynsetId id = mainSense(noun, PartOfSpeech::Noun, wordNet)->synset;
    for (int step = 0; step < 4; ++step) {
        const std::vector<SynsetId> parents = targetsOf(wordNet.synset(id), "@");
        if (parents.empty() || wordNet.synset(parents.front()).topic != topic)
            break;
        id = parents.front();
        if (const auto [count, word] = wordFor(id, wordNet); count >= familiarCount && word != noun)
            return isCountedInSpeech(word) ? word : "";
    }
    return {};
}

std::string moreSpecificNoun(const std::string& noun, const WordNet& wordNet) {
    // Many of WordNet's kinds of people are insults, and none is marked as unfit for a class.
    static const std::map<std::string, std::string> listed{
        {"person", "teacher"}, {"people", "student"},  {"man", "bachelor"},  {"woman", "widow"},
        {"boy", "schoolboy"},  {"girl", "schoolgirl"}, {"child", "toddler"}, {"kid", "toddler"},
        {"animal", "horse"},   {"dog", "puppy"},       {"cat", "kitten"},    {"horse", "pony"}};
    if (const auto known = listed.find(noun); known != listed.end())
        return known->second;
    const std::optional<Topic> topic = concreteTopicOf(noun, wordNet);
    if (topic != Topic::Animal && topic != Topic::Artifact)
        return {};
    std::pair<int, std::string> best;
    for (const SynsetId kind :
         targetsOf(wordNet.synset(mainSense(noun, PartOfSpeech::Noun, wordNet)->synset), "~"))
        if (const auto word = wordFor(kind, wordNet);
            word.first > 1 && isCountedInSpeech(word.second) && word.second != noun)
            best = std::max(best, word);
    return best.second;
}

std::string moreGeneralVerb(const std::string& verb, bool hasObject, const WordNet& wordNet) {
    const std::optional<Sense> sense = mainSense(verb, PartOfSpeech::Verb, wordNet);
    if (!sense || !takesFrame(sense->synset, hasObject, wordNet))
        return {};
    for (const SynsetId parent : targetsOf(wordNet.synset(sense->synset), "@"))
        if (const auto [count, word] = wordFor(parent, wordNet);
            count >= 4 * familiarCount && word != verb && takesFrame(parent, hasObject, wordNet) &&
            !among(word, "be have do get make act go travel move change alter create put place"))
            return word;
    return {};
}

std::string oppositeOf(const std::string& lemma, PartOfSpeech partOfSpeech, const WordNet& wordNet) {
    const std::optional<Sense> sense = mainSense(lemma, partOfSpeech, wordNet);
    if (!sense)
        return {};
    const Synset synset = wordNet.synset(sense->synset);
    for (const Synset::Pointer& pointer : synset.pointers) {
        if (pointer.symbol != "!" || pointer.sourceWord == 0 ||
            synset.lemmas.at(pointer.sourceWord - 1) != lemma)
            continue;
        std::string word = wordNet.synset(pointer.target).lemmas.at(pointer.targetWord - 1);
        const std::vector<Sense> senses = wordNet.senses(word, partOfSpeech);
        if (word.find('_') == std::string::npos && !among(word, "same other") && !senses.empty() &&
            senses.front().count >= familiarCount)
            return word;
    }
    return {};
}

std::string oppositeVerb(const std::string& verb, bool hasObject, const WordNet& wordNet) {
    const std::string word = oppositeOf(verb, PartOfSpeech::Verb, wordNet);
    const std::optional<Sense> sense = mainSense(word, PartOfSpeech::Verb, wordNet);
    return sense && takesFrame(sense->synset, hasObject, wordNet) ? word : "";
}

} // namespace subsume::variation
