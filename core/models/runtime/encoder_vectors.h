#pragma once

#include "core/lexicon/vector_source.h"
#include "core/models/runtime/encoder.h"
#include "core/models/runtime/result_cache.h"
#include "core/support/strings.h"

#include <shared_mutex>
#include <unordered_map>

namespace subsume {

/// Word vectors from an encoder: the mean over the tokens of the word, encoded alone.
class EncoderVectors final : public VectorSource {
public:
    explicit EncoderVectors(std::shared_ptr<const Encoder> encoder);

    [[nodiscard]] const std::shared_ptr<const Encoder>& encoder() const { return m_encoder; }
    [[nodiscard]] QString description() const override;
    [[nodiscard]] int dimensions() const override { return m_encoder->model().files().dimensions; }
    [[nodiscard]] bool needsPreparing() const override { return true; }
    void prepare(std::span<const std::string_view> words, const Work& work) const override;
    /// A word is unknown if the tokenizer has no pieces for some of it.
    bool lookUp(std::string_view word, std::span<float> vector) const override;

private:
    [[nodiscard]] std::vector<ResultCache::Result> compute(const std::vector<std::string_view>& words,
                                                           const Work& work) const;

    std::shared_ptr<const Encoder> m_encoder;
    ResultCache m_cache;
    mutable std::shared_mutex m_mutex;
    mutable std::unordered_map<std::string, std::vector<float>, StringHash, std::equal_to<>> m_vectors;
};

} // namespace subsume
