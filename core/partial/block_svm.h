#pragma once

#include "core/partial/fit.h"
#include "core/support/work.h"

#include <functional>

namespace subsume::partial {

/// The time of SMO grows with the square of the rows, so it never gets more than this many.
inline constexpr std::size_t mostRowsOfOneSvm = 6000;

/// Deals the rows into equal blocks with like shares of each class, trains an SVM on each by `fit`, and
/// averages their decision functions. The result is one SVM again, and its time grows as the rows do.
Fitted fitSvmInBlocks(const Fitting& whole, const std::function<Fitted(Fitting)>& fit, const Work& work,
                      std::size_t mostRows = mostRowsOfOneSvm);

} // namespace subsume::partial
