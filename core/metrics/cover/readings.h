#pragma once

#include "core/metrics/cover/quoter.h"

namespace subsume::cover {

/// The places at which a side of the judgement can be read otherwise. Their readings have no verdicts yet.
std::vector<Ambiguity> ambiguitiesOf(Side side, const Corrections& corrections, const Quoter& quoter);

/// `corrections` with one reading chosen.
Corrections withReading(Corrections corrections, const Ambiguity& ambiguity, int choice);

} // namespace subsume::cover
