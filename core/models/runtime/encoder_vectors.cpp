#include "core/models/runtime/encoder_vectors.h"

#include "core/support/messages.h"

#include <Eigen/Core>

#include <algorithm>

namespace subsume {

EncoderVectors::EncoderVectors(std::shared_ptr<const Encoder> encoder)
    : m_encoder(std::move(encoder)), m_cache(m_encoder->model().files(), "word vector 1") {}

QString EncoderVectors::description() const {
    return fill(Tr::tr("word vectors from %1"), m_encoder->model().files().description());
}

std::vector<ResultCache::Result> EncoderVectors::compute(const std::vector<std::string_view>& words,
                                                         const Work& work) const {
    const Model& model = m_encoder->model();
    const Tokenizer& tokenizer = model.tokenizer(work);
    std::vector<TokenSequence> sequences;
    sequences.reserve(words.size());
    for (const std::string_view word : words)
        sequences.push_back(tokenizer.encode(word, true));
    std::vector<ResultCache::Result> vectors = model.run(sequences, work);
    for (std::size_t index = 0; index < words.size(); ++index) {
        const std::vector<Token>& tokens = sequences[index].tokens;
        const Eigen::VectorXf mean =
            Eigen::Map<Eigen::MatrixXf>(vectors[index].data(), dimensions(), std::ssize(tokens))
                .rowwise()
                .mean()
                .normalized();
        // All such words would get one vector, and so match each other. A single value marks them.
        const bool isUnknown = std::ranges::count(tokens, tokenizer.unknownId(), &Token::id) > 0 ||
                               std::ranges::all_of(tokens, &Token::isFrame);
        vectors[index] = isUnknown ? ResultCache::Result{0} : ResultCache::Result(mean.begin(), mean.end());
    }
    return vectors;
}

void EncoderVectors::prepare(std::span<const std::string_view> words, const Work& work) const {
    std::vector<std::string> unseen;
    for (const std::shared_lock lock(m_mutex); const std::string_view word : words)
        if (!m_vectors.contains(word))
            unseen.emplace_back(word);
    std::ranges::sort(unseen);
    unseen.erase(std::unique(unseen.begin(), unseen.end()), unseen.end());

    std::vector<ResultCache::Result> vectors =
        m_cache.resultsFor(unseen, [&](std::span<const std::size_t> places) {
            std::vector<std::string_view> uncached;
            for (const std::size_t place : places)
                uncached.emplace_back(unseen[place]);
            return compute(uncached, work);
        });
    const std::scoped_lock lock(m_mutex);
    for (std::size_t index = 0; index < unseen.size(); ++index)
        m_vectors.try_emplace(std::move(unseen[index]), std::move(vectors[index]));
}

bool EncoderVectors::lookUp(std::string_view word, std::span<float> vector) const {
    std::shared_lock lock(m_mutex);
    auto found = m_vectors.find(word);
    if (found == m_vectors.end()) {
        lock.unlock();
        prepare({&word, 1}, {1});
        lock.lock();
        found = m_vectors.find(word);
    }
    if (found->second.size() != vector.size())
        return false;
    std::ranges::copy(found->second, vector.begin());
    return true;
}

} // namespace subsume
