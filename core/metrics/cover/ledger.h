#pragma once

#include "core/metrics/cover/judgement.h"
#include "core/metrics/explanation.h"

namespace subsume::cover {

/// Adds the rows and links of a judgement to an explanation. The rows are together worth `share`.
void writeLedger(const Judgement& judgement, double share, const logic::Lexicon& lexicon,
                 Explanation& explanation);
/// Fills in the nodes that are negated, and those at which general and specific trade places.
void markScopes(const Judgement& judgement, Explanation& explanation);

/// The "rules" and "words" that a verdict rests on.
QJsonObject groundsOfVerdict(const Judgement& judgement);

} // namespace subsume::cover
