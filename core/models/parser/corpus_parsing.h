#pragma once

#include "core/corpus/dataset.h"
#include "core/models/parser/parser.h"

namespace subsume {

/// A side of a pair that has a sentence but no graph.
struct MissingGraph {
    int pair;
    Side side;
    std::string_view sentence;
    Parse parse = {};
};

/// In the order of the pairs.
std::vector<MissingGraph> missingGraphs(const Corpus& corpus);
void parseMissingGraphs(std::span<MissingGraph> missing, const Parser& parser, const Work& work = {});
/// Gives the pairs their parses, and returns the failures.
Problems addParses(Corpus& corpus, std::span<const MissingGraph> parsed, const QString& parser);
/// The same for pairs as they are now. An unedited pair stays unedited, so its imported scores still hold.
Problems addParses(Dataset& dataset, std::span<const MissingGraph> parsed, const QString& parser);

/// The sentence with its graph, whose text `store` keeps.
Statement parsedStatement(std::string_view sentence, const Parse& parse, const QString& parser,
                          TextStore& store);

} // namespace subsume
