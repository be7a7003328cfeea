#include "core/annotation/anchors.h"

#include "core/amr/metadata.h"
#include "core/annotation/aligner.h"
#include "core/annotation/splitting.h"
#include "core/annotation/stored_syntax.h"
#include "core/support/strings.h"

#include <algorithm>
#include <charconv>
#include <utility>

namespace subsume {
namespace {

std::vector<std::string_view> partsOf(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    splitTrimmed(text, separator, parts);
    std::erase(parts, "");
    return parts;
}

/// Another tool's tokens, each as the words that it overlaps: none if the text lacks it.
std::vector<std::vector<int>> locateTokens(std::string_view tokens, WordRange words, std::string_view text) {
    constexpr std::size_t searchWindow = 200;
    std::vector<std::vector<int>> located;
    std::size_t from = 0;
    for (std::string_view token : partsOf(tokens, ' ')) {
        const std::string_view ahead = text.substr(from, token.size() + searchWindow);
        // The ISI tokenizer writes a split hyphen as @-@.
        if (token.size() == 3 && token.front() == '@' && ahead.find(token) == std::string_view::npos)
            token = token.substr(1, 1);
        std::vector<int>& own = located.emplace_back();
        const std::size_t found = ahead.find(token);
        if (found == std::string_view::npos)
            continue;
        const Span span = Span::of(ahead.substr(found, token.size()), text);
        const auto endOf = [](const Word& word) { return word.span.end(); };
        for (auto word = std::ranges::upper_bound(words, span.offset, {}, endOf);
             word != words.end() && word->span.offset < span.end(); ++word)
            own.push_back(static_cast<int>(word - words.begin()));
        from = span.end();
    }
    return located;
}

void addToken(Anchor& anchor, const std::vector<std::vector<int>>& located, int token) {
    if (token >= 0 && token < std::ssize(located))
        anchor.words.insert(anchor.words.end(), located[token].begin(), located[token].end());
}

/// A variable, or for a constant its variable and role: "d", "d:quant".
std::vector<std::string> keysOfNodes(const amr::Graph& graph) {
    std::vector<std::string> keys;
    keys.reserve(graph.nodes.size());
    for (const amr::Node& node : graph.nodes)
        keys.push_back(node.variable);
    for (const amr::Edge& edge : graph.edges)
        if (graph.nodes[edge.target].isConstant())
            keys[edge.target] = keys[edge.source] + ':' + edge.role;
    return keys;
}

/// Cover follows a parser's syntax, and must stop doing so once a concept or role has been edited.
std::string checksumOf(const amr::Graph& graph) {
    std::string all;
    for (const amr::Node& node : graph.nodes)
        all += node.label + ' ';
    for (const amr::Edge& edge : graph.edges)
        all += std::to_string(edge.source) + edge.role + std::to_string(edge.target) + ' ';
    return std::to_string(qChecksum(all));
}

/// None if the text or the graph is no longer the one that was parsed.
std::optional<Anchors> storedAnchors(const amr::Graph& graph, WordRange words, std::string_view text,
                                     std::string_view comments) {
    const std::vector<std::string_view> entries =
        partsOf(amr::metadataValue(comments, "anchors").value_or(""), ' ');
    if (entries.size() != graph.nodes.size() || entries.empty())
        return std::nullopt;
    const std::string_view tokens = amr::metadataValue(comments, "tok").value_or("");
    const auto letters = [](std::string_view spaced) { return toQString(spaced).simplified().remove(u' '); };
    if (letters(tokens) != letters(text))
        return std::nullopt;
    const std::vector<std::vector<int>> located = locateTokens(tokens, words, text);
    const std::vector<std::string> keys = keysOfNodes(graph);
    Anchors anchors;
    for (const std::string_view entry : entries) {
        const std::size_t sign = entry.find_last_of("=~");
        if (sign == std::string_view::npos || entry.substr(0, sign) != keys[anchors.size()])
            return std::nullopt;
        Anchor& anchor = anchors.emplace_back(Anchor{{}, entry[sign] == '~'});
        for (const std::string_view digits : partsOf(entry.substr(sign + 1), ',')) {
            int number = 0;
            std::from_chars(digits.data(), digits.data() + digits.size(), number);
            addToken(anchor, located, std::max(number, 0) - 1);
        }
    }
    return anchors;
}

std::optional<Anchors> markedAnchors(const amr::Graph& graph, WordRange words, std::string_view text,
                                     std::string_view comments) {
    if (std::ranges::all_of(graph.nodes, [](const amr::Node& node) { return node.words.empty(); }))
        return std::nullopt;
    const std::vector<std::vector<int>> located =
        locateTokens(amr::metadataValue(comments, "tok").value_or(text), words, text);
    Anchors anchors(graph.nodes.size());
    for (std::size_t node = 0; node < anchors.size(); ++node)
        for (const int token : graph.nodes[node].words)
            addToken(anchors[node], located, token);
    return anchors;
}

} // namespace

AnchoredText AnchoredText::of(const amr::Graph& graph, std::string_view text, std::string_view comments,
                              const WordNet* wordNet) {
    Words words = splitWords(text);
    std::optional<Anchors> anchors = storedAnchors(graph, words, text, comments);
    if (anchors && amr::metadataValue(comments, "checksum") == checksumOf(graph))
        readSyntax(amr::metadataValue(comments, "syntax").value_or(""), words);
    if (!anchors)
        anchors = markedAnchors(graph, words, text, comments);
    if (!anchors)
        anchors = alignGraph(graph, words, wordNet);
    return {std::move(words), std::move(*anchors)};
}

std::string anchorsLine(const amr::Graph& graph, const Anchors& anchors, WordRange words,
                        std::string_view text) {
    std::string line = "# ::anchors";
    for (std::size_t node = 0; const std::string& key : keysOfNodes(graph)) {
        const Anchor& anchor = anchors[node++];
        line.append(1, ' ').append(key).append(anchor.words.empty() ? "=" : "");
        for (char sign = anchor.isImplied ? '~' : '='; const int word : anchor.words)
            line.append(1, std::exchange(sign, ',')).append(std::to_string(word + 1));
    }
    // With its own tokens, the line still holds if words come to be split otherwise.
    std::string tokens;
    for (const Word& word : words)
        tokens.append(word.span.in(text)) += ' ';
    if (!words.empty() && !words.front().pos.empty()) {
        line +=
            " ::checksum " + checksumOf(graph) + amr::metadataLine("syntax", writtenSyntax(words)).substr(1);
        line.pop_back();
    }
    return line + amr::metadataLine("tok", tokens).substr(1);
}

} // namespace subsume
