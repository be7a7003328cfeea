#include "core/models/parser/corpus_parsing.h"

#include "core/corpus/graph_origin.h"
#include "core/support/messages.h"

namespace subsume {

std::vector<MissingGraph> missingGraphs(const Corpus& corpus) {
    std::vector<MissingGraph> missing;
    for (int pair = 0; pair < std::ssize(corpus.pairs); ++pair)
        for (const Side side : bothSides)
            if (const Statement& statement = corpus.pairs[pair][side];
                trimmed(statement.penman).empty() && !trimmed(statement.sentence).empty())
                missing.push_back({pair, side, statement.sentence});
    return missing;
}

void parseMissingGraphs(std::span<MissingGraph> missing, const Parser& parser, const Work& work) {
    std::vector<std::string_view> sentences;
    for (const MissingGraph& graph : missing)
        sentences.push_back(graph.sentence);
    for (std::size_t index = 0; Parse & parse : parser.parse(sentences, work))
        missing[index++].parse = std::move(parse);
}

Problems addParses(Corpus& corpus, std::span<const MissingGraph> parsed, const QString& parser) {
    Problems failures;
    CappedProblems capped(failures);
    for (const MissingGraph& graph : parsed) {
        Pair& pair = corpus.pairs[graph.pair];
        if (graph.parse.failure.isEmpty())
            pair[graph.side] = parsedStatement(graph.sentence, graph.parse, parser, *corpus.store);
        else
            capped.add({Severity::Error,
                        fill(Tr::tr("pair %1: %2 was not parsed: %3"), pair.id, inQuotes(graph.sentence),
                             graph.parse.failure),
                        corpus.name, 0, 0, graph.pair});
    }
    return failures;
}

Problems addParses(Dataset& dataset, std::span<const MissingGraph> parsed, const QString& parser) {
    Corpus current = dataset.current();
    Problems failures = addParses(current, parsed, parser);
    auto read = std::make_shared<Corpus>(*dataset.corpus);
    for (const MissingGraph& graph : parsed) {
        const Statement& statement = current.pairs[graph.pair][graph.side];
        if (graph.pair < std::ssize(read->pairs) &&
            read->pairs[graph.pair][graph.side] == dataset.pair(graph.pair)[graph.side])
            read->pairs[graph.pair][graph.side] = statement;
        if (dataset.edits.contains(graph.pair))
            dataset.edits[graph.pair][graph.side] = statement;
    }
    dataset.corpus = read;
    return failures;
}

Statement parsedStatement(std::string_view sentence, const Parse& parse, const QString& parser,
                          TextStore& store) {
    return {sentence, store.copy(parse.penman),
            store.copy(parserComments(sentence, parser, parse.repairs) + parse.anchors)};
}

} // namespace subsume
