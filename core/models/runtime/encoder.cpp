#include "core/models/runtime/encoder.h"

#include <Eigen/Core>

#include <unordered_map>

namespace subsume {
namespace {

/// Enough for all of SICK's test sentences with a base-size encoder.
constexpr qsizetype recentBytes = 256 << 20;

} // namespace

Encoder::Encoder(ModelFiles files) : m_model(std::move(files)), m_recent(recentBytes) {}

std::vector<std::shared_ptr<const EncodedSentence>>
Encoder::encode(std::span<const std::string_view> sentences, const Work& work) const {
    const auto keyOf = [](std::string_view sentence) {
        return QByteArray(sentence.data(), std::ssize(sentence));
    };
    std::unordered_map<std::string_view, std::shared_ptr<const EncodedSentence>> distinct;
    std::vector<std::string_view> unseen;
    for (const std::scoped_lock lock(m_mutex); const std::string_view sentence : sentences)
        if (const auto* recent = m_recent.object(keyOf(sentence)))
            distinct.emplace(sentence, *recent);
        else if (distinct.emplace(sentence, nullptr).second)
            unseen.push_back(sentence);

    const Tokenizer& tokenizer = m_model.tokenizer(work);
    std::vector<TokenSequence> sequences(unseen.size());
    parallelFor(unseen.size(), work.quiet(),
                [&](std::size_t index) { sequences[index] = tokenizer.encode(unseen[index], true); });
    std::vector<ModelNetwork::Output> outputs = m_model.run(sequences, work);

    for (std::size_t index = 0; index < unseen.size(); ++index) {
        ModelNetwork::Output& vectors = outputs[index];
        Eigen::Map<Eigen::MatrixXf> columns(vectors.data(), m_model.files().dimensions,
                                            std::ssize(sequences[index].tokens));
        for (auto column : columns.colwise())
            column.normalize();
        const qsizetype bytes = std::ssize(std::as_bytes(std::span(vectors))) + std::ssize(unseen[index]);
        const auto& encoded = distinct[unseen[index]] = std::make_shared<const EncodedSentence>(
            EncodedSentence{std::move(sequences[index]), std::move(vectors)});
        const std::scoped_lock lock(m_mutex);
        m_recent.insert(keyOf(unseen[index]), new std::shared_ptr(encoded), bytes);
    }

    std::vector<std::shared_ptr<const EncodedSentence>> results;
    for (const std::string_view sentence : sentences)
        results.push_back(distinct[sentence]);
    return results;
}

} // namespace subsume
