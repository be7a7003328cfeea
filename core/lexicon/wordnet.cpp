// The file formats are those of the manual pages wndb(5), cntlist(5) and senseidx(5).

#include "core/lexicon/wordnet.h"

#include "core/support/messages.h"
#include "core/support/problem.h"

#include <QDir>
#include <QFile>

#include <algorithm>
#include <charconv>
#include <map>

namespace subsume {

class WordNetFile {
public:
    void open(const QString& folder, const QString& name) {
        m_file.setFileName(QDir(folder).filePath(name));
        const uchar* bytes = m_file.open(QIODevice::ReadOnly) ? m_file.map(0, m_file.size()) : nullptr;
        if (bytes == nullptr)
            throw InputError(Tr::tr("this file of WordNet 3.0 cannot be read; install the package "
                                    "wordnet-base, or set WNSEARCHDIR to the folder that holds it"),
                             m_file.fileName());
        m_text = {reinterpret_cast<const char*>(bytes), static_cast<std::size_t>(m_file.size())};
    }

    [[nodiscard]] std::string_view from(std::size_t offset) const {
        return m_text.substr(std::min(offset, m_text.size()));
    }

    /// The text from the first line that does not sort before `prefix`.
    [[nodiscard]] std::string_view seek(std::string_view prefix) const {
        std::size_t low = 0;
        for (std::size_t high = m_text.size(); low < high;) {
            const std::size_t middle = (low + high) / 2;
            const std::size_t start = middle == 0 ? 0 : m_text.rfind('\n', middle - 1) + 1;
            if (m_text.substr(start, prefix.size()) < prefix)
                low = std::min(m_text.find('\n', middle), m_text.size()) + 1;
            else
                high = start;
        }
        return from(low);
    }

    /// The rest of the line whose first field is `key`, or nothing.
    [[nodiscard]] std::string_view entry(std::string_view key) const {
        const std::string prefix = std::string(key) + ' ';
        std::string_view text = seek(prefix);
        const bool isField = !key.empty() && key.find_first_of(" \n") == std::string_view::npos;
        return isField && text.starts_with(prefix) ? takeLine(text).substr(prefix.size()) : "";
    }

    [[noreturn]] void throwDamaged() const {
        throw InputError(Tr::tr("this file of WordNet is damaged, or does not belong with its index"),
                         m_file.fileName());
    }

private:
    QFile m_file;
    std::string_view m_text;
};

namespace {

class WordNetFields {
public:
    WordNetFields(std::string_view line, const WordNetFile& file) : m_line(line), m_file(file) {}

    std::string_view next() {
        const std::string_view field = m_line.substr(0, m_line.find(' '));
        m_line.remove_prefix(std::min(field.size() + 1, m_line.size()));
        return field;
    }

    std::uint32_t number(int base = 10) {
        const std::string_view field = next();
        std::uint32_t value = 0;
        if (std::from_chars(field.begin(), field.end(), value, base).ec != std::errc())
            m_file.throwDamaged();
        return value;
    }

