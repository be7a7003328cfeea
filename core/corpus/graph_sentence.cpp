#include "core/corpus/graph_sentence.h"

#include "core/amr/metadata.h"
#include "core/support/strings.h"

namespace subsume {

std::string sentenceKey(std::string_view sentence) {
    QString key = toQString(sentence).toLower().normalized(QString::NormalizationForm_KC);
    key.removeIf([](QChar c) {
        return c.isSpace() || c.category() == QChar::Other_Format || QStringView(u"\"'`“”‘’").contains(c);
    });
    return key.toStdString();
}

bool sameSentence(std::string_view left, std::string_view right) {
    return left == right || sentenceKey(left) == sentenceKey(right);
}

bool isGraphOutdated(const Statement& statement) {
    if (statement.penman.empty() || statement.sentence.empty())
        return false;
    const std::string_view madeFor = amr::metadataValue(statement.comments, "snt").value_or("");
    return !madeFor.empty() && !sameSentence(madeFor, statement.sentence);
}

std::string commentsForSentence(std::string_view comments, std::string_view sentence) {
    if (amr::metadataValue(comments, "snt").value_or("") == sentence)
        return std::string(comments);
    // The first ::snt counts, so one that shares its line with other keys can stay.
    std::string_view rest = comments;
    const std::string_view first = takeLine(rest);
    const bool isOnlySentence = amr::metadataValue(first, "snt") && amr::readMetadata(first).size() == 1;
    return amr::metadataLine("snt", sentence).append(isOnlySentence ? rest : comments);
}

} // namespace subsume
