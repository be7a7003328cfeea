#pragma once

#include "core/models/runtime/model_files.h"
#include "core/models/runtime/runtime.h"
#include "core/models/tokenizer/token.h"

namespace subsume {

/// The ONNX file of an encoder or classifier, loaded. It may be run from several threads at once.
class ModelNetwork {
public:
    /// The output for one sequence: a vector for each token, or a logit for each class.
    using Output = std::vector<float>;
    using Batch = std::span<const TokenSequence* const>;

    /// Throws InputError for a file that is damaged or is not what its config.json says.
    explicit ModelNetwork(ModelFiles model);

    /// Runs sequences of one length on the calling thread. Throws Cancelled soon after `stop` fires.
    [[nodiscard]] std::vector<Output> run(Batch batch, const std::stop_token& stop) const;

private:
    [[nodiscard]] InputError wrongKind(const QString& sign) const;
    [[nodiscard]] std::vector<Output> split(const Tensor& tensor, Batch batch) const;

    ModelFiles m_model;
    OnnxSession m_session;
    std::string m_output;
};

} // namespace subsume
