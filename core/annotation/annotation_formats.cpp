#include "core/annotation/annotation_formats.h"

#include "core/annotation/node_grammar.h"
#include "core/support/strings.h"

#include <QJsonArray>

#include <set>

namespace subsume {
namespace {

QJsonValue textOrNull(const std::string& text) {
    return text.empty() ? QJsonValue() : toQString(text);
}

template <typename Indexes>
QJsonArray wordNumbers(const Indexes& words) {
    QJsonArray numbers;
    for (const int word : words)
        numbers << word + 1;
    return numbers;
}

QJsonArray wordsJson(WordRange words, std::string_view text) {
    QJsonArray rows;
    int bytes = 0;
    qsizetype points = 0;
    const auto pointsBefore = [&](int offset) {
        points += toQString(text.substr(bytes, offset - bytes)).toUcs4().size();
        bytes = offset;
        return points;
    };
    for (const Word& word : words) {
        QJsonObject features;
        for (const QString& feature : toQString(word.features).split(u'|', Qt::SkipEmptyParts))
            features[feature.section(u'=', 0, 0)] = feature.section(u'=', 1);
        rows << QJsonObject{{"text", toQString(word.span.in(text))},
                            {"start", pointsBefore(word.span.offset)},
                            {"end", pointsBefore(word.span.end())},
                            {"lemma", textOrNull(word.lemma)},
                            {"pos", textOrNull(word.pos)},
                            {"features", features},
                            {"head", word.pos.empty() ? QJsonValue() : word.head + 1},
                            {"relation", textOrNull(word.relation)}};
    }
    return rows;
}

/// A constant has no variable, so its words count among those of the node that it belongs to.
QJsonObject anchorsJson(const amr::Graph& graph, const Anchors& anchors) {
    std::vector<std::set<int>> words;
    for (const Anchor& anchor : anchors)
        words.emplace_back(anchor.words.begin(), anchor.words.end());
    for (const amr::Edge& edge : graph.edges)
        if (graph.nodes[edge.target].isConstant())
            words[edge.source].merge(words[edge.target]);
    QJsonObject object;
    for (std::size_t node = 0; node < words.size() && !graph.nodes[node].isConstant(); ++node)
        object[toQString(graph.nodes[node].variable)] = wordNumbers(words[node]);
    return object;
}

QJsonObject grammarJson(const amr::Graph& graph, const AnchoredText& annotated) {
    const std::vector<NodeGrammar> all = grammarOfNodes(graph, annotated);
    QJsonObject object;
    for (std::size_t node = 0; node < all.size() && !graph.nodes[node].isConstant(); ++node) {
        const NodeGrammar& grammar = all[node];
        object[toQString(graph.nodes[node].variable)] =
            QJsonObject{{"words", wordNumbers(annotated.anchors[node].words)},
                        {"determiner", textOrNull(grammar.determiner)},
                        {"number", textOrNull(grammar.number)},
                        {"tense", textOrNull(grammar.tense)},
                        {"aspect", textOrNull(grammar.aspect)},
                        {"voice", textOrNull(grammar.voice)},
                        {"preposition", textOrNull(grammar.preposition)},
                        {"guessed_type", grammar.isGuessedType}};
    }
    return object;
}

} // namespace

QJsonObject annotationJson(const amr::Graph* graph, const AnchoredText& annotated, std::string_view text) {
    return {{"words", wordsJson(annotated.words, text)},
            {"anchors", graph == nullptr ? QJsonObject() : anchorsJson(*graph, annotated.anchors)},
            {"grammar", graph == nullptr ? QJsonObject() : grammarJson(*graph, annotated)}};
}

std::string conllu(WordRange words, std::string_view text, std::string_view id) {
    std::string blocks;
    const auto addField = [&](std::string_view field) { blocks.append(field.empty() ? "_" : field) += '\t'; };
    for (const WordRange sentence : sentencesOf(words)) {
        const int first = static_cast<int>(sentence.data() - words.data());
        const int start = sentence.front().span.offset;
        blocks.append("# sent_id = ").append(id) += '-' + std::to_string(sentence.front().sentence + 1);
        blocks +=
            "\n# text = " +
            toQString(text.substr(start, sentence.back().span.end() - start)).simplified().toStdString() +
            '\n';
        for (int index = first; const Word& word : sentence) {
            addField(std::to_string(++index - first));
            addField(word.span.in(text));
            addField(word.lemma);
            addField(word.pos);
            addField({});
            addField(word.features);
            addField(word.pos.empty() ? "" : std::to_string(word.head < 0 ? 0 : word.head + 1 - first));
            addField(word.relation);
            addField({});
            blocks += index < std::ssize(words) && word.touches(words[index]) ? "SpaceAfter=No\n" : "_\n";
        }
        blocks += '\n';
    }
    return blocks;
}

} // namespace subsume
