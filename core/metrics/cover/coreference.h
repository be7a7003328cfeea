#pragma once

#include "core/logic/proof/pair_theory.h"
#include "core/metrics/cover/alignment.h"

namespace subsume::cover {

/// The partners that a reader would take for one thing. The prover uses them only to find a contradiction.
std::vector<logic::Coreference> coreferences(const logic::Form& given, const logic::Form& sought,
                                             const Alignment& alignment, const logic::Lexicon& lexicon);

} // namespace subsume::cover
