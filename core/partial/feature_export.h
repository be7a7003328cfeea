#pragma once

#include "core/partial/features.h"
#include "core/partial/label_sets.h"

class QIODevice;

namespace subsume::partial {

/// CSV with a row for each pair: its id, every feature, and every set of labels. An absent one is empty.
void exportFeatures(QIODevice& out, const Dataset& dataset, std::span<const Features> features);

} // namespace subsume::partial
