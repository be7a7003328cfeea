#pragma once

#include "core/annotation/anchors.h"

namespace subsume::logic {

class Lexicon;

/// The first dependent with one of these relations, or -1.
int childOf(const Words& words, int head, std::string_view relations);

/// Mends what no English sentence could have, such as two subjects or a subject with no verb.
void repairTree(Words& words, const Lexicon& lexicon);

} // namespace subsume::logic
