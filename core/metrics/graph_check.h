#pragma once

#include "core/amr/graph.h"
#include "core/models/parser/corpus_parsing.h"

#include <QStringList>

namespace subsume {

class WordNet;

/// What the user should check in a parser's graph. These are hints from spelling, not errors.
struct GraphCheck {
    std::vector<Span> wordsWithoutNode; ///< Content words and negations, in the sentence.
    std::vector<int> nodesWithoutWord;
    bool isEnglish = true;

    /// Without `wordNet`, irregular forms are flagged too, and only another script counts as not English.
    /// `comments` may hold the graph's anchors.
    static GraphCheck of(const amr::Graph& graph, std::string_view sentence, const WordNet* wordNet,
                         std::string_view comments = {});

    [[nodiscard]] QStringList remarks(const amr::Graph& graph, std::string_view sentence) const;
};

bool looksEnglish(std::string_view sentence, const WordNet* wordNet);
QString notEnglishWarning();

/// How many graphs a run over a corpus made and repaired, and how many sentences were not English.
Problems describeParsing(std::span<const MissingGraph> parsed, const QString& parser, const QString& corpus,
                         const WordNet* wordNet);

} // namespace subsume
