// Tells the training recipe what the product will tell the networks, so that the two cannot differ.
// Usage: parser_input FOLDER, which holds tokenizer.json and lexicon.tsv. Each line read is a JSON object
// with a "text" and, if its words are given, their "spans" in bytes. Each line written describes one text.

#include "core/annotation/closed_words.h"
#include "core/annotation/splitting.h"
#include "core/models/parser/sentence_input.h"
#include "core/support/limits.h"
#include "core/support/problem.h"
#include "core/support/strings.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <iostream>

using namespace subsume;

namespace {

template <typename Number>
QJsonArray arrayOf(const std::vector<Number>& numbers) {
    QJsonArray array;
    for (const Number number : numbers)
        array << static_cast<int>(number);
    return array;
}

QString wordClass(const Word& word) {
    if (english::isNegation(word.form))
        return "negation";
    if (english::isOperator(word.form))
        return "operator";
    return english::isFunctionWord(word.form) || !word.isAlphanumeric() ? "function" : "content";
}

QJsonObject describe(const parser::SentenceInput& input, std::string_view text) {
    QJsonArray words;
    for (std::size_t index = 0; const Word& word : input.words) {
        const parser::WordCandidates& own = input.candidates[index++];
        QJsonArray candidates;
        for (const parser::Candidate& candidate : own.all)
            candidates << QJsonArray{toQString(candidate.label), toQString(candidate.rule),
                                     arrayOf(candidate.alsoCovers), candidate.count};
        words << QJsonObject{{"written", toQString(word.span.in(text))},
                             {"form", toQString(word.form)},
                             {"kind", wordClass(word)},
                             {"uses", own.uses},
                             {"candidates", candidates}};
    }
    return {{"words", words},
            {"sentences", input.words.empty() ? 0 : input.words.back().sentence + 1},
            {"pieces", arrayOf(input.pieces)},
            {"firsts", arrayOf(input.firstPieces)},
            {"lasts", arrayOf(input.lastPieces)},
            {"cases", arrayOf(input.cases)},
            {"touching", arrayOf(input.touching)}};
}

Words wordsOf(const QJsonDocument& request, std::string_view text) {
    if (!request["spans"].isArray())
        return splitWords(text);
    Words words;
    for (const auto entry : request["spans"].toArray()) {
        const Span span{entry[0].toInt(), entry[1].toInt()};
        words.push_back({span, formOf(span.in(text))});
    }
    return words;
}

} // namespace

int main(int count, char** arguments) try {
    if (count != 2)
        throw InputError("name one folder");
    const QString folder = QString::fromLocal8Bit(arguments[1]);
    const Tokenizer tokenizer(folder + "/tokenizer.json", limits::parsedSentenceTokens);
    const parser::Lexicon lexicon(folder + "/lexicon.tsv");
    for (std::string line; std::getline(std::cin, line);) {
        const QJsonDocument request = QJsonDocument::fromJson(QByteArray::fromStdString(line));
        const std::string text = request["text"].toString().toStdString();
        const Words words = wordsOf(request, text);
        const QJsonDocument answer(
            describe(parser::SentenceInput::of(words, text, tokenizer, lexicon), text));
        std::cout << answer.toJson(QJsonDocument::Compact).constData() << '\n';
    }
} catch (const InputError& error) {
    std::cerr << error.problem().toString().toStdString() << '\n';
    return 1;
}
