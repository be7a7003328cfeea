#include "core/lexicon/word_network.h"

#include "core/support/input_file.h"
#include "core/support/messages.h"
#include "core/support/problem.h"
#include "core/text/post_tokens.h"
#include "core/text/stemmer.h"

#include <QDir>

#include <charconv>
#include <deque>

namespace subsume {
namespace {

/// A synset's key is its number, below a part of speech for Princeton's or this mark for IndoWordNet's.
constexpr std::uint64_t indoMark = std::uint64_t{allPartsOfSpeech.size()} << 32;

std::uint64_t keyOfSynset(SynsetId id) {
    return static_cast<std::uint64_t>(id.partOfSpeech) << 32 | id.offset;
}

std::optional<std::uint32_t> synsetNumber(std::string_view text) {
    std::uint32_t number = 0;
    const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
    return error == std::errc() && end == text.end() ? std::optional(number) : std::nullopt;
}

std::vector<std::string_view> trimmedFields(std::string_view text, char separator) {
    std::vector<std::string_view> fields;
    splitTrimmed(text, separator, fields);
    return fields;
}

} // namespace

WordNetwork::WordNetwork(std::shared_ptr<const WordNet> princeton) : m_princeton(std::move(princeton)) {}

void WordNetwork::addWord(std::string_view word, std::uint64_t synset) {
    const std::string form = normalisedWord(toQString(word)).toStdString();
    m_sensesOfWord[form].push_back(synset);
    m_sensesOfStem[stemOf(form)].push_back(synset);
}

bool WordNetwork::addOpenMultilingual(const std::vector<std::string_view>& fields) {
    constexpr std::size_t digits = 8;
    const std::string key = lowerCase(fields[0]);
    if (fields.size() < 3 || key.size() != digits + 2)
        return false;
    const std::optional<std::uint32_t> offset = synsetNumber(std::string_view(key).substr(0, digits));
    const std::size_t part = std::string_view("nvar").find(key.back() == 's' ? 'a' : key.back());
    if (!offset || part == std::string_view::npos)
        return false;
    const SynsetId id{allPartsOfSpeech[part], *offset};
    if (lowerCase(fields[1]).ends_with("lemma"))
        addWord(fields[2], keyOfSynset(m_princeton ? m_princeton->locate(id).value_or(id) : id));
    return true;
}

bool WordNetwork::addIndoWordNet(const std::vector<std::string_view>& fields) {
    const std::optional<std::uint32_t> number = synsetNumber(fields[0]);
    if (fields.size() < 3 || !number)
        return false;
    for (const std::string_view word : trimmedFields(fields[1], ','))
        addWord(word, indoMark | *number);
    return true;
}

void WordNetwork::loadIndoHypernyms(const QString& synsetFile, const Work& work) {
    const QDir folder(QFileInfo(synsetFile).absolutePath() + "/../synset_relations");
    const QStringList files = folder.entryList({"hypernymy.*"}, QDir::Files);
    if (files.isEmpty())
        m_names.back() = fill(Tr::tr("%1 (synonyms only: no synset_relations folder)"), m_names.back());
    for (const QString& file : files) {
        const std::string text = readTextFile(folder.filePath(file), work.quiet());
        for (std::string_view rest = text; !rest.empty();) {
            const std::vector<std::string_view> fields = trimmedFields(takeLine(rest), '\t');
            if (const auto below = synsetNumber(fields[0]); below && fields.size() > 1)
                for (const std::string_view field : trimmedFields(fields[1], ','))
                    if (const auto above = synsetNumber(field))
                        m_indoHypernyms[indoMark | *below].push_back(indoMark | *above);
        }
    }
}

void WordNetwork::load(const QString& path, const Work& work) {
    if (QFileInfo(path).isDir()) {
        m_princeton = std::make_shared<WordNet>(path);
        return;
    }
    const std::string text = readTextFile(path, work);
    bool hasEntries = false;
    bool isIndo = false;
    int number = 1;
    for (std::string_view rest = text; !rest.empty(); ++number) {
        work.throwIfStopped();
        const std::string_view line = trimmed(takeLine(rest));
        if (line.empty() || line.starts_with('#'))
            continue;
        const std::vector<std::string_view> fields = trimmedFields(line, '\t');
        if (addOpenMultilingual(fields))
            hasEntries = true;
        else if (addIndoWordNet(fields))
            hasEntries = isIndo = true;
        else if (hasEntries)
            throw InputError(Tr::tr("this line is not a synset's number and words with tabs between them"),
                             path, number);
    }
    if (!hasEntries)
        throw InputError(
            Tr::tr("is neither an Open Multilingual Wordnet nor an IndoWordNet file; both have a "
                   "synset's number first on each line, and tabs between the fields"),
            path);
    m_names << QFileInfo(path).fileName();
    if (isIndo)
        loadIndoHypernyms(path, work);
}

std::vector<std::uint64_t> WordNetwork::hypernymsOf(std::uint64_t synset) const {
    if (const auto known = m_indoHypernyms.find(synset); known != m_indoHypernyms.end())
        return known->second;
    std::vector<std::uint64_t> above;
    const SynsetId id{static_cast<PartOfSpeech>(synset >> 32), static_cast<std::uint32_t>(synset)};
    if (synset < indoMark && m_princeton && m_princeton->locate(id) == id)
        for (const Synset::Pointer& pointer : m_princeton->synset(id).pointers)
            if (pointer.symbol.starts_with('@'))
                above.push_back(keyOfSynset(pointer.target));
    return above;
}

WordNetwork::Ancestors WordNetwork::ancestorsOf(std::string_view word) const {
    std::deque<std::pair<std::uint64_t, int>> queue;
    const auto takeSenses = [&](const Senses& senses, std::string_view key) {
        if (const auto entry = senses.find(key); queue.empty() && entry != senses.end())
            for (const std::uint64_t synset : entry->second)
                queue.emplace_back(synset, 0);
    };
    takeSenses(m_sensesOfWord, word);
    takeSenses(m_sensesOfStem, stemOf(word));
    if (m_princeton && isAscii(word))
        for (const PartOfSpeech part : allPartsOfSpeech)
            for (const std::string& lemma : m_princeton->baseForms(word, part))
                for (const Sense& sense : m_princeton->senses(lemma, part))
                    queue.emplace_back(keyOfSynset(sense.synset), 0);

    Ancestors ancestors;
    for (; !queue.empty(); queue.pop_front())
        if (const auto [synset, steps] = queue.front(); ancestors.emplace(synset, steps).second)
            for (const std::uint64_t above : hypernymsOf(synset))
                queue.emplace_back(above, steps + 1);
    return ancestors;
}

double WordNetwork::similarity(const Ancestors& left, const Ancestors& right) {
    double best = 0;
    for (const auto& [synset, steps] : left)
        if (const auto shared = right.find(synset); shared != right.end())
            best = std::max(best, 1.0 / (1 + steps + shared->second));
    return best;
}

QString WordNetwork::description() const {
    return ((m_princeton ? QStringList("Princeton WordNet") : QStringList()) + m_names).join(", ");
}

} // namespace subsume
