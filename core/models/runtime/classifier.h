#pragma once

#include "core/corpus/pair.h"
#include "core/models/runtime/model.h"
#include "core/models/runtime/result_cache.h"

namespace subsume {

struct Classification {
    std::vector<double> probabilities; ///< In the order of Classifier::labels.
    bool truncated = false;
};

/// A classifier's config.json does not say which class is which, and no order was given.
class UnnamedClasses : public InputError {
public:
    UnnamedClasses(const QStringList& names, const QString& file);
    [[nodiscard]] std::size_t count() const { return m_count; }

private:
    std::size_t m_count;
};

/// What a classifier's classes stand for: by their names, or else by the order that the user has `given`.
/// Throws an InputError about `file`.
LabelOrder classLabels(const QStringList& names, const LabelOrder& given, const QString& file);

/// A sequence classifier fine-tuned for natural language inference. It may be shared between threads.
class Classifier {
public:
    /// Throws InputError unless its classes are known and one is entailment.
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
