#include "core/models/runtime.h"

#include <cstring>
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

Tensor Tensor::withRows(std::span<const std::size_t> rows) const {
    const std::size_t rowBytes = size() / shape.at(0) * (isFloat ? sizeof(float) : sizeof(std::int64_t));
    const std::shared_ptr<std::byte[]> kept =
        std::make_unique_for_overwrite<std::byte[]>(rows.size() * rowBytes);
    for (std::size_t row = 0; row < rows.size(); ++row)
        std::memcpy(kept.get() + row * rowBytes,
                    static_cast<const std::byte*>(values.get()) + rows[row] * rowBytes, rowBytes);
    Tensor fewer{shape, isFloat, kept};
    fewer.shape.front() = std::ssize(rows);
    return fewer;
}

} // namespace subsume
