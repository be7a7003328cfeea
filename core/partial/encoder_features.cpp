#include "core/partial/encoder_features.h"

#include "core/models/runtime/result_cache.h"

#include <Eigen/Core>

namespace subsume::partial {
namespace {

/// Without the start and end tokens.
Eigen::MatrixXf pieceVectors(const EncodedSentence& sentence) {
    const Eigen::Index count = std::ssize(sentence.tokens);
    std::vector<Eigen::Index> pieces;
    for (Eigen::Index token = 0; token < count; ++token)
        if (!sentence.tokens[token].isFrame)
            pieces.push_back(token);
    return Eigen::Map<const Eigen::MatrixXf>(sentence.vectors.data(),
                                             std::ssize(sentence.vectors) / std::max<Eigen::Index>(count, 1),
                                             count)(Eigen::indexing::all, pieces);
}

/// In the order of Feature::Sentence and those after it.
ResultCache::Result compareEncoded(const EncodedSentence& first, const EncodedSentence& second) {
    const Eigen::MatrixXf premise = pieceVectors(first);
    const Eigen::MatrixXf hypothesis = pieceVectors(second);
    if (premise.cols() == 0 || hypothesis.cols() == 0)
        return {};
    const Eigen::MatrixXf cosines = hypothesis.transpose() * premise;
    const Eigen::VectorXf ofHypothesis = cosines.rowwise().maxCoeff();
    const Eigen::VectorXf ofPremise = cosines.colwise().maxCoeff().transpose();
    return {premise.rowwise().sum().normalized().dot(hypothesis.rowwise().sum().normalized()),
            ofHypothesis.mean(), ofPremise.mean(), ofHypothesis.minCoeff(), ofPremise.minCoeff()};
}

} // namespace

void addEncoderFeatures(std::span<Features> features, std::span<const Pair> pairs, const Encoder& encoder,
                        const Work& work) {
    std::vector<std::size_t> rows;
    std::vector<std::string> texts;
    for (std::size_t row = 0; row < pairs.size(); ++row)
        if (features[row][Feature::Cosine]) {
            rows.push_back(row);
            texts.push_back(
                ResultCache::pairText(pairs[row].premise.sentence, pairs[row].hypothesis.sentence));
        }
    const auto compute = [&](std::span<const std::size_t> places) {
        std::vector<std::string_view> sentences;
        for (const std::size_t place : places)
            for (const Side side : bothSides)
                sentences.push_back(pairs[rows[place]][side].sentence);
        const auto encoded = encoder.encode(sentences, work);
        std::vector<ResultCache::Result> results;
        for (std::size_t index = 0; index < places.size(); ++index)
            results.push_back(compareEncoded(*encoded[2 * index], *encoded[2 * index + 1]));
        return results;
    };
    const ResultCache cache(encoder.model().files(), "partial entailment 1");
    for (std::size_t turn = 0; const ResultCache::Result& result : cache.resultsFor(texts, compute)) {
        Features& ofPair = features[rows[turn++]];
        for (std::size_t index = 0; index < result.size() && index < 5; ++index)
            ofPair.set(static_cast<Feature>(static_cast<std::size_t>(Feature::Sentence) + index),
                       result[index]);
    }
}

} // namespace subsume::partial
