#pragma once

#include "core/support/work.h"

#include <QString>

#include <span>
#include <string>
#include <string_view>

namespace subsume {

/// Vectors for lower-case words. Implementations are safe to call from several threads.
class VectorSource {
public:
    VectorSource() = default;
    virtual ~VectorSource() = default;
    Q_DISABLE_COPY_MOVE(VectorSource)

    /// Names the file or model, for the provenance of scores.
    [[nodiscard]] virtual QString description() const = 0;
    [[nodiscard]] virtual int dimensions() const = 0;
    /// The usual length of a vector, which stand-ins for unknown words are given too.
    [[nodiscard]] virtual float typicalLength() const { return 1; }

    /// Whether words are computed on demand, which is much faster for many at once than one by one.
    [[nodiscard]] virtual bool needsPreparing() const { return false; }
    /// Makes these words quick to look up. Calling it changes no vector.
    virtual void prepare(std::span<const std::string_view> /*words*/, const Work& /*work*/) const {}

    /// Writes the word's vector and returns true, or returns false for an unknown word.
    virtual bool lookUp(std::string_view word, std::span<float> vector) const = 0;
};

/// Knows no word, so that only equal words are alike.
class NoVectors final : public VectorSource {
public:
    [[nodiscard]] QString description() const override;
    [[nodiscard]] int dimensions() const override { return 100; }
    bool lookUp(std::string_view /*word*/, std::span<float> /*vector*/) const override { return false; }
};

/// The word's vector or, for an unknown word, one that depends on nothing but its spelling.
/// Returns whether the word was known.
bool wordVector(const VectorSource& source, std::string_view word, std::span<float> vector);

} // namespace subsume
