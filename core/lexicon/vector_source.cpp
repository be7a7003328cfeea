#include "core/lexicon/vector_source.h"

#include "core/support/messages.h"
#include "core/support/random.h"

#include <cmath>

namespace subsume {

QString NoVectors::description() const {
    return Tr::tr("no word vectors: every label is an unknown word");
}

bool wordVector(const VectorSource& source, std::string_view word, std::span<float> vector) {
    if (source.lookUp(word, vector))
        return true;
    // A value drawn evenly from ±r has the mean square r²/3.
    const float range = source.typicalLength() * std::sqrt(3.0F / static_cast<float>(vector.size()));
    StableRandom random(stableHash(word));
    for (float& value : vector)
        value = random.between(-range, range);
    return false;
}

} // namespace subsume
