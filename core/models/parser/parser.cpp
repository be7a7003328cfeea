#include "core/models/parser/parser.h"

#include "core/models/parser/command_parser.h"
#include "core/models/parser/neural_parser.h"
#include "core/support/limits.h"
#include "core/support/messages.h"

#include <algorithm>
#include <map>

namespace subsume {

std::shared_ptr<const Parser> Parser::make(const ParserChoice& choice) {
    if (choice.command.isEmpty())
        return std::make_shared<NeuralParser>(choice.folder);
    return std::make_shared<CommandParser>(choice.command, choice.seconds);
}

Parser::Parser(QString name, ResultCache cache, std::size_t blockSize)
    : m_name(std::move(name)), m_cache(std::move(cache)), m_blockSize(blockSize) {}

std::string Parser::prepared(std::string_view text) const {
    return toQString(text).normalized(QString::NormalizationForm_C).simplified().toStdString();
}

std::vector<Parse> Parser::parse(std::span<const std::string_view> sentences, const Work& work,
                                 Detail detail) const {
    std::vector<Parse> parses(sentences.size());
    std::map<std::string, std::vector<std::size_t>> placesOfLine;
    for (std::size_t place = 0; place < sentences.size(); ++place) {
        if (sentences[place].size() > limits::parsedSentenceBytes) {
            parses[place].failure =
                fill(Tr::tr("the text is longer than %1 bytes"), limits::parsedSentenceBytes);
            continue;
        }
        if (std::ranges::none_of(toQString(sentences[place]).toUcs4(),
                                 [](char32_t c) { return QChar::isLetterOrNumber(c); }))
            parses[place].failure = Tr::tr("the text has no words");
        else
            placesOfLine[prepared(sentences[place])].push_back(place);
    }

    std::size_t done = 0;
    for (auto next = placesOfLine.begin(); next != placesOfLine.end();) {
        work.throwIfStopped();
        std::vector<std::string> lines;
        auto first = next;
        for (; next != placesOfLine.end() && lines.size() < m_blockSize; ++next)
            lines.push_back(next->first);
        const auto compute = [&](std::span<const std::size_t> places) {
            std::vector<std::string> uncached;
            for (const std::size_t place : places)
                uncached.push_back(lines[place]);
            return write(uncached, work.share(done, lines.size(), placesOfLine.size()));
        };
        for (const QByteArray& output : m_cache.bytesFor(lines, compute)) {
            Parse parsed = read(output.toStdString(), first->first);
            if (detail == Detail::Graph)
                parsed.words.clear();
            for (const std::size_t place : first++->second)
                parses[place] = parsed;
        }
        work.report(done += lines.size(), placesOfLine.size());
    }
    return parses;
}

} // namespace subsume