    /// The number of items that follow.
    std::uint32_t count(int base = 10) {
        const std::uint32_t items = number(base);
        if (items > m_line.size())
            m_file.throwDamaged();
        return items;
    }

private:
    std::string_view m_line;
    const WordNetFile& m_file;
};

/// The files name a part of speech by a letter, and the sense keys by a digit.
PartOfSpeech partOfSpeechOf(std::string_view code) {
    if (code == "n" || code == "1")
        return PartOfSpeech::Noun;
    if (code == "v" || code == "2")
        return PartOfSpeech::Verb;
    return code == "r" || code == "4" ? PartOfSpeech::Adverb : PartOfSpeech::Adjective;
}

struct Inflection {
    PartOfSpeech partOfSpeech;
    std::string_view ending;
    std::string_view baseEnding;
};

constexpr auto regularInflections = [] {
    using enum PartOfSpeech;
    return std::to_array<Inflection>({{Noun, "s", ""},
                                      {Noun, "ses", "s"},
                                      {Noun, "xes", "x"},
                                      {Noun, "zes", "z"},
                                      {Noun, "ches", "ch"},
                                      {Noun, "shes", "sh"},
                                      {Noun, "men", "man"},
                                      {Noun, "ies", "y"},
                                      {Verb, "s", ""},
                                      {Verb, "ies", "y"},
                                      {Verb, "es", ""},
                                      {Verb, "ed", "e"},
                                      {Verb, "ed", ""},
                                      {Verb, "ing", "e"},
                                      {Verb, "ing", ""},
                                      {Adjective, "er", ""},
                                      {Adjective, "est", ""},
                                      {Adjective, "er", "e"},
                                      {Adjective, "est", "e"}});
}();

void addNewForm(std::vector<std::string>& forms, std::string_view form) {
    if (std::ranges::find(forms, form) == forms.end())
        forms.emplace_back(form);
}

std::string twoDigits(int number) {
    return (number < 10 ? "0" : "") + std::to_string(number);
}

/// What follows "lemma%1" in a sense key: ":06:01::", or with a satellite's head ":00:00:chromatic:00".
std::string senseKeyEnding(const WordNet& wordNet, std::string_view lemma, SynsetId id) {
    const Synset synset = wordNet.synset(id);
    const auto word = std::ranges::find(synset.lemmas, lemma);
    if (word == synset.lemmas.end())
        return {};
    std::string key = ':' + twoDigits(static_cast<int>(synset.topic)) + ':' +
                      twoDigits(synset.lexicalIds[word - synset.lemmas.begin()]) + ':';
    const auto similar = std::ranges::find(synset.pointers, "&", &Synset::Pointer::symbol);
    if (!synset.isSatellite || similar == synset.pointers.end())
        return key + ':';
    const Synset head = wordNet.synset(similar->target);
    return key + head.lemmas.at(0) + ':' + twoDigits(head.lexicalIds.at(0));
}

/// Only cntlist keeps a head's syntactic marker, as in "preceding(a)".
std::string withoutMarker(std::string_view key) {
    std::string plain(key);
    if (const std::size_t opening = plain.find('('); opening != std::string::npos)
        plain.erase(opening, plain.find(')', opening) - opening + 1);
    return plain;
}

} // namespace

struct WordNet::Files {
    struct Part {
        WordNetFile index;
        WordNetFile data;
        WordNetFile exceptions;
    };
    std::array<Part, allPartsOfSpeech.size()> parts;
    WordNetFile counts;

