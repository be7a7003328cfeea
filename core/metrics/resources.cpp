#include "core/metrics/resources.h"

#include "core/lexicon/vector_file.h"

namespace subsume {

std::shared_ptr<const VectorSource> MetricResources::vectors(const Work& work) {
    if (m_vectors)
        return m_vectors;
    if (m_settings.vectors.compare(u"none", Qt::CaseInsensitive) == 0)
        m_vectors = std::make_shared<NoVectors>();
    else
        m_vectors = std::make_shared<VectorFile>(m_settings.vectors, work);
    return m_vectors;
}

} // namespace subsume
