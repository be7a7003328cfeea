#pragma once

#include "core/models/runtime/encoder.h"
#include "core/partial/features.h"

namespace subsume::partial {

/// Adds what an encoder sees in each pair's words in context. The results are kept in the disk cache.
void addEncoderFeatures(std::span<Features> features, std::span<const Pair> pairs, const Encoder& encoder,
                        const Work& work);

} // namespace subsume::partial
