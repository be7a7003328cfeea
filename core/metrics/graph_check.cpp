#include "core/metrics/graph_check.h"

#include "core/lexicon/wordnet.h"
#include "core/metrics/node_vectors.h"
#include "core/metrics/node_words.h"
#include "core/support/messages.h"
#include "core/text/stop_words.h"
#include "core/text/word_set.h"
#include "core/text/words.h"

#include <algorithm>

namespace subsume {
namespace {

/// Words that AMR writes as a role, an abstract concept or nothing.
bool needsNoNode(std::string_view word) {
    static const WordSet words = wordSetOf(
        "can could may might must should ought need maybe perhaps because since while although though "
        "however unless either both whether yet up down out off over under near through across along around "
        "behind between during inside outside toward towards upon within against next front per via one ones "
        "don doesn didn isn aren wasn weren won hasn haven hadn couldn wouldn shouldn mustn ca wo get gets "
        "got getting going like let please named called");
    return isStopWord(word) || words.contains(word) || !toQString(word).front().isLetterOrNumber();
}

bool needsNoWord(const amr::Graph& graph, int node) {
    static const WordSet concepts =
        wordSetOf("person thing name and or you amr-unknown multi-sentence possible obligate recommend cause "
                  "contrast resemble equal more most less imperative expressive + 1 no");
    const std::string& label = graph.nodes[node].label;
    const auto namesIt = [&](const amr::Edge& edge) {
        return (edge.source == node && edge.role == "name") ||
               (edge.target == node && (edge.role == "month" || edge.role == "wiki"));
    };
    return concepts.contains(amr::withoutSense(label)) || label.ends_with("-91") ||
           label.ends_with("-entity") || label.ends_with("-quantity") ||
           std::ranges::any_of(graph.edges, namesIt);
}

/// The word, its lemmas, and the words that WordNet derives from them: "die" for "death".
std::vector<std::string> relatedLemmas(const std::string& word, const WordNet* wordNet) {
    std::vector<std::string> lemmas = possibleLemmas(word);
    if (isNegationWord(word) || word == "unless" || word.ends_with("less") || word.starts_with("un") ||
        word.starts_with("im"))
        lemmas.insert(lemmas.end(), {"not", word.substr(std::min<std::size_t>(2, word.size()))});
    if (wordNet == nullptr)
        return lemmas;
    for (const PartOfSpeech part : allPartsOfSpeech)
        for (const std::string& base : wordNet->baseForms(word, part)) {
            lemmas.push_back(base);
            for (const Sense& sense : wordNet->senses(base, part))
                for (const Synset::Pointer& pointer : wordNet->synset(sense.synset).pointers)
                    if (pointer.targetWord > 0 && (pointer.symbol == "+" || pointer.symbol == "\\"))
                        lemmas.push_back(wordNet->synset(pointer.target).lemmas.at(pointer.targetWord - 1));
        }
    return lemmas;
}

QString quotedList(QStringList words) {
    words.removeDuplicates();
    return u'“' + words.join(u"”, “") + u'”';
}

} // namespace

GraphCheck GraphCheck::of(const amr::Graph& graph, std::string_view sentence, const WordNet* wordNet) {
    GraphCheck check{{}, {}, looksEnglish(sentence, wordNet)};
    std::multimap<std::string, int, std::less<>> nodesOfWord;
    for (int node = 0; node < std::ssize(graph.nodes); ++node)
        for (const std::string_view word : wordsOfLabel(graph.nodes[node].label))
            for (const std::string_view piece : splitTokens(word))
                nodesOfWord.emplace(piece, node);

    std::vector<bool> hasWord(graph.nodes.size());
    for (const std::string_view token : splitTokens(sentence)) {
        const std::string word = lowerCase(token);
        bool hasNode = false;
        for (const std::string& lemma : relatedLemmas(word, wordNet))
            for (auto [match, last] = nodesOfWord.equal_range(lemma); match != last; ++match)
                hasWord[match->second] = hasNode = true;
        // Digits are regrouped, as in 1,200.
        for (int node = 0; isAsciiDigit(word.front()) && node < std::ssize(graph.nodes); ++node)
            if (graph.nodes[node].isConstant() && graph.nodes[node].label.find(word) != std::string::npos)
                hasWord[node] = hasNode = true;
        if (!hasNode && !needsNoNode(word))
            check.wordsWithoutNode.push_back(Span::of(token, sentence));
    }
    for (int node = 0; node < std::ssize(graph.nodes); ++node)
        if (!hasWord[node] && !needsNoWord(graph, node))
            check.nodesWithoutWord.push_back(node);
    return check;
}

QStringList GraphCheck::remarks(const amr::Graph& graph, std::string_view sentence) const {
    if (!isEnglish)
        return {notEnglishWarning()};
    QStringList words;
    for (const Span& word : wordsWithoutNode)
        words << toQString(word.in(sentence));
    QStringList nodes;
    for (const int node : nodesWithoutWord)
        nodes << (graph.nodes[node].label == "-" ? QStringLiteral(":polarity -")
                                                 : toQString(graph.written(graph.nodes[node])).remove(u'"'));
    QStringList all;
    if (!words.isEmpty())
        all << fill(Tr::tr("no node for %1"), quotedList(words));
    if (!nodes.isEmpty())
        all << fill(Tr::tr("no word for %1"), quotedList(nodes));
    return all;
}

bool looksEnglish(std::string_view sentence, const WordNet* wordNet) {
    int known = 0;
    int foreign = 0;
    for (const std::string_view token : splitTokens(sentence)) {
        const QChar first = toQString(token).front();
        const std::string word = lowerCase(token);
        if (!first.isLetter())
            continue;
        const bool isKnown = first.script() == QChar::Script_Latin &&
                             (wordNet == nullptr || needsNoNode(word) || isNegationWord(word) ||
                              word.ends_with("one") || word.ends_with("body") || word.ends_with("thing") ||
                              (word.size() > 2 && !wordNet->baseForms(word).empty()));
        // An unknown word with a capital may be a name, in any language.
        known += static_cast<int>(isKnown);
        foreign += static_cast<int>(!isKnown && (!first.isUpper() || first.script() != QChar::Script_Latin));
    }
    return foreign < known || foreign == 0 || (foreign == 1 && known == 1);
}

Problems describeParsing(std::span<const MissingGraph> parsed, const QString& parser, const QString& corpus,
                         const WordNet* wordNet) {
    const auto count = [&](auto test) { return std::ranges::count_if(parsed, test); };
    Problems remarks{{Severity::Note,
                      fill(Tr::tr("graphs made by %1: %2, of which repaired: %3"), parser,
                           count([](const MissingGraph& graph) { return !graph.parse.penman.empty(); }),
                           count([](const MissingGraph& graph) { return !graph.parse.repairs.isEmpty(); })),
                      corpus}};
    if (const auto foreign =
            count([&](const MissingGraph& graph) { return !looksEnglish(graph.sentence, wordNet); }))
        remarks.push_back(
            {Severity::Warning,
             fill(Tr::tr("%1 of %2 sentences: %3"), foreign, parsed.size(), notEnglishWarning()), corpus});
    return remarks;
}

QString notEnglishWarning() {
    return Tr::tr("this does not look like English, and the parser knows no other language");
}

} // namespace subsume
