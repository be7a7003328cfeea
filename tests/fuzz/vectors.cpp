#include "core/lexicon/vector_file.h"
#include "tests/fuzz/fuzzing.h"

#include <algorithm>
#include <cmath>

using namespace subsume;

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    return fuzzing::readOrRefuse([&] {
        const VectorFile vectors(fuzzing::fileWith(data, size));
        std::vector<float> vector(vectors.dimensions());
        for (const std::string_view word : {"dog", "cat", "unknown"}) {
            wordVector(vectors, word, vector);
            fuzzing::require(std::ranges::all_of(vector, [](float value) { return std::isfinite(value); }));
        }
    });
}
