#pragma once

#include "core/metrics/cover/meaning/meaning.h"
#include "core/metrics/cover/words/lexicon.h"
#include "core/metrics/explanation.h"

namespace subsume::cover {

/// How every premise word stands to every hypothesis word. Nothing where there are too many to read.
std::optional<PartMatrix> wordMatrix(const BySide<Meaning>& meanings, const Lexicon& lexicon);

} // namespace subsume::cover
