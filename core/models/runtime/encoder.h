#pragma once

#include "core/models/runtime/model.h"

#include <QCache>

namespace subsume {

/// A sentence's tokens, the start and end tokens among them, each with a vector of length 1.
struct EncodedSentence : TokenSequence {
    std::vector<float> vectors; ///< One token's after the other.
};

/// Gives each token of a sentence a vector in its context. It may be shared between threads.
class Encoder {
public:
    explicit Encoder(ModelFiles files);

    [[nodiscard]] const Model& model() const { return m_model; }

    /// Each sentence is encoded alone. One that repeats, or was seen lately, is not encoded again.
    [[nodiscard]] std::vector<std::shared_ptr<const EncodedSentence>>
    encode(std::span<const std::string_view> sentences, const Work& work = {}) const;

private:
    Model m_model;
    mutable std::mutex m_mutex;
    mutable QCache<QByteArray, std::shared_ptr<const EncodedSentence>> m_recent;
};

} // namespace subsume
