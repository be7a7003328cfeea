#include "core/models/parser/parser_lexicon.h"

#include "core/annotation/inflection.h"
#include "core/models/runtime/model_files.h"
#include "core/support/messages.h"

#include <QFile>

#include <algorithm>
#include <charconv>

namespace subsume::parser {
namespace {

std::string keyOf(std::string_view table, std::string_view key) {
    return std::string(table).append(1, '\t').append(key);
}

/// The part of speech as which the word's features show it to be inflected; 0 if it is not.
char inflectedPart(const Word& word) {
    if (word.pos == "NOUN")
        return word.feature("Number") == "Plur" ? 'n' : '\0';
    if (word.pos == "ADJ" || word.pos == "ADV")
        return word.feature("Degree") == "Cmp" || word.feature("Degree") == "Sup" ? 'a' : '\0';
    const bool isThirdSingular = word.feature("Person") == "3" && word.feature("Number") == "Sing";
    const bool isBare =
        word.feature("VerbForm") == "Inf" || word.feature("Mood") == "Imp" ||
        (word.feature("VerbForm") == "Fin" && word.feature("Tense") == "Pres" && !isThirdSingular);
    return word.pos == "VERB" && !isBare ? 'v' : '\0';
}

} // namespace

Lexicon::Lexicon(const QString& file) {
    QFile input(file);
    if (!input.open(QIODevice::ReadOnly))
        throw damagedModel(input.errorString(), file);
    m_text = input.readAll();
    m_rows.reserve(m_text.count('\n'));
    int number = 1;
    for (std::string_view rest(m_text.constData(), m_text.size()); !rest.empty(); ++number) {
        const std::string_view line = takeLine(rest);
        const std::size_t endOfKey = line.find('\t', line.find('\t') + 1);
        if (endOfKey == std::string_view::npos)
            throw damagedModel(Tr::tr("this row has too few fields"), file, number);
        m_rows.emplace(line.substr(0, endOfKey), line.substr(endOfKey + 1));
    }
}

std::vector<std::string_view> Lexicon::row(std::string_view table, std::string_view key) const {
    std::vector<std::string_view> fields;
    if (const auto found = m_rows.find(keyOf(table, key)); found != m_rows.end())
        splitTrimmed(found->second, '\t', fields);
    return fields;
}

bool Lexicon::has(std::string_view table, std::string_view key) const {
    return m_rows.contains(keyOf(table, key));
}

int Lexicon::frequency(std::string_view lemma, char part) const {
    int count = 0;
    for (const std::string_view field : row("lemma", lemma))
        if (field.starts_with(part))
            std::from_chars(field.data() + 1, field.data() + field.size(), count);
    return count;
}

std::vector<Lexicon::Lemma> Lexicon::inflectedFrom(std::string_view form) const {
    using enum english::Inflection::Ending;
    std::vector<Lemma> lemmas;
    for (const std::string_view field : row("irregular", form))
        if (field.size() > 1)
            lemmas.push_back({std::string(field.substr(1)), field.front()});
    for (const auto& [lemma, ending] : english::inflectionsOf(form))
        for (const char part : std::string_view(ending == S ? "nv" : ending == Degree ? "a" : "v"))
            if (frequency(lemma, part) > 0)
                lemmas.push_back({lemma, part});
    std::ranges::stable_sort(lemmas, std::greater(),
                             [&](const Lemma& lemma) { return frequency(lemma.text, lemma.part); });
    return lemmas;
}

std::string_view Lexicon::numberIfNoun(std::string_view form) const {
    if (has("plural-only", form))
        return "Number=Ptan";
    const bool isPlural = form.size() > 3 && form.ends_with('s') && !form.ends_with("ss") &&
                          !form.ends_with("us") && !form.ends_with("is") && !isAsciiDigit(form.front()) &&
                          frequency(form, 'n') == 0;
    return isPlural ? "Number=Plur" : "";
}

std::string Lexicon::lemmaOf(const Word& word, std::string_view written) const {
    if (word.pos == "PROPN" || !word.isAlphanumeric())
        return std::string(written);
    if (word.feature("Poss") == "Yes" && word.form == "her")
        return word.form;
    // The "are" of "there are" is a verb, and has the auxiliary's lemma.
    if (const auto listed =
            row("tagged", word.form + ' ' + (word.pos == "VERB" && word.form.size() > 1 ? "AUX" : word.pos));
        !listed.empty())
        return std::string(listed.front());
    const char part = inflectedPart(word);
    if (part == '\0')
        return word.form;
    const std::vector<Lemma> known = inflectedFrom(word.form);
    if (const auto found = std::ranges::find(known, part, &Lemma::part); found != known.end())
        return found->text;
    const std::vector<english::Inflection> guesses = english::inflectionsOf(word.form);
    return guesses.empty() || frequency(word.form, part) > 0 ? word.form : guesses.front().lemma;
}

} // namespace subsume::parser
