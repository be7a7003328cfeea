#pragma once

#include "core/models/runtime.h"

#include <QJsonObject>

namespace subsume {

/// The two networks of a sequence-to-sequence model, with greedy, cached, batched decoding.
class SequenceDecoder {
public:
    struct Written {
        std::vector<int> ids = {};
        bool isCutOff = false;
    };

    /// `mayComeFirst` has an entry for each token of the vocabulary.
    SequenceDecoder(const QString& folder, const QJsonObject& config, std::vector<bool> mayComeFirst);

    /// The sources have one length. Nothing is padded, so no result depends on its neighbours.
    [[nodiscard]] std::vector<Written> decode(std::span<const std::vector<std::int64_t>> sources,
                                              const std::stop_token& stop) const;

private:
    [[nodiscard]] Tensors firstStep(std::span<const std::vector<std::int64_t>> sources,
                                    const std::stop_token& stop) const;
    [[nodiscard]] int likeliest(std::span<const float> probabilities, bool isFirst) const;

    QString m_folder;
    OnnxSession m_encoder;
    OnnxSession m_decoder;
    std::vector<bool> m_mayComeFirst;
    int m_startId;
    int m_endId;
};

} // namespace subsume
