#include "core/annotation/corrections.h"

#include "core/amr/metadata.h"
#include "core/support/strings.h"

#include <QStringList>
#include <QUrl>

namespace subsume {
namespace {

constexpr QStringView senseLetters = u"nvar";

QString sentenceChecksum(std::string_view sentence) {
    return QString::number(qChecksum(toQString(sentence).simplified().toUtf8()));
}

QString entryText(const char* kind, const QString& key, const QString& value = {}) {
    return kind + (u':' + QString::fromLatin1(QUrl::toPercentEncoding(key))) +
           (value.isEmpty() ? "" : u'=' + QString::fromLatin1(QUrl::toPercentEncoding(value)));
}

void readWordEntry(const QString& kind, int index, const QString& value, Corrections& corrections) {
    if (kind == "struck")
        corrections.struckWords.insert(index);
    else if (kind == "scope")
        corrections.inverseScopes[index] = value == "inverse";
    else if (kind == "antecedent")
        corrections.antecedents[index] = std::max(value.toInt(), 0) - 1;
}

} // namespace

Corrections Corrections::of(std::string_view comments, std::string_view sentence) {
    Corrections corrections;
    const std::optional<std::string_view> line = amr::metadataValue(comments, "corrections");
    if (!line)
        return corrections;
    const QStringList entries = toQString(*line).split(u' ', Qt::SkipEmptyParts);
    const bool isSameText = entries.contains(entryText("text", sentenceChecksum(sentence)));
    for (const QString& entry : entries) {
        const QString kind = entry.section(u':', 0, 0);
        const QString rest = entry.section(u':', 1);
        const QString key = QUrl::fromPercentEncoding(rest.section(u'=', 0, 0).toUtf8());
        const QString value = QUrl::fromPercentEncoding(rest.section(u'=', 1).toUtf8());
        if (kind == "refused")
            corrections.refused.insert(key.toStdString());
        else if (kind == "determiner" && !value.isEmpty())
            corrections.determiners[key.toStdString()] = value.toStdString();
        else if (kind == "tense" && (value == "past" || value == "present" || value == "future"))
            corrections.tenses[key.toStdString()] = value.toStdString();
        else if (kind == "sense" && value.mid(1).toInt() > 0 && senseLetters.contains(value.front()))
            corrections.senses[key.toStdString()] = {
                static_cast<PartOfSpeech>(senseLetters.indexOf(value.front())), value.mid(1).toInt() - 1};
        else if (isSameText && key.toInt() > 0)
            readWordEntry(kind, key.toInt() - 1, value, corrections);
    }
    return corrections;
}

std::string Corrections::writtenInto(std::string_view comments, std::string_view sentence) const {
    const auto counted = [](int index) { return QString::number(index + 1); };
    QStringList entries;
    for (const auto& [pronoun, antecedent] : antecedents)
        entries << entryText("antecedent", counted(pronoun), counted(antecedent));
    for (const auto& [clause, isInverse] : inverseScopes)
        entries << entryText("scope", counted(clause), isInverse ? "inverse" : "surface");
    for (const int word : struckWords)
        entries << entryText("struck", counted(word));
    if (!entries.isEmpty())
        entries.prepend(entryText("text", sentenceChecksum(sentence)));
    for (const auto& [variable, determiner] : determiners)
        entries << entryText("determiner", toQString(variable), toQString(determiner));
    for (const auto& [variable, tense] : tenses)
        entries << entryText("tense", toQString(variable), toQString(tense));
    for (const auto& [lemma, sense] : senses)
        entries << entryText("sense", toQString(lemma),
                             senseLetters[static_cast<int>(sense.partOfSpeech)] + counted(sense.rank));
    for (const std::string& rule : refused)
        entries << entryText("refused", toQString(rule));
    return amr::withoutMetadata(comments, {"corrections"}) +
           (entries.isEmpty() ? "" : amr::metadataLine("corrections", entries.join(u' ').toStdString()));
}

void Corrections::strike(Words& words) const {
    for (const int index : struckWords) {
        if (index >= std::ssize(words))
            break;
        Word& word = words[index];
        word.form = word.lemma = "_";
        word.features.clear();
        if (!word.pos.empty()) {
            word.pos = "PUNCT";
            word.relation = "punct";
        }
    }
}

} // namespace subsume