    Part& of(PartOfSpeech partOfSpeech) { return parts[static_cast<std::size_t>(partOfSpeech)]; }
};

bool WordNet::isInstalled() {
    return QFile::exists(defaultFolder() + "/data.noun");
}

QString WordNet::defaultFolder() {
    const QString chosen = qEnvironmentVariable("WNSEARCHDIR");
    return chosen.isEmpty() ? QStringLiteral("/usr/share/wordnet") : chosen;
}

WordNet::WordNet(const QString& folder) : m_files(std::make_unique<Files>()) {
    constexpr std::array names{"noun", "verb", "adj", "adv"};
    for (std::size_t part = 0; part < names.size(); ++part) {
        const QString name = names[part];
        m_files->parts[part].index.open(folder, "index." + name);
        m_files->parts[part].data.open(folder, "data." + name);
        m_files->parts[part].exceptions.open(folder, name + ".exc");
    }
    m_files->counts.open(folder, "cntlist.rev");
}

WordNet::~WordNet() = default;

std::vector<Sense> WordNet::senses(std::string_view lemma, PartOfSpeech partOfSpeech) const {
    const WordNetFile& index = m_files->of(partOfSpeech).index;
    const std::string_view entry = index.entry(lemma);
    if (entry.empty())
        return {};
    WordNetFields fields(entry, index);
    fields.next();
    std::vector<Sense> all(fields.count());
    for (std::uint32_t skipped = fields.count() + 2; skipped > 0; --skipped)
        fields.next();
    for (Sense& sense : all)
        sense.synset = {partOfSpeech, fields.number()};

    // By sense key: the sense numbers in cntlist are those of an earlier WordNet.
    std::map<std::string, int> counts;
    const std::string prefix = std::string(lemma) + '%';
    for (std::string_view text = m_files->counts.seek(prefix); text.starts_with(prefix);) {
        WordNetFields counted(takeLine(text).substr(prefix.size()), m_files->counts);
        const std::string_view key = counted.next();
        counted.next();
        if (!key.empty() && partOfSpeechOf(key.substr(0, 1)) == partOfSpeech)
            counts[withoutMarker(key.substr(1))] = static_cast<int>(counted.number());
    }
    for (auto sense = all.begin(); sense != all.end() && !counts.empty(); ++sense)
        if (const auto counted = counts.extract(senseKeyEnding(*this, lemma, sense->synset)))
            sense->count = counted.mapped();
    return all;
}

Synset WordNet::synset(SynsetId id) const {
    const WordNetFile& data = m_files->of(id.partOfSpeech).data;
    std::string_view text = data.from(id.offset);
    const std::string_view line = takeLine(text);
    WordNetFields fields(line, data);
    if (fields.number() != id.offset)
        data.throwDamaged();
    Synset synset{static_cast<Topic>(fields.number()), fields.next() == "s"};
    synset.lemmas.resize(fields.count(16));
    for (std::string& lemma : synset.lemmas) {
        const std::string_view written = fields.next();
        lemma = lowerCase(written.substr(0, written.find('(')));
        synset.lexicalIds.push_back(static_cast<int>(fields.number(16)));
    }
    synset.pointers.resize(fields.count());
    for (Synset::Pointer& pointer : synset.pointers) {
        pointer.symbol = fields.next();
        pointer.target.offset = fields.number();
        pointer.target.partOfSpeech = partOfSpeechOf(fields.next());
        const std::uint32_t words = fields.number(16);
        pointer.sourceWord = static_cast<int>(words >> 8);
        pointer.targetWord = static_cast<int>(words & 0xff);
    }
    synset.verbFrames.resize(id.partOfSpeech == PartOfSpeech::Verb ? fields.count() : 0);
    for (int& frame : synset.verbFrames) {
        fields.next();
        frame = static_cast<int>(fields.number());
        fields.next();
    }
    const std::string_view gloss = line.substr(line.find('|') + 1);
    synset.definition = trimmed(gloss.substr(0, gloss.find("; \"")));
    return synset;
}

std::optional<SynsetId> WordNet::locate(SynsetId id) const {
    constexpr std::size_t furthest = 32; // Less than the shortest line.
    const std::string_view near = m_files->of(id.partOfSpeech).data.from(id.offset - 1).substr(0, furthest);
    const std::size_t shift = near.find('\n');
    if (shift == std::string_view::npos || shift + 1 == near.size() || !isAsciiDigit(near[shift + 1]))
        return std::nullopt;
    return SynsetId{id.partOfSpeech, id.offset + static_cast<std::uint32_t>(shift)};
}

std::vector<std::string> WordNet::baseForms(std::string_view word, PartOfSpeech partOfSpeech) const {
    const Files::Part& files = m_files->of(partOfSpeech);
    std::vector<std::string> forms;
    const auto offer = [&](std::string_view form) {
        if (!files.index.entry(form).empty())
            addNewForm(forms, form);
    };
    offer(word);
    const std::string_view exceptions = files.exceptions.entry(word);
    WordNetFields irregular(exceptions, files.exceptions);
    for (std::string_view form; !(form = irregular.next()).empty();)
        offer(form);
    const bool isRegular = exceptions.empty() && !word.ends_with("ss");
    for (const auto& [part, ending, baseEnding] : regularInflections)
        if (isRegular && part == partOfSpeech && word.size() > ending.size() + 1 && word.ends_with(ending))
            offer(std::string(word.substr(0, word.size() - ending.size())).append(baseEnding));
    return forms;
}

std::vector<std::string> WordNet::baseForms(std::string_view word) const {
    std::vector<std::string> forms;
    for (const PartOfSpeech partOfSpeech : allPartsOfSpeech)
        for (const std::string& form : baseForms(word, partOfSpeech))
            addNewForm(forms, form);
    return forms;
}

} // namespace subsume
