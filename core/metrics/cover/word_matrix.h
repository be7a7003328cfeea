#pragma once

#include "core/logic/form.h"
#include "core/logic/words/lexicon.h"
#include "core/metrics/explanation.h"

namespace subsume::cover {

/// How every premise word stands to every hypothesis word. Nothing where there are too many to read.
std::optional<PartMatrix> wordMatrix(const BySide<logic::Form>& forms, const logic::Lexicon& lexicon);

} // namespace subsume::cover
