#include "core/models/runtime/runtime.h"

#include <numeric>

namespace subsume {

Tensor Tensor::ofIntegers(std::vector<std::int64_t> shape, std::vector<std::int64_t> integers) {
    const auto kept = std::make_shared<std::vector<std::int64_t>>(std::move(integers));
    return {std::move(shape), false, {kept, kept->data()}};
}

std::size_t Tensor::size() const {
    return std::accumulate(shape.begin(), shape.end(), std::size_t{1}, std::multiplies<std::size_t>());
}

std::span<const float> Tensor::floats() const {
    return {static_cast<const float*>(values.get()), isFloat ? size() : 0};
}

} // namespace subsume
