#include "core/metrics/resources.h"

#include "core/lexicon/vector_file.h"
#include "core/lexicon/wordnet.h"
#include "core/models/runtime/classifier.h"
#include "core/models/runtime/encoder_vectors.h"
#include "core/models/store/model_store.h"
#include "core/support/messages.h"

namespace subsume {
namespace {

ModelFiles runnableModel(const QString& name, ModelKind kind) {
    if (const QString missing = missingRuntime(); !missing.isEmpty())
        throw InputError(missing);
    return findModel(name, kind);
}

bool meansNoVectors(const QString& vectors) {
    return vectors.compare(u"none", Qt::CaseInsensitive) == 0;
}

bool meansVectorFile(const QString& vectors) {
    if (isModelInstalled(vectors) || QFileInfo(vectors).isDir())
        return false;
    if (!QFileInfo::exists(vectors))
        throw InputError(Tr::tr("is neither a vector file nor an installed model. Check the path, or add the "
                                "model with subsume-cli models add"),
                         vectors);
    return true;
}

} // namespace

QString chosenVectors(const MetricSettings& settings) {
    if (!settings.vectors.isEmpty())
        return settings.vectors;
    const QString encoder = defaultModelName(ModelKind::Encoder);
    return encoder.isEmpty() || !missingRuntime().isEmpty() ? "none" : encoder;
}

std::shared_ptr<const VectorSource> MetricResources::vectors(const Work& work) {
    if (m_vectors)
        return m_vectors;
    const QString chosen = chosenVectors(m_settings);
    if (meansNoVectors(chosen))
        m_vectors = std::make_shared<NoVectors>();
    else if (meansVectorFile(chosen))
        m_vectors = std::make_shared<VectorFile>(chosen, work);
    else
        m_vectors = std::make_shared<EncoderVectors>(encoderNamed(chosen));
    return m_vectors;
}

std::shared_ptr<const VectorSource> MetricResources::namedVectors(const Work& work) {
    return m_settings.vectors.isEmpty() || meansNoVectors(m_settings.vectors) ? nullptr : vectors(work);
}

std::shared_ptr<const WordNet> MetricResources::wordNet() {
    if (!m_wordNet)
        m_wordNet = std::make_shared<WordNet>();
    return m_wordNet;
}

void MetricResources::shareLexicons(MetricResources& other, const Work& work) {
    m_wordNet = other.wordNet();
    m_vectors = other.namedVectors(work);
}

std::shared_ptr<const Encoder> MetricResources::encoderNamed(const QString& name) {
    const ModelFiles files = runnableModel(name, ModelKind::Encoder);
    std::shared_ptr<const Encoder>& encoder = m_encoders[files.folder];
    if (!encoder)
        encoder = std::make_shared<Encoder>(files);
    return encoder;
}

ModelFiles MetricResources::classifierFiles() const {
    return runnableModel(m_settings.classifier, ModelKind::Classifier);
}

void MetricResources::check(Needs needs) {
    if (needs == Needs::Encoder) {
        encoder();
    } else if (needs == Needs::Classifier) {
        (void)Classifier(classifierFiles());
    } else if (needs == Needs::WordNet) {
        wordNet();
        if (!m_settings.vectors.isEmpty())
            check(Needs::Vectors);
    } else if (needs == Needs::Vectors) {
        if (const QString chosen = chosenVectors(m_settings);
            !meansNoVectors(chosen) && !meansVectorFile(chosen))
            encoderNamed(chosen);
    }
}

} // namespace subsume
