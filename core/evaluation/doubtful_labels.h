#pragma once

#include "core/evaluation/analyses.h"

namespace subsume {

/// The pairs for which Cover proves another label than the gold one, with no assumption and no doubt.
Analysis analyseDoubtfulLabels(const EvaluationInput& input, std::span<const Gold> gold, const Focus& focus,
                               const Work& work);

} // namespace subsume
