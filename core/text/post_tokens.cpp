#include "core/text/post_tokens.h"

#include "core/support/strings.h"
#include "core/text/stemmer.h"

#include <QRegularExpression>

namespace subsume {

QString normalisedWord(const QString& word) {
    QString plain = word;
    plain.replace(QStringLiteral("\u09a4\u09cd\u200d"),
                  QStringLiteral("ৎ")); // Its spelling before Unicode 4.1.
    plain.remove(QChar(0x200c)).remove(QChar(0x200d)).remove(QChar(0xad)).replace(u'’', u'\'');
    plain = plain.normalized(QString::NormalizationForm_KC).toLower();
    plain.replace(QStringLiteral("\u0985\u09be"), QStringLiteral("আ"));
    for (QChar& letter : plain)
        if (letter.isDigit())
            letter = QChar(u'0' + letter.digitValue());
    return plain;
}

std::vector<PostToken> splitPost(std::string_view text) {
    // One group for each PostToken::Kind. A Bengali ending on a Latin word is a token of its own.
    static const QRegularExpression pattern(
        R"(((?:https?://|www\.|pic\.twitter\.com/)\S++))"
        R"(|((?<!\w)@\w++))"
        R"(|(#[\w\p{M}\x{200c}\x{200d}]++))"
        R"(|(\d++(?:[.,:\x{983}]\d++)*+))"
        R"(|([\x{980}-\x{9e3}\x{9f0}\x{9f1}][\x{980}-\x{9e3}\x{9f0}\x{9f1}\x{200c}\x{200d}]*+)"
        R"(|n['’]t\b|(?:(?!n['’]t\b|[\x{980}-\x{9ff}])[\p{L}\p{M}])++))"
        R"(|((?=\p{So})\X))"
        R"(|([^\s\x{200b}-\x{200f}\x{feff}]))",
        QRegularExpression::UseUnicodePropertiesOption | QRegularExpression::CaseInsensitiveOption);
    constexpr QChar visarga = u'ঃ';
    const QString whole = toQString(text);
    std::vector<PostToken> tokens;
    qsizetype letters = 0;
    std::size_t bytes = 0;
    const auto bytesUpTo = [&](qsizetype end) {
        bytes += QStringView(whole).mid(letters, end - letters).toUtf8().size();
        letters = end;
        return std::min(bytes, text.size());
    };
    const auto add = [&](PostToken::Kind kind, qsizetype first, qsizetype end) {
        const std::size_t start = bytesUpTo(first);
        QString form = normalisedWord(whole.mid(first, end - first));
        if (kind == PostToken::Kind::Mention || kind == PostToken::Kind::Hashtag)
            form.remove(0, 1);
        if (kind == PostToken::Kind::Number)
            form.remove(u',').replace(visarga, u':');
        tokens.push_back({kind, text.substr(start, bytesUpTo(end) - start), form.toStdString()});
    };
    for (const QRegularExpressionMatch& match : pattern.globalMatch(whole)) {
        const auto kind = static_cast<PostToken::Kind>(match.lastCapturedIndex() - 1);
        const qsizetype first = match.capturedStart();
        // At a word's end the visarga is typed for a colon, or for an abbreviation's stop.
        const bool endsInVisarga = kind == PostToken::Kind::Word && match.capturedView().endsWith(visarga);
        const qsizetype end = match.capturedEnd() - (endsInVisarga ? 1 : 0);
        const bool isFused = kind == PostToken::Kind::Word &&
                             match.capturedView().first(end - first).endsWith(u"না") &&
                             endsInFusedNa(normalisedWord(whole.mid(first, end - first)));
        if (end > first)
            add(kind, first, isFused ? end - 2 : end);
        if (isFused)
            add(kind, end - 2, end);
        if (endsInVisarga)
            add(PostToken::Kind::Punctuation, end, end + 1);
    }
    return tokens;
}

} // namespace subsume
