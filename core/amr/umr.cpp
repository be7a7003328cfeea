#include "core/amr/umr.h"

#include "core/amr/lexer.h"
#include "core/amr/metadata.h"
#include "core/support/limits.h"
#include "core/support/strings.h"

#include <QRegularExpression>

#include <map>

namespace subsume::amr {
namespace {

bool isHeading(std::string_view line, std::string_view title) {
    return line.starts_with('#') && lowerCase(trimmed(line.substr(1, 60))).starts_with(title);
}

bool isUmr(std::string_view text) {
    // A block opens with its words and glosses, which are a few lines.
    for (int line = 0; line < 200 && !text.empty(); ++line)
        if (isHeading(trimmed(takeLine(text)), "sentence level graph"))
            return true;
    return false;
}

struct UmrBlock {
    std::size_t linesAbove = 0;
    std::size_t linesBelow = 0;
    std::string sentence;
    std::string words;
    std::string graph;
    std::map<std::string, std::string, std::less<>> markers; ///< By variable.
    bool hasGraph = false;

    /// "s1h: 3-4, 7-7" counts from 1, and has 0-0 or -1--1 for no word.
    void addAlignment(std::string_view line) {
        static const QRegularExpression range(R"((?<![-\d])([1-9]\d{0,3})-(\d{1,4}))");
        const std::size_t colon = std::min(line.find(':'), line.size());
        QStringList tokens;
        for (const QRegularExpressionMatch& match : range.globalMatch(toQString(line.substr(colon))))
            for (int word = match.captured(1).toInt();
                 word <= match.captured(2).toInt() && tokens.size() < limits::parsedSentenceTokens; ++word)
                tokens << QString::number(word - 1);
        if (!tokens.isEmpty())
            markers[std::string(trimmed(line.substr(0, colon)))] = "~e." + tokens.join(u',').toStdString();
    }

    [[nodiscard]] std::string markedGraph() {
        std::string marked;
        const char* copied = graph.data();
        Lexer lexer(graph);
        Token variable;
        Token previous;
        for (Token token; (token = lexer.next()).kind != TokenKind::End; previous = token) {
            if (previous.kind == TokenKind::Open)
                variable = token;
            if (const auto marker = markers.find(variable.text);
                previous.kind == TokenKind::Slash && token.marker.empty() && marker != markers.end()) {
                const char* end = token.text.data() + token.text.size();
                marked.append(std::exchange(copied, end), end).append(marker->second);
                markers.erase(marker);
            }
        }
        return marked + copied;
    }

    void writeTo(std::string& out) {
        out.append(linesAbove, '\n');
        if (!hasGraph)
            return;
        std::string comment = metadataLine("snt", sentence.empty() ? words : sentence);
        if (!words.empty()) {
            comment.pop_back();
            comment += metadataLine("tok", words).substr(1);
        }
        out.append(comment).append(markedGraph()).append(linesBelow, '\n');
    }
};

} // namespace

std::string withUmrAsPenman(std::string text) {
    if (!isUmr(text))
        return text;
    static const QRegularExpression opening(R"(^#\s*::\s*snt\d+\s*(.*))");
    enum class Section { Words, Graph, Alignment, Document } section = Section::Words;
    std::string out;
    UmrBlock block;
    for (std::string_view rest = text; !rest.empty();) {
        const std::string_view whole = takeLine(rest);
        const std::string_view line = trimmed(whole);
        const QRegularExpressionMatch start =
            opening.match(line.starts_with('#') ? toQString(line) : QString());
        const bool opensGraph = isHeading(line, "sentence level graph");
        if (block.hasGraph &&
            (start.hasMatch() || opensGraph || line.starts_with("#####") || isHeading(line, "meta-info"))) {
            std::exchange(block, {}).writeTo(out);
            section = Section::Words;
        }
        if (opensGraph) {
            section = Section::Graph;
            block.hasGraph = true;
            continue;
        }
        if (block.hasGraph && isHeading(line, "alignment"))
            section = Section::Alignment;
        else if (block.hasGraph && isHeading(line, "document level"))
            section = Section::Document;
        else if (start.hasMatch())
            block.sentence = start.captured(1).toStdString();
        else if (section == Section::Words && line.starts_with("Words:"))
            block.words = line.substr(line.find(':') + 1);
        else if (section == Section::Alignment)
            block.addAlignment(line);

        if (section == Section::Graph)
            block.graph.append(whole) += '\n';
        else
            ++(block.hasGraph ? block.linesBelow : block.linesAbove);
    }
    block.writeTo(out);
    return out;
}

} // namespace subsume::amr
