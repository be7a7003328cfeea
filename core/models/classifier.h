#pragma once

#include "core/corpus/pair.h"
#include "core/models/model.h"
#include "core/models/result_cache.h"

namespace subsume {

struct Classification {
    std::vector<double> probabilities; ///< In the order of Classifier::labels.
    bool truncated = false;
};

/// A sequence classifier fine-tuned for natural language inference. It may be shared between threads.
class Classifier {
public:
    /// Throws InputError unless the model's id2label names its classes and one is entailment.
    explicit Classifier(ModelFiles files);

    [[nodiscard]] const Model& model() const { return m_model; }
    [[nodiscard]] const LabelOrder& labels() const { return m_labels; }
    [[nodiscard]] std::vector<Classification> classify(std::span<const BySide<std::string_view>> pairs,
                                                       const Work& work = {}) const;

private:
    Model m_model;
    LabelOrder m_labels;
    ResultCache m_cache;
};

} // namespace subsume
