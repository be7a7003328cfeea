#pragma once

#include "app/cli/command.h"
#include "core/corpus/corpus.h"
#include "core/lexicon/wordnet.h"
#include "core/models/parser/parser.h"

namespace subsume::cli {

void addParserOptions(Command& command);
std::shared_ptr<const Parser> chosenParser(const Command& command);
/// Null, with a note, if it is not installed.
std::unique_ptr<WordNet> wordNetForChecks(Command& command);

/// With --parse, gives a graph to every sentence that has none.
void parseIfAsked(Command& command, Corpus& corpus);

} // namespace subsume::cli
