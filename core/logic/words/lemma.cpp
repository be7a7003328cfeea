#include "core/logic/words/lemma.h"

#include "core/lexicon/wordnet.h"
#include "core/text/word_list.h"

#include <algorithm>
#include <numeric>

namespace subsume::logic {
namespace {

bool fitsUsage(PartOfSpeech partOfSpeech, Usage usage) {
    switch (usage) {
    case Usage::Noun:
        return partOfSpeech == PartOfSpeech::Noun;
    case Usage::Verb:
        return partOfSpeech == PartOfSpeech::Verb;
    case Usage::Modifier:
        return partOfSpeech == PartOfSpeech::Adjective || partOfSpeech == PartOfSpeech::Adverb;
    case Usage::Any:
    case Usage::None:
        break;
    }
    return true;
}

int totalCount(const std::vector<Sense>& senses) {
    return std::accumulate(senses.begin(), senses.end(), 0,
                           [](int sum, const Sense& sense) { return sum + sense.count; });
}

/// A noun's later senses mislead most where they are shades of the first ("man" as a soldier), so
/// these need a larger share than a homonym does. Verbs spread over more senses than nouns.
bool isLikelySense(const WordNet& wordNet, const std::vector<Sense>& senses, std::size_t rank) {
    if (rank == 0)
        return true;
    const int total = totalCount(senses);
    const double share = (senses[rank].count + 1.0) / (total + 2.0);
    if (senses[rank].synset.partOfSpeech != PartOfSpeech::Noun)
        return rank < 3 && share >= 0.12;
    if (rank >= 4 || share < 0.1)
        return false;
    const Topic topic = wordNet.synset(senses[rank].synset).topic;
    const Topic first = wordNet.synset(senses[0].synset).topic;
    if (topic == Topic::Person || (topic == first && topic != Topic::Artifact))
        return share >= 1.0 / 3 && senses[rank].count > 0;
    return true;
}

void sortUnique(Synsets& synsets) {
    std::ranges::sort(synsets);
    synsets.erase(std::unique(synsets.begin(), synsets.end()), synsets.end());
}

template <typename Next>
Synsets reachedFrom(const Synsets& start, Next next) {
    Synsets reached;
    for (Synsets open = start; !open.empty();) {
        const SynsetId id = open.back();
        open.pop_back();
        for (const SynsetId target : next(id))
            if (std::ranges::find(reached, target) == reached.end()) {
                reached.push_back(target);
                open.push_back(target);
            }
    }
    return reached;
}

Synsets pointedAt(const Synset& synset, std::string_view symbols) {
    Synsets targets;
    for (const Synset::Pointer& pointer : synset.pointers)
        if (among(pointer.symbol, symbols))
            targets.push_back(pointer.target);
    return targets;
}

bool isNegatedForm(std::string_view word, std::string_view base) {
    if (word.ends_with("less"))
        return base.ends_with("ful") && word.substr(0, word.size() - 4) == base.substr(0, base.size() - 3);
    return word.ends_with(base) && among(word.substr(0, word.size() - base.size()), "un in im il ir non dis");
}

bool isAgentNounOf(std::string_view noun, std::string_view verb) {
    const auto endsWith = [&](std::string_view ending) { return noun.ends_with(ending); };
    return noun == verb || (noun.starts_with(verb.substr(0, verb.size() - 1)) &&
                            std::ranges::any_of(std::array{"er", "or", "ar", "ist", "ant", "ent"}, endsWith));
}

/// Follows the pointers that lead sideways from one likely sense.
void addNeighbours(const WordNet& wordNet, SynsetId id, Lemma& word) {
    const Synset synset = wordNet.synset(id);
    const auto position = std::ranges::find(synset.lemmas, word.entry) - synset.lemmas.begin() + 1;
    for (const Synset::Pointer& pointer : synset.pointers) {
        const bool isOwn = pointer.sourceWord == 0 || pointer.sourceWord == position;
        if (pointer.symbol == "!")
            word.opposites.push_back(pointer.target);
        if (!isOwn || !among(pointer.symbol, "! + \\ <"))
            continue;
        const Synset target = wordNet.synset(pointer.target);
        const bool namesWord = pointer.targetWord >= 1 && pointer.targetWord <= std::ssize(target.lemmas);
        const std::string other = namesWord ? target.lemmas[pointer.targetWord - 1] : "";
        word.isNationality =
            word.isNationality ||
            (pointer.symbol == "\\" && target.topic == Topic::Location && !pointedAt(target, "@i").empty());
        if (pointer.symbol == "!") {
            if (id.partOfSpeech == PartOfSpeech::Adjective && isNegatedForm(word.entry, other))
                word.negationOf = other;
        } else if (target.topic == Topic::Person) {
            if (id.partOfSpeech == PartOfSpeech::Verb && isAgentNounOf(other, word.entry))
                word.agentNouns.push_back(other);
        } else if (synset.topic != Topic::Person) {
            word.derived.push_back(pointer.target);
        }
    }
    for (const SynsetId parent : broaderSynsets(wordNet, id)) {
        word.parents.push_back(parent);
        if (!synset.isSatellite)
            continue;
        const Synset head = wordNet.synset(parent);
        std::ranges::copy(pointedAt(head, "!"), std::back_inserter(word.opposites));
        word.isOrdinal = word.isOrdinal || head.lemmas.front() == "ordinal";
        word.isColour = word.isColour || among(head.lemmas.front(), "chromatic achromatic");
    }
}

/// These links are specific enough to be followed from any sense.
void addAntonymsAndFeelings(const WordNet& wordNet, SynsetId id, Lemma& word) {
    const Synset synset = wordNet.synset(id);
    const auto position = std::ranges::find(synset.lemmas, word.entry) - synset.lemmas.begin() + 1;
    const bool isEmotional = synset.topic == Topic::Emotion || id.partOfSpeech == PartOfSpeech::Adjective;
    for (const Synset::Pointer& pointer : synset.pointers) {
        if (pointer.sourceWord != position ||
            !(pointer.symbol == "!" || (pointer.symbol == "+" && isEmotional)))
            continue;
        const Synset target = wordNet.synset(pointer.target);
        if (pointer.symbol == "+" && target.topic == Topic::Feeling)
            word.feelings.push_back(pointer.target);
        if (pointer.symbol == "!" && pointer.targetWord >= 1 &&
            pointer.targetWord <= std::ssize(target.lemmas))
            word.antonyms.push_back(target.lemmas[pointer.targetWord - 1]);
    }
}

/// The senses of the word as it is or, failing that, of its base form.
std::vector<Sense> sensesOfForm(const WordNet& wordNet, const std::string& form, PartOfSpeech partOfSpeech) {
    const std::vector<std::string> bases = wordNet.baseForms(form, partOfSpeech);
    return bases.empty() ? std::vector<Sense>() : wordNet.senses(bases.front(), partOfSpeech);
}

} // namespace

std::vector<SynsetId> broaderSynsets(const WordNet& wordNet, SynsetId id) {
    const Synset synset = wordNet.synset(id);
    Synsets broader = pointedAt(synset, synset.isSatellite ? "&" : "@ @i *");
    // WordNet files "male child" under "male" alone, though a compound is a kind of its head.
    if (synset.topic == Topic::Person)
        for (const std::string_view lemma : synset.lemmas)
            if (lemma.starts_with("male_") || lemma.starts_with("female_"))
                if (const auto heads = wordNet.senses(lemma.substr(lemma.find('_') + 1), PartOfSpeech::Noun);
                    !heads.empty() && heads.front().synset != id)
                    broader.push_back(heads.front().synset);
    return broader;
}

const SynsetId* firstShared(const Synsets& some, const Synsets& others) {
    for (auto one = some.begin(), other = others.begin(); one != some.end() && other != others.end();) {
        if (*one == *other)
            return &*one;
        ++(*one < *other ? one : other);
    }
    return nullptr;
}

Lemma lookUpLemma(const WordNet& wordNet, std::string_view text, Usage usage, bool onlyLikelySenses,
                  std::optional<ChosenSense> chosen) {
    Lemma word{std::string(text), std::string(text)};
    if (usage == Usage::None)
        return word;
    if (wordNet.baseForms(word.entry).empty())
        std::ranges::replace_if(
            word.entry, [](char c) { return c == '-' || c == ' '; }, '_');
    std::array<std::vector<Sense>, allPartsOfSpeech.size()> byPart;
    bool fits = false;
    for (const PartOfSpeech part : allPartsOfSpeech) {
        auto& senses = byPart[static_cast<std::size_t>(part)] = sensesOfForm(wordNet, word.entry, part);
        fits = fits || (fitsUsage(part, usage) && !senses.empty());
    }
    if (const auto part = static_cast<std::size_t>(chosen.value_or(ChosenSense()).partOfSpeech);
        chosen && chosen->rank < std::ssize(byPart.at(part))) {
        const Sense only = byPart.at(part)[chosen->rank];
        byPart = {};
        byPart.at(part) = {only};
        fits = false;
        word.hasChosenSense = true;
    }
    const auto& [nouns, verbs, adjectives, adverbs] = byPart;
    const std::vector<Sense>& rivals = usage == Usage::Verb || usage == Usage::Any ? verbs : nouns;
    word.isAdjective = !adjectives.empty() && 2 * totalCount(adjectives) >= totalCount(rivals);

    for (const PartOfSpeech part : allPartsOfSpeech) {
        if (fits && !fitsUsage(part, usage))
            continue;
        const std::vector<Sense>& senses = byPart[static_cast<std::size_t>(part)];
        for (std::size_t rank = 0; rank < senses.size(); ++rank) {
            word.senses.push_back(senses[rank].synset);
            if (!onlyLikelySenses || isLikelySense(wordNet, senses, rank))
                word.likely.push_back(senses[rank].synset);
        }
    }
    if (!word.likely.empty()) {
        word.topic = wordNet.synset(word.likely.front()).topic;
        const auto adjective =
            std::ranges::find(word.likely, PartOfSpeech::Adjective, &SynsetId::partOfSpeech);
        word.definition = readDefinition(
            wordNet, word.isAdjective && adjective != word.likely.end() ? *adjective : word.likely.front());
    }
    for (const SynsetId id : word.likely)
        addNeighbours(wordNet, id, word);
    for (const SynsetId id : word.senses)
        addAntonymsAndFeelings(wordNet, id, word);

    const auto up = [&](SynsetId id) { return broaderSynsets(wordNet, id); };
    word.broader = reachedFrom(word.likely, up);
    word.broaderFeelings = reachedFrom(word.feelings, up);
    word.rarelyBroader = reachedFrom(word.senses, up);
    Synsets plausible;
    for (const Sense& sense : nouns)
        if (constexpr double leastShare = 0.05;
            sense.count + 1.0 >= leastShare * static_cast<double>(totalCount(nouns) + std::ssize(nouns)))
            plausible.push_back(sense.synset);
    word.plausiblyBroader = reachedFrom(plausible, up);
    for (const Sense& sense : nouns)
        if (const Synset synset = wordNet.synset(sense.synset); synset.topic != Topic::Person)
            std::ranges::copy(pointedAt(synset, "@i"), std::back_inserter(word.classes));
    std::ranges::copy(reachedFrom(word.classes, up), std::back_inserter(word.classes));
    if (usage == Usage::Modifier)
        for (std::string& verb : wordNet.baseForms(word.entry, PartOfSpeech::Verb))
            if (verb != word.entry && word.participleOf.empty())
                word.participleOf = std::move(verb);
    if (!word.likely.empty() && word.topic == Topic::Location)
        word.wholes = reachedFrom({word.likely.front()},
                                  [&](SynsetId id) { return pointedAt(wordNet.synset(id), "#p"); });
    for (Synsets* synsets : {&word.likely, &word.senses, &word.broader, &word.rarelyBroader,
                             &word.plausiblyBroader, &word.parents, &word.opposites, &word.derived,
                             &word.classes, &word.wholes, &word.feelings, &word.broaderFeelings})
        sortUnique(*synsets);
    return word;
}

} // namespace subsume::logic
