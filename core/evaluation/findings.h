#pragma once

#include "core/evaluation/analyses.h"
#include "core/evaluation/discovery/group_search.h"

namespace subsume {

/// The groups of pairs on which the column in focus is wrong most often or, with `focus.findsDifferences`, on
/// which it most often answers otherwise than the baseline.
std::vector<discovery::Group> discover(const EvaluationInput& input, std::span<const Gold> gold,
                                       const Focus& focus, const Work& work = {});

/// "Hypothesis is passive: wrong on 57% of 230 pairs, against 8% elsewhere".
QString describeFinding(const discovery::Group& group, const Focus& focus);

/// A row for each of those groups. It opens all their pairs, those that go wrong first.
Analysis analyseFindings(const EvaluationInput& input, std::span<const Gold> gold, const Focus& focus,
                         const Work& work);

} // namespace subsume
