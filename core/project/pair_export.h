#pragma once

#include "core/evaluation/filter.h"

class QIODevice;

namespace subsume {

enum class PairFormat {
    Csv,
    JsonLines,
    Penman, ///< Each premise followed by its hypothesis.
};

/// Writes pairs as they are now, with their scores, tags, notes and the file's other columns.
/// CSV and JSON lines can be opened again as a corpus.
void exportPairs(QIODevice& out, PairFormat format, const Dataset& dataset, const PairList& pairs,
                 const ColumnSet& columns, const Work& work = {});

} // namespace subsume
