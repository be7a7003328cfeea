#pragma once

#include "core/models/runtime/network.h"
#include "core/models/tokenizer/tokenizer.h"

#include <mutex>

namespace subsume {

/// A tokenizer and its network, loaded when first needed, so that cached results load neither.
/// It may be shared between threads. Failures are InputErrors that name the file.
class Model {
public:
    explicit Model(ModelFiles files) : m_files(std::move(files)) {}

    [[nodiscard]] const ModelFiles& files() const { return m_files; }
    [[nodiscard]] const Tokenizer& tokenizer(const Work& work = {}) const { return loaded(work).tokenizer; }

    /// The output for each sequence, which is the same whatever it is run with. Sequences of equal
    /// length form the batches, so none is padded.
    [[nodiscard]] std::vector<ModelNetwork::Output> run(std::span<const TokenSequence> sequences,
                                                        const Work& work = {}) const;

private:
    struct Loaded {
        Tokenizer tokenizer;
        ModelNetwork network;
        bool allowsBatches = false;
    };

    const Loaded& loaded(const Work& work) const;

    ModelFiles m_files;
    mutable std::timed_mutex m_mutex;
    mutable std::unique_ptr<const Loaded> m_loaded;
};

} // namespace subsume
