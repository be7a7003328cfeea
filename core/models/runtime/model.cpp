#include "core/models/runtime/model.h"

#include "core/support/stoppable_lock.h"

#include <algorithm>

namespace subsume {
namespace {

/// Enough rows for matrix products at full speed, few enough to stay in the processor's cache.
constexpr std::size_t tokensPerBatch = 384;

/// A dynamically quantised network scales by the largest value in the whole batch, so that a
/// sentence's output would depend on its neighbours. Trying it is the one test that fits every file.
bool batchesChangeNothing(const ModelNetwork& network, const Tokenizer& tokenizer,
                          const std::stop_token& stop) {
    std::array probes{tokenizer.encode("A child is playing outside"),
                      tokenizer.encode("7 % of it, or less?")};
    const std::size_t length = std::min(probes[0].tokens.size(), probes[1].tokens.size());
    for (TokenSequence& probe : probes)
        probe.tokens.erase(probe.tokens.begin(), probe.tokens.end() - static_cast<std::ptrdiff_t>(length));
    const std::array<const TokenSequence*, 2> both{&probes.front(), &probes.back()};
    const std::vector<ModelNetwork::Output> together = network.run(both, stop);
    return together[0] == network.run(std::span(both).first(1), stop).front() &&
           together[1] == network.run(std::span(both).last(1), stop).front();
}

} // namespace

const Model::Loaded& Model::loaded(const Work& work) const {
    const std::unique_lock lock = lockUnlessStopped(m_mutex, work);
    if (!m_loaded) {
        Loaded fresh{Tokenizer(m_files.path("tokenizer.json"), m_files.mostTokens), ModelNetwork(m_files)};
        fresh.allowsBatches = batchesChangeNothing(fresh.network, fresh.tokenizer, work.stop);
        m_loaded = std::make_unique<Loaded>(std::move(fresh));
    }
    return *m_loaded;
}

std::vector<ModelNetwork::Output> Model::run(std::span<const TokenSequence> sequences,
                                             const Work& work) const {
    if (sequences.empty())
        return {};
    const Loaded& model = loaded(work);
    std::vector<const TokenSequence*> longestFirst;
    for (const TokenSequence& sequence : sequences)
        longestFirst.push_back(&sequence);
    const auto lengthOf = [](const TokenSequence* sequence) { return sequence->tokens.size(); };
    std::ranges::stable_sort(longestFirst, std::greater(), lengthOf);

    std::vector<ModelNetwork::Batch> batches;
    for (ModelNetwork::Batch rest = longestFirst; !rest.empty(); rest = rest.subspan(batches.back().size())) {
        const std::size_t length = lengthOf(rest.front());
        std::size_t count = 1;
        while (model.allowsBatches && count < rest.size() && lengthOf(rest[count]) == length &&
               count * length < tokensPerBatch)
            ++count;
        batches.push_back(rest.first(count));
    }

    std::vector<ModelNetwork::Output> outputs(sequences.size());
    parallelFor(batches.size(), work, [&](std::size_t index) {
        std::vector<ModelNetwork::Output> results = model.network.run(batches[index], work.stop);
        for (std::size_t row = 0; row < results.size(); ++row)
            outputs[batches[index][row] - sequences.data()] = std::move(results[row]);
    });
    return outputs;
}

} // namespace subsume
