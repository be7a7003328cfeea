#pragma once

#include "core/corpus/dataset.h"
#include "core/evaluation/pair_lists.h"
#include "core/support/grid.h"

namespace subsume {

/// Pairs that have something in common.
struct Slice {
    QString name;
    PairList pairs = {};
};

/// Negation, numbers, names, coordination and re-entrancy in either graph, and the pair's length.
/// A pair with no graphs is judged by its English words, and has no re-entrancy.
std::vector<Slice> slicesByConstruction(const Dataset& dataset, const Work& work = {});

/// One for each tag, and one for the disputed pairs.
std::vector<Slice> slicesByTag(const Dataset& dataset);

/// One for each of the column's commonest values, or its quartiles if it holds many numbers.
std::vector<Slice> slicesByColumn(const ExtraColumn& column);

struct SliceTable {
    Grid grid;
    std::vector<Slice> slices; ///< Row by row, with only the pairs that are being evaluated.
};

/// Size, AUC and error rate for each slice and column, the first column's worst slice first.
SliceTable evaluateSlices(std::vector<Slice> slices, const std::vector<DecisionRule>& rules,
                          std::span<const Gold> gold, const Work& work = {});

} // namespace subsume
