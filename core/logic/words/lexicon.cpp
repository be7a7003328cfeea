#include "core/logic/words/lexicon.h"

#include "core/amr/graph.h"
#include "core/lexicon/vector_source.h"
#include "core/lexicon/wordnet.h"
#include "core/support/strings.h"
#include "core/text/word_list.h"

#include <algorithm>
#include <cmath>
#include <mutex>
#include <numeric>
#include <set>

namespace subsume::logic {
namespace {

constexpr double leastSimilarity = 0.6;

LexicalRelation relationOfLink(WordRelation relation, bool turnedRound) {
    switch (relation) {
    case WordRelation::Synonym:
        return LexicalRelation::Synonym;
    case WordRelation::MoreSpecific:
        return turnedRound ? LexicalRelation::General : LexicalRelation::Specific;
    case WordRelation::MoreGeneral:
        return turnedRound ? LexicalRelation::Specific : LexicalRelation::General;
    case WordRelation::Opposite:
        return LexicalRelation::Opposite;
    case WordRelation::Unrelated:
        break;
    }
    return LexicalRelation::Unrelated;
}

double dotProduct(const std::vector<float>& one, const std::vector<float>& other) {
    return std::inner_product(one.begin(), one.end(), other.begin(), 0.0);
}

std::vector<float> unitVector(const VectorSource& vectors, std::string_view word) {
    std::vector<float> vector(vectors.dimensions());
    const double length = vectors.lookUp(word, vector) ? std::sqrt(dotProduct(vector, vector)) : 0;
    if (length == 0)
        return {};
    for (float& value : vector)
        value = static_cast<float>(value / length);
    return vector;
}

/// "eat-up" is a way to "eat", whether or not WordNet lists it.
bool addsParticle(std::string_view phrasal, std::string_view verb) {
    if (!phrasal.starts_with(verb))
        return false;
    const std::string_view particle = phrasal.substr(verb.size());
    return (particle == "-up" || particle == "-down") &&
           !among(verb, "give make throw take put turn bring set break show look let");
}

} // namespace

Lexicon::Lexicon(std::shared_ptr<const WordNet> wordNet, std::shared_ptr<const English> english,
                 std::shared_ptr<const VectorSource> vectors, const std::vector<WordLink>& links,
                 RuleSet rules)
    : m_wordNet(std::move(wordNet)),
      m_english(std::move(english)),
      m_vectors(rules.has(Rule::Vectors) ? std::move(vectors) : nullptr),
      m_rules(rules) {
    for (const English::Row& row : m_english->all(English::Classes))
        for (const std::string& kind :
             row.cells.front() == "exclusive" ? std::span(row.words) : std::span<const std::string>())
            m_exclusiveKinds.emplace_back(&row, lookUpLemma(*m_wordNet, kind, Usage::Noun, true).likely);
    for (const WordLink& link : links) {
        const std::string premise = lowerCase(amr::withoutSense(trimmed(link.premise)));
        const std::string hypothesis = lowerCase(amr::withoutSense(trimmed(link.hypothesis)));
        m_links[{premise, hypothesis}] = relationOfLink(link.relation, false);
        m_links[{hypothesis, premise}] = relationOfLink(link.relation, true);
    }
}

Lexicon Lexicon::usual(const std::vector<WordLink>& links) {
    return {std::make_shared<WordNet>(), std::make_shared<English>(), nullptr, links, RuleSet::all()};
}

const Lemma& Lexicon::word(std::string_view text, Usage usage, std::optional<ChosenSense> sense) const {
    if (!m_rules.has(Rule::PartsOfSpeech) && usage != Usage::None)
        usage = Usage::Any;
    std::string key = std::string(text) + static_cast<char>(usage);
    if (sense)
        key += static_cast<char>(sense->partOfSpeech) + std::to_string(sense->rank) + '\n';
    {
        const std::shared_lock lock(m_mutex);
        if (const auto known = m_words.find(key); known != m_words.end())
            return known->second;
    }
    Entry entry{lookUpLemma(*m_wordNet, text, usage, m_rules.has(Rule::LikelySenses), sense),
                m_vectors ? unitVector(*m_vectors, text) : std::vector<float>()};
    entry.isListed = !entry.hasChosenSense && !m_english->rows(English::Words, text).empty();
    entry.isRegion = entry.topic == Topic::Location || m_english->is(text, "region");
    for (const auto& [row, senses] : m_exclusiveKinds)
        if (firstShared(entry.broader, senses) != nullptr || firstShared(entry.classes, senses) != nullptr ||
            (std::ranges::count(row->words, text) > 0 && text != row->words.front()))
            entry.exclusiveKinds.push_back(row);
    const std::scoped_lock lock(m_mutex);
    return m_words.try_emplace(std::move(key), std::move(entry)).first->second;
}

bool Lexicon::isKindOf(const Lemma& given, std::string_view kind) const {
    const Synsets& senses = word(kind, Usage::Noun).likely;
    return firstShared(given.broader, senses) != nullptr || firstShared(given.likely, senses) != nullptr;
}

bool Lexicon::areNearSynonyms(const Lemma& one, const Lemma& other) const {
    return static_cast<const Entry&>(one).isListed &&
           m_english->relates(English::Words, one.text, "near", other.text) && !userLink(one, other);
}

bool Lexicon::shareExclusiveKind(const Lemma& one, const Lemma& other) {
    const auto& kinds = static_cast<const Entry&>(one).exclusiveKinds;
    return std::ranges::find_first_of(kinds, static_cast<const Entry&>(other).exclusiveKinds) != kinds.end();
}

bool Lexicon::mayBeKindOf(const Lemma& given, const Lemma& kind) const {
    // A figure of speech makes a person of many a thing, and a thing of many a person.
    const bool isThing = kind.topic == Topic::Plant || kind.topic == Topic::Animal ||
                         kind.topic == Topic::Artifact || kind.topic == Topic::Food ||
                         kind.topic == Topic::Location || kind.text == "food";
    return isThing && given.topic != Topic::Person &&
           firstShared(given.plausiblyBroader, kind.likely) != nullptr && !userLink(given, kind) &&
           !relateInTable(given, kind);
}

std::optional<LexicalRelation> Lexicon::relateInTable(const Lemma& given, const Lemma& sought) const {
    if ((!static_cast<const Entry&>(given).isListed && !static_cast<const Entry&>(sought).isListed) ||
        given.hasChosenSense || sought.hasChosenSense)
        return std::nullopt;
    const auto lists = [&](const Lemma& one, std::string_view relation, const Lemma& other) {
        return m_english->relates(English::Words, one.text, relation, other.text);
    };
    if (lists(given, "unrelated", sought) || lists(sought, "unrelated", given))
        return LexicalRelation::Unrelated;
    if (m_rules.has(Rule::Synonyms) && (lists(given, "same", sought) || lists(sought, "same", given)))
        return LexicalRelation::Synonym;
    if (m_rules.has(Rule::Hypernyms) && lists(given, "implies", sought))
        return LexicalRelation::Specific;
    if (m_rules.has(Rule::Hypernyms) && lists(sought, "implies", given))
        return LexicalRelation::General;
    if (m_rules.has(Rule::Antonyms) && (lists(given, "opposite", sought) || lists(sought, "opposite", given)))
        return LexicalRelation::Opposite;
    return std::nullopt;
}

std::optional<LexicalRelation> Lexicon::userLink(const Lemma& given, const Lemma& sought) const {
    if (m_links.empty())
        return std::nullopt;
    const auto link = m_links.find({given.text, sought.text});
    return link == m_links.end() ? std::nullopt : std::optional(link->second);
}

LexicalRelation Lexicon::relate(const Lemma& given, const Lemma& sought) const {
    if (const std::optional<LexicalRelation> link = userLink(given, sought))
        return *link;
    if (given.text == sought.text)
        return given.hasChosenSense && sought.hasChosenSense && given.senses != sought.senses
                   ? relateInWordNet(given, sought)
                   : LexicalRelation::Same;
    if (const std::optional<LexicalRelation> listed = relateInTable(given, sought))
        return *listed;
    const LexicalRelation relation = relateInWordNet(given, sought);
    // Whatever is a kind of person is a kind of human.
    if (const English::Row* row = static_cast<const Entry&>(sought).isListed && sought.isNoun() &&
                                          !supports(relation) && m_rules.has(Rule::Synonyms)
                                      ? m_english->find(English::Words, sought.text, "same")
                                      : nullptr;
        row != nullptr &&
        relateInWordNet(given, word(row->words.front(), Usage::Noun)) == LexicalRelation::Specific)
        return LexicalRelation::Specific;
    return relation == LexicalRelation::Unrelated && similarity(given, sought) >= leastSimilarity
               ? LexicalRelation::Similar
               : relation;
}

LexicalRelation Lexicon::relateInWordNet(const Lemma& given, const Lemma& sought) const {
    const bool synonyms = m_rules.has(Rule::Synonyms);
    const bool hypernyms = m_rules.has(Rule::Hypernyms);
    if (m_rules.has(Rule::Antonyms) &&
        (firstShared(given.opposites, sought.likely) || firstShared(given.likely, sought.opposites)))
        return LexicalRelation::Opposite;
    if (synonyms && firstShared(given.likely, sought.likely))
        return LexicalRelation::Synonym;
    // The specific word picks the general word's sense: beside "violin", "instrument" is musical.
    if (hypernyms && (firstShared(given.broader, sought.senses) || addsParticle(given.text, sought.text)))
        return LexicalRelation::Specific;
    if (hypernyms && (firstShared(given.senses, sought.broader) || addsParticle(sought.text, given.text)))
        return LexicalRelation::General;
    if (m_rules.has(Rule::DerivedForms) &&
        (firstShared(given.derived, sought.likely) || firstShared(given.likely, sought.derived) ||
         firstShared(given.feelings, sought.feelings) || firstShared(given.broaderFeelings, sought.feelings)))
        return LexicalRelation::Derived;
    if (m_rules.has(Rule::Antonyms) && std::ranges::count(given.antonyms, sought.entry) > 0)
        return LexicalRelation::Opposite;
    // A noun's rare senses are often figures of speech: a dog is a person, and a man a worker.
    const bool isLiteral = !given.isNoun() || (given.topic == sought.topic && given.topic != Topic::Person);
    if (isLiteral && ((synonyms && (firstShared(given.likely, sought.senses) ||
                                    firstShared(given.senses, sought.likely))) ||
                      (hypernyms && firstShared(given.rarelyBroader, sought.likely))))
        return LexicalRelation::RareSense;
    if (m_rules.has(Rule::Antonyms) && given.isAdjective && firstShared(given.opposites, sought.parents))
        return LexicalRelation::Opposite;
    if (!hypernyms || !firstShared(given.parents, sought.parents))
        return LexicalRelation::Unrelated;
    const bool areDays =
        given.topic == Topic::Time && given.text.ends_with("day") && sought.text.ends_with("day");
    return areDays && m_rules.has(Rule::Antonyms) ? LexicalRelation::Opposite : LexicalRelation::Sibling;
}

double Lexicon::similarity(const Lemma& one, const Lemma& other) const {
    const std::vector<float>& first = static_cast<const Entry&>(one).direction;
    const std::vector<float>& second = static_cast<const Entry&>(other).direction;
    return first.empty() || second.empty() ? 0 : std::min(1.0, dotProduct(first, second));
}

/// The shortest way up from one set of synsets to another.
std::vector<SynsetId> Lexicon::climb(const Synsets& from, const Synsets& to) const {
    std::vector<std::vector<SynsetId>> ways;
    std::set<SynsetId> seen(from.begin(), from.end());
    for (const SynsetId start : from)
        ways.push_back({start});
    for (std::size_t next = 0; next < ways.size(); ++next) {
        if (std::ranges::binary_search(to, ways[next].back()))
            return ways[next];
        for (const SynsetId above : broaderSynsets(*m_wordNet, ways[next].back()))
            if (seen.insert(above).second) {
                std::vector<SynsetId> longer = ways[next];
                longer.push_back(above);
                ways.push_back(std::move(longer));
            }
    }
    return {};
}

std::vector<Synset> Lexicon::path(const Lemma& given, const Lemma& sought) const {
    std::vector<SynsetId> ids;
    const auto add = [&](const Synsets& some, const Synsets& others) {
        if (const SynsetId* shared = firstShared(some, others))
            ids.push_back(*shared);
    };
    switch (userLink(given, sought) || relateInTable(given, sought) ? LexicalRelation::Same
                                                                    : relate(given, sought)) {
    case LexicalRelation::Synonym:
    case LexicalRelation::Specific:
        ids = climb(given.likely, sought.senses);
        break;
    case LexicalRelation::RareSense:
        ids = climb(given.senses, sought.senses);
        break;
    case LexicalRelation::General:
        ids = climb(sought.likely, given.senses);
        break;
    case LexicalRelation::Opposite:
        add(given.likely, sought.opposites);
        add(given.opposites, sought.likely);
        break;
    case LexicalRelation::Derived:
        add(given.likely, sought.derived);
        add(given.derived, sought.likely);
        if (ids.empty())
            ids = climb(given.feelings, sought.feelings);
        break;
    case LexicalRelation::Sibling:
        add(given.parents, sought.parents);
        break;
    default:
        break;
    }
    std::vector<Synset> synsets(ids.size());
    std::ranges::transform(ids, synsets.begin(), [&](SynsetId id) { return m_wordNet->synset(id); });
    return synsets;
}

} // namespace subsume::logic
