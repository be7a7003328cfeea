#pragma once

#include "core/metrics/cover/quoter.h"

/// The argument for a verdict from premise to hypothesis, in the user's words.
namespace subsume::cover {

/// The steps that the proof of an entailment or a contradiction cannot do without.
std::vector<Reason> reasonsOfProof(const Judgement& judgement, const Quoter& quoter,
                                   const logic::Lexicon& lexicon);
/// Where the premise of a neutral pair falls short.
std::vector<Reason> reasonsOfFailure(const Judgement& judgement, const Quoter& quoter, logic::Basis basis);

/// Those that the verdict needs.
std::vector<Assumption> assumptionsOf(const Judgement& judgement, const Quoter& quoter);

} // namespace subsume::cover
