#include "app/desktop/state/partial_state.h"

namespace subsume {

PartialState::PartialState(Document& document, Scoreboard& scores, Selection& selection, Jobs& jobs,
                           QObject* parent)
    : QObject(parent), m_document(document), m_scores(scores), m_selection(selection), m_jobs(jobs) {
    connect(&selection, &Selection::columnChanged, this, &PartialState::followSettings);
    connect(&document, &Document::partialSettingsChanged, this, &PartialState::followSettings);
    connect(&document, &Document::partialSettingsChanged, this, &PartialState::thresholdsChanged);
    connect(&document, &Document::replaced, this, &PartialState::thresholdsChanged);
    connect(&document, &Document::pairsChanged, this, [this](const QUuid&, const PairList& reworded) {
        if (!reworded.empty() || m_pairCount != m_selection.dataset().size())
            outdate();
    });
    followSettings();
}

void PartialState::followSettings() {
    const partial::Sources& sources = m_document.project().partialSettings.sources;
    const bool isNew = m_sources != sources || m_scorer != m_scores.scorer();
    if (isNew) {
        m_sources = sources;
        m_scorer = m_scores.scorer();
        m_analyser = std::make_shared<partial::Analyser>(m_sources, m_scorer);
    }
    if (std::exchange(m_corpus, m_selection.dataset().corpus) != m_selection.dataset().corpus || isNew)
        outdate();
}

void PartialState::setBlind(bool isBlind) {
    m_isBlind = isBlind;
    emit blindnessChanged();
}

void PartialState::outdate() {
    m_known.clear();
    m_pairCount = m_selection.dataset().size();
    ++m_generation;
    emit featuresOutdated();
}

void PartialState::withFeatures(const QString& lane, Depth depth,
                                const std::function<void(const Dataset&, const FeatureTable&)>& use,
                                Jobs::Kind kind) {
    const Dataset dataset = m_selection.dataset();
    m_jobs.cancel(lane);
    if (const auto known = m_known.lower_bound(depth); known != m_known.end()) {
        use(dataset, known->second);
        return;
    }
    m_jobs.start(
        kind, lane, tr("Comparing the pairs of %1").arg(dataset.name()),
        [dataset, depth, analyser = m_analyser](const Work& work) {
            return std::make_shared<const std::vector<partial::Features>>(
                analyser->features(dataset.current().pairs, depth, work));
        },
        [this, dataset, depth, use, generation = m_generation](const FeatureTable& features) {
            if (generation == m_generation)
                m_known[depth] = features;
            use(dataset, features);
            emit featuresFound();
        });
}

} // namespace subsume
