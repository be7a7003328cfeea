#include "core/logic/words/definition.h"

#include "core/lexicon/wordnet.h"
#include "core/support/strings.h"
#include "core/text/word_list.h"

#include <algorithm>

namespace subsume::logic {
namespace {

constexpr std::string_view fillerWords = "a an the any some very various several";
/// After these a gloss speaks of other things than the one it defines.
constexpr std::string_view phraseEnds =
    "of in on at to for with without by from into as that which who whose where when used having consisting "
    "especially usually typically not no lacking resembling like than";

std::vector<std::string_view> wordsOfGloss(std::string_view gloss) {
    if (gloss.starts_with('('))
        gloss.remove_prefix(gloss.find(')') + 1);
    gloss = trimmed(gloss.substr(0, gloss.find_first_of(";(:")));
    std::vector<std::string_view> words;
    while (!gloss.empty()) {
        const std::string_view word = gloss.substr(0, gloss.find_first_of(" ,"));
        gloss.remove_prefix(std::min(word.size() + 1, gloss.size()));
        if (!word.empty() && !among(word, fillerWords))
            words.push_back(word);
    }
    return words;
}

} // namespace

Definition readDefinition(const WordNet& wordNet, SynsetId id) {
    const std::vector<std::string_view> words = wordsOfGloss(wordNet.synset(id).definition);
    // "An informal term for a man" differs from "man" only in tone.
    if (words.size() > 3 && among(words[1], "term terms name") && words[2] == "for")
        return {{std::string(words.back())}, words.size() == 4 || words[words.size() - 2] == "or"};
    const auto endsPhrase = [](std::string_view word) { return among(word, phraseEnds); };
    const auto end = std::ranges::find_if(words, endsPhrase);
    // One word is the genus alone.
    Definition definition{{}, end == words.end() && words.size() > 1};
    if (end != words.begin() && end != words.end() && *end == "of" &&
        among(*(end - 1), "area field body expanse stretch tract"))
        definition.contents.assign(end + 1, std::find_if(end + 1, words.end(), endsPhrase));
    for (auto word = words.begin(); word != end; ++word) {
        if (*word == "or")
            return {};
        const bool isParticiple = word != words.begin() && (word->ends_with("ing") || word->ends_with("ed"));
        if (isParticiple || (id.partOfSpeech == PartOfSpeech::Verb && word != words.begin())) {
            definition.isWhole = false;
            break;
        }
        definition.words.emplace_back(*word);
    }
    return definition;
}

} // namespace subsume::logic
