#pragma once

#include "core/metrics/cover/quoter.h"

namespace subsume::cover {

/// A counter-model as individuals and plain statements. Only what holds in the actual world is shown.
CounterExample counterExampleOf(const logic::Theory& theory, const logic::Model& model, const Quoter& quoter);

} // namespace subsume::cover
