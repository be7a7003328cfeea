#pragma once

#include "core/models/parser/labelling.h"

namespace subsume::parser {

/// What rules do better than the network: spells out names and dates, puts times and ordinals in their
/// frames, finds each pronoun a node, and keeps every negation and number from merging with another.
Draft finishGraph(Draft draft, const TaggedSentence& sentence, const Lexicon& lexicon);

} // namespace subsume::parser
