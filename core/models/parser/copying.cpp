#include "core/models/parser/copying.h"

#include "core/models/parser/graph_words.h"
#include "core/support/edit_distance.h"
#include "core/support/strings.h"

#include <QRegularExpression>

#include <algorithm>

namespace subsume {
namespace {

QStringList allMatches(const QRegularExpression& pattern, const QString& text) {
    QStringList found;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(text))
        found << match.captured();
    return found;
}

const QRegularExpression& letterRun() {
    static const QRegularExpression pattern(R"([\p{L}\p{M}]+)");
    return pattern;
}

QString standInFor(const QString& word) {
    static const QRegularExpression notPlain("[^A-Za-z]");
    QString plain = word.normalized(QString::NormalizationForm_KD).remove(notPlain).toLower();
    if (plain.size() < 4)
        plain.prepend("zor");
    if (!word.front().isLower())
        plain.front() = plain.front().toUpper();
    return plain;
}

/// Removes and returns the candidate nearest to `word`, if at least half of it is the same.
QString takeNearest(QStringList& candidates, const QString& word) {
    const auto distance = [&](const QString& other) {
        return static_cast<qsizetype>(editDistance(word.toLower(), other.toLower()));
    };
    const auto nearest = std::ranges::min_element(candidates, {}, distance);
    if (nearest == candidates.end() || 2 * distance(*nearest) > std::max(word.size(), nearest->size()))
        return {};
    return candidates.takeAt(nearest - candidates.begin());
}

bool isDemonymOf(const QString& place, const QString& word) {
    static const QRegularExpression ending("^(i?a?ns?|is?|ese|ish)$");
    return word.startsWith(place) && word.mid(place.size()).contains(ending);
}

} // namespace

SpellableSentence SpellableSentence::of(const QString& sentence, const WordTest& canSpell) {
    SpellableSentence plain;
    qsizetype from = 0;
    for (const QRegularExpressionMatch& match : letterRun().globalMatch(sentence)) {
        const QString word = match.captured();
        if (isAscii(word.toStdString()) || canSpell(word))
            continue;
        auto known = std::ranges::find(plain.standIns, word, &std::pair<QString, QString>::second);
        if (known == plain.standIns.end()) {
            const QString base = standInFor(word);
            QString standIn = base;
            const auto overlaps = [&](const auto& other) {
                return other.first.compare(standIn, Qt::CaseInsensitive) == 0;
            };
            for (int turn = 0; sentence.contains(standIn, Qt::CaseInsensitive) ||
                               std::ranges::any_of(plain.standIns, overlaps);
                 ++turn)
                standIn = base + QString(1 + turn / 26, QChar(u'a' + turn % 26));
            known = plain.standIns.emplace(known, standIn, word);
        }
        plain.text += sentence.mid(from, match.capturedStart() - from) + known->first;
        from = match.capturedEnd();
    }
    plain.text += sentence.mid(from);
    return plain;
}

void SpellableSentence::restore(QStringList& words) const {
    for (const auto& [standIn, original] : standIns)
        words.replaceInStrings(QRegularExpression(R"((?<![\p{L}:<]))" + standIn + R"((?!\p{L}))",
                                                  QRegularExpression::CaseInsensitiveOption),
                               original);
}

std::vector<std::pair<QString, QString>> mendCopies(QStringList& words, const QString& sentence,
                                                    const WordTest& isFamiliar) {
    static const QRegularExpression namePattern(R"(\p{Lu}[\p{L}\p{M}\d]*(-[\p{L}\p{M}\d]+)*)");
    // A number before "million", or in a date or time, is rightly written another way.
    static const QRegularExpression numberPattern(
        R"((?<![\d:/.,-])\d[\d,]*+(\.\d+)?+(?![:/-]\d|\s*(hundred|thousand|[mb]illion|trillion|[mb]n?\b)))",
        QRegularExpression::CaseInsensitiveOption);
    QStringList unusedNames = allMatches(namePattern, sentence);
    unusedNames.removeIf([&](const QString& name) { return words.contains(name, Qt::CaseInsensitive); });
    QStringList numbers = allMatches(numberPattern, sentence);
    std::ranges::transform(numbers, numbers.begin(), plainNumber);
    QStringList unusedNumbers = numbers;
    for (const QString& word : words)
        unusedNumbers.removeAll(plainNumber(word));

    const QStringList known = allMatches(letterRun(), sentence) + allMatches(namePattern, sentence);
    std::vector<std::pair<QString, QString>> repairs;
    QString head;
    for (QString& word : words) {
        QString copied;
        if (isStructureWord(word))
            head = word;
        else if (head == "<name>" && !known.contains(word) && !isFamiliar(word) &&
                 !(sentence.contains(word) && allMatches(letterRun(), word) != QStringList(word)))
            copied = takeNearest(unusedNames, word);
        else if (const QString number = plainNumber(word); number.size() > 1 && !numbers.contains(number))
            copied = takeNearest(unusedNumbers, number);
        if (copied.isEmpty() || isDemonymOf(word, copied))
            continue;
        repairs.emplace_back(std::exchange(word, copied), copied);
    }
    return repairs;
}

bool mendLostNegation(QStringList& words, const QString& sentence) {
    static const QRegularExpression opening(
        R"(^(there (is|are|was|were) )?no (?!matter|doubt|longer|more|less)\p{L})",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression denial("^(:polarity|no|no-one|nobody|none|nothing)$");
    if (words.isEmpty() || !sentence.contains(opening) || words.indexOf(denial) >= 0)
        return false;
    const qsizetype afterTop = std::ranges::find_if(words, isStructureWord) - words.begin();
    words.insert(afterTop, "-");
    words.insert(afterTop, ":polarity");
    return true;
}

} // namespace subsume
