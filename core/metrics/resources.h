#pragma once

#include "core/lexicon/vector_source.h"
#include "core/metrics/settings.h"
#include "core/models/runtime/model_files.h"

#include <map>
#include <memory>

namespace subsume {

class Encoder;
class WordNet;

/// What a metric needs besides the pair.
enum class Needs { Nothing, Vectors, WordNet, Encoder, Classifier };

/// Loads what metrics share, once and only when a metric asks. Failures are InputErrors.
class MetricResources {
public:
    explicit MetricResources(MetricSettings settings) : m_settings(std::move(settings)) {}

    [[nodiscard]] const MetricSettings& settings() const { return m_settings; }
    std::shared_ptr<const VectorSource> vectors(const Work& work);
    /// Null unless the settings name vectors: Cover's scores do not depend on what happens to be installed.
    std::shared_ptr<const VectorSource> namedVectors(const Work& work);
    std::shared_ptr<const WordNet> wordNet();
    /// Takes those two from `other`, whose settings name the same vectors.
    void shareLexicons(MetricResources& other, const Work& work);
    std::shared_ptr<const Encoder> encoder() { return encoderNamed(m_settings.encoder); }
    [[nodiscard]] ModelFiles classifierFiles() const;

    /// Throws if a file that is needed is missing or of the wrong kind. It loads nothing.
    void check(Needs needs);

private:
    std::shared_ptr<const Encoder> encoderNamed(const QString& name);

    MetricSettings m_settings;
    std::shared_ptr<const VectorSource> m_vectors;
    std::shared_ptr<const WordNet> m_wordNet;
    std::map<QString, std::shared_ptr<const Encoder>> m_encoders; ///< By folder.
};

/// What MetricSettings::vectors stands for now: "none", an encoder, or a vector file.
QString chosenVectors(const MetricSettings& settings);

} // namespace subsume
