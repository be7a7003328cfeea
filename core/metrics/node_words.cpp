#include "core/metrics/node_words.h"

#include "core/amr/metadata.h"
#include "core/lexicon/wordnet.h"
#include "core/metrics/node_vectors.h"
#include "core/support/strings.h"
#include "core/text/words.h"

#include <algorithm>
#include <map>

namespace subsume {
namespace {

using WordsByNode = std::vector<std::vector<Span>>;

/// Where each space-separated token stands in the sentence; length 0 if it does not.
std::vector<Span> locateTokens(std::string_view tokens, std::string_view sentence) {
    constexpr std::size_t searchWindow = 200;
    std::vector<Span> spans;
    std::size_t from = 0;
    while (!(tokens = trimmed(tokens)).empty()) {
        std::string_view token = tokens.substr(0, tokens.find(' '));
        tokens.remove_prefix(token.size());
        const std::string_view ahead = sentence.substr(from, token.size() + searchWindow);
        // The ISI tokenizer writes a split hyphen as @-@.
        if (token.size() == 3 && token.front() == '@' && ahead.find(token) == std::string_view::npos)
            token = token.substr(1, 1);
        const std::size_t found = ahead.find(token);
        spans.push_back(
            found == std::string_view::npos ? Span() : Span::of(ahead.substr(found, token.size()), sentence));
        from = std::max<std::size_t>(from, spans.back().end());
    }
    return spans;
}

WordsByNode wordsByMarkers(const amr::Graph& graph, std::string_view sentence, std::string_view comments) {
    const std::vector<Span> tokens =
        locateTokens(amr::metadataValue(comments, "tok").value_or(sentence), sentence);
    WordsByNode words(graph.nodes.size());
    for (std::size_t node = 0; node < words.size(); ++node)
        for (const int token : graph.nodes[node].words)
            if (token < std::ssize(tokens) && tokens[token].length > 0)
                words[node].push_back(tokens[token]);
    return words;
}

} // namespace

std::vector<std::string> possibleLemmas(const std::string& word) {
    static const std::map<std::string_view, std::string_view> irregular{
        {"no", "not"},         {"never", "not"},    {"t", "not"},        {"nobody", "not"},
        {"nothing", "not"},    {"without", "not"},  {"me", "i"},         {"my", "i"},
        {"him", "he"},         {"his", "he"},       {"her", "she"},      {"us", "we"},
        {"our", "we"},         {"them", "they"},    {"their", "they"},   {"your", "you"},
        {"its", "it"},         {"one", "1"},        {"two", "2"},        {"three", "3"},
        {"four", "4"},         {"five", "5"},       {"six", "6"},        {"seven", "7"},
        {"eight", "8"},        {"nine", "9"},       {"ten", "10"},       {"people", "person"},
        {"children", "child"}, {"can", "possible"}, {"may", "possible"}, {"might", "possible"},
        {"must", "obligate"},  {"but", "contrast"}};
    static constexpr auto endings =
        std::to_array<std::pair<std::string_view, std::string_view>>({{"s", ""},
                                                                      {"es", ""},
                                                                      {"ies", "y"},
                                                                      {"ed", ""},
                                                                      {"ed", "e"},
                                                                      {"ied", "y"},
                                                                      {"ing", ""},
                                                                      {"ing", "e"},
                                                                      {"ying", "ie"},
                                                                      {"men", "man"},
                                                                      {"ly", ""},
                                                                      {"ily", "y"},
                                                                      {"er", ""},
                                                                      {"er", "e"},
                                                                      {"est", ""},
                                                                      {"ion", ""},
                                                                      {"ion", "e"},
                                                                      {"ation", "e"},
                                                                      {"ment", ""}});
    std::vector<std::string> lemmas{word};
    if (const auto known = irregular.find(word); known != irregular.end())
        lemmas.emplace_back(known->second);
    for (const auto& [ending, replacement] : endings) {
        if (!word.ends_with(ending))
            continue;
        const std::string stem = word.substr(0, word.size() - ending.size());
        if (stem.size() + replacement.size() >= 2)
            lemmas.push_back(stem + std::string(replacement));
        if (stem.size() > 2 && replacement.empty() && stem.back() == stem[stem.size() - 2])
            lemmas.push_back(stem.substr(0, stem.size() - 1));
    }
    return lemmas;
}

namespace {

WordsByNode wordsByLemma(const amr::Graph& graph, std::string_view sentence, const WordNet* wordNet) {
    const std::vector<std::string_view> tokens = splitTokens(sentence);
    std::multimap<std::string, std::size_t, std::less<>> tokensOfLemma;
    for (std::size_t token = 0; token < tokens.size(); ++token)
        for (std::string& lemma : possibleLemmas(lowerCase(tokens[token])))
            tokensOfLemma.emplace(std::move(lemma), token);
    // Second, so that "saw" stands for see-01 only if no other word does.
    for (std::size_t token = 0; wordNet != nullptr && token < tokens.size(); ++token)
        for (std::string& lemma : wordNet->baseForms(lowerCase(tokens[token])))
            tokensOfLemma.emplace(std::move(lemma), token);

    WordsByNode words(graph.nodes.size());
    std::vector<bool> taken(tokens.size());
    for (std::size_t node = 0; node < words.size(); ++node)
        for (const std::string_view lemma : wordsOfLabel(graph.nodes[node].label)) {
            const auto [first, last] = tokensOfLemma.equal_range(lemma);
            const auto free =
                std::find_if(first, last, [&](const auto& entry) { return !taken[entry.second]; });
            if (free == last)
                break; // Without "look", the "up" in the sentence is not that of look-up-05.
            taken[free->second] = true;
            words[node].push_back(Span::of(tokens[free->second], sentence));
        }
    return words;
}

} // namespace

WordsByNode wordsOfNodes(const amr::Graph& graph, std::string_view sentence, std::string_view comments,
                         const WordNet* wordNet) {
    const bool hasMarkers =
        std::ranges::any_of(graph.nodes, [](const amr::Node& node) { return !node.words.empty(); });
    return hasMarkers ? wordsByMarkers(graph, sentence, comments) : wordsByLemma(graph, sentence, wordNet);
}

} // namespace subsume
