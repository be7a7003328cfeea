#pragma once

#include "core/models/parser/parser.h"

namespace subsume {

/// Builds a graph from the words that the built-in parser writes, which have no variables:
///
///     want-01 :ARG0 boy ) :polarity - :ARG1 go-02 :ARG0 <again> boy
///
/// Any words give a well-formed graph or a failure. docs/parser-training.md has the format.
Parse graphFromWords(const QStringList& words);

/// Whether a word is a role or a marker, rather than part of a concept or constant.
bool isStructureWord(const QString& word);
/// "1200" for "1,200."; empty if the word is no number.
QString plainNumber(const QString& word);

} // namespace subsume
