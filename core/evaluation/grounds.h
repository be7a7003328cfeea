#pragma once

#include "core/corpus/dataset.h"
#include "core/evaluation/pair_lists.h"
#include "core/metrics/scorer.h"

namespace subsume {

enum class GroundKind { Rule, WordPair };

/// A rule or a pair of words, with the pairs whose verdict rests on it.
struct Ground {
    QString name;
    PairList wrong = {};
    PairList right = {};
};

/// Groups the labelled pairs in `scope` by what Cover's verdict rests on, the most wrong first.
/// A pair may be in several groups. Grounds that never mislead are left out.
std::vector<Ground> groundsOfErrors(const Dataset& dataset, std::span<const Gold> scope, Scorer& scorer,
                                    GroundKind kind, const Work& work = {});

} // namespace subsume
