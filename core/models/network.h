#pragma once

#include "core/models/model_files.h"
#include "core/models/tokenizer/token.h"
#include "core/support/work.h"

#include <memory>
#include <span>

namespace subsume {

/// Why no model can be run, with the remedy; empty if this build has ONNX Runtime.
QString missingRuntime();

/// A model's ONNX file, loaded. It may be run from several threads at once.
class ModelNetwork {
public:
    /// The output for one sequence: a vector for each token, or a logit for each class.
    using Output = std::vector<float>;
    using Batch = std::span<const TokenSequence* const>;

    /// Throws InputError for a file that is damaged or is not what its config.json says.
    static std::unique_ptr<ModelNetwork> load(const ModelFiles& model);

    ModelNetwork() = default;
    virtual ~ModelNetwork() = default;
    Q_DISABLE_COPY_MOVE(ModelNetwork)

    /// Runs sequences of one length on the calling thread. Throws Cancelled soon after `stop` fires.
    [[nodiscard]] virtual std::vector<Output> run(Batch batch, const std::stop_token& stop) const = 0;
};

} // namespace subsume
