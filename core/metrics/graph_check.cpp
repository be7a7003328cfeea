#include "core/metrics/graph_check.h"

#include "core/annotation/aligner.h"
#include "core/annotation/closed_words.h"
#include "core/annotation/guessed_grammar.h"
#include "core/annotation/splitting.h"
#include "core/lexicon/wordnet.h"
#include "core/support/messages.h"
#include "core/text/word_set.h"

#include <algorithm>
#include <cctype>

namespace subsume {
namespace {

bool needsNoWord(const amr::Graph& graph, int node) {
    static const WordSet concepts =
        wordSetOf("and or you amr-unknown possible obligate recommend cause contrast "
                  "resemble equal less + 1 no");
    const std::string& label = graph.nodes[node].label;
    const auto namesIt = [&](const amr::Edge& edge) {
        return (edge.source == node && edge.role == "name") || (edge.target == node && edge.role == "wiki");
    };
    return concepts.contains(amr::withoutSense(label)) || isStructuralConcept(label) ||
           std::ranges::any_of(graph.edges, namesIt);
}

/// Whether the splitter cut the word out of a run of letters, as it cuts "im" into "I" and "am".
bool isCutFromLetters(const Word& word, std::string_view text) {
    const auto isLetterAt = [&](int offset) {
        return offset >= 0 && offset < std::ssize(text) &&
               std::isalpha(static_cast<unsigned char>(text[offset])) != 0;
    };
    const auto isCutAt = [&](int offset) { return isLetterAt(offset - 1) && isLetterAt(offset); };
    return isCutAt(word.span.offset) || isCutAt(word.span.end());
}

bool looksEnglish(WordRange words, std::string_view text, const WordNet* wordNet) {
    int known = 0;
    int foreign = 0;
    for (const Word& word : words) {
        const QChar first = toQString(word.span.in(text)).front();
        if (!first.isLetter() || isCutFromLetters(word, text))
            continue;
        const bool isKnown = first.script() == QChar::Script_Latin &&
                             (wordNet == nullptr || needsNoNode(word) || english::isNegation(word.form) ||
                              english::isOperator(word.form) ||
                              (word.form.size() > 2 && !wordNet->baseForms(word.form).empty()));
        // An unknown word with a capital may be a name, in any language.
        known += static_cast<int>(isKnown);
        foreign += static_cast<int>(!isKnown && (!first.isUpper() || first.script() != QChar::Script_Latin));
    }
    return foreign < known || foreign == 0 || (foreign == 1 && known == 1);
}

QString quotedList(QStringList words) {
    words.removeDuplicates();
    return u'“' + words.join(u"”, “") + u'”';
}

} // namespace

GraphCheck GraphCheck::of(const amr::Graph& graph, std::string_view sentence, const WordNet* wordNet,
                          std::string_view comments) {
    const AnchoredText text = AnchoredText::of(graph, sentence, comments, wordNet);
    GraphCheck check{{}, {}, looksEnglish(text.words, sentence, wordNet)};
    for (int node = 0; node < std::ssize(text.anchors); ++node)
        if (text.anchors[node].words.empty() && !needsNoWord(graph, node))
            check.nodesWithoutWord.push_back(node);
    for (const int word : subsume::wordsWithoutNode(text))
        check.wordsWithoutNode.push_back(text.words[word].span);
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
    return looksEnglish(splitWords(sentence), sentence, wordNet);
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
