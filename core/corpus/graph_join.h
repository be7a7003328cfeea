#pragma once

#include "core/corpus/corpus.h"

namespace subsume {

/// Gives each pair of a table its graphs from two PENMAN files. Where the files have `::snt` lines
/// a graph only ever goes to a pair with that sentence; without them the counts must be equal.
void joinGraphFiles(Corpus& corpus, const BySide<QString>& files, Problems& problems, const Work& work = {});

/// Makes pairs from two PENMAN files alone, by position.
Corpus pairGraphFiles(const BySide<QString>& files, Problems& problems, const Work& work = {});

} // namespace subsume
