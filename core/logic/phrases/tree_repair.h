#pragma once

#include "core/annotation/anchors.h"

namespace subsume {
class WordNet;
}

namespace subsume::logic {

/// Mends what no English sentence could have, such as two subjects or a subject with no verb.
void repairTree(Words& words, const WordNet& wordNet);

} // namespace subsume::logic
