#pragma once

#include "core/annotation/anchors.h"

namespace subsume::logic {

class Lexicon;

/// Mends what no English sentence could have, such as two subjects or a subject with no verb.
void repairTree(Words& words, const Lexicon& lexicon);

} // namespace subsume::logic
