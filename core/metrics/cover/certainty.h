#pragma once

#include "core/metrics/scorer.h"

namespace subsume {

/// Whether Cover's details speak of a proof or a counter-model that needs no assumption and leaves no doubt.
bool isCertain(const QJsonObject& details);

/// Cover's verdict for each pair, where it is certain.
std::vector<std::optional<Label>> certainVerdicts(std::span<const Pair> pairs, Scorer& scorer,
                                                  const Work& work = {});

} // namespace subsume
