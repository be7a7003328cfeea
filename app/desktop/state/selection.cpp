#include "app/desktop/state/selection.h"

#include "core/metrics/hybrid.h"

namespace subsume {

Selection::Selection(ViewState& view, Document& document, Scoreboard& scores, QObject* parent)
    : QObject(parent), m_view(view), m_document(document), m_scores(scores) {
    view.dataset = dataset().key;
    connect(&scores, &Scoreboard::columnsChanged, this, [this] {
        selectDataset(dataset().key);
        emit columnChanged();
    });
    // The copies of a project share their data sets' keys.
    connect(&document, &Document::replaced, this,
            [this] { selectDataset(std::exchange(m_view.dataset, {})); });
    connect(&document, &Document::pairsChanged, this, [this] {
        // The first pair with graphs changes the usual metric.
        if (const QString name = columnName(); std::exchange(m_lastColumn, name) != name)
            emit columnChanged();
        if (m_view.pair != pairIndex())
            selectPair(pairIndex());
        else if (m_aspect == Aspect::Original && dataset().original(m_view.pair) == nullptr)
            setAspect(Aspect::AsItIs);
    });
    connect(&document, &Document::pairRevisited, this, [this](const QUuid& key, int pair) {
        selectDataset(key);
        selectPair(pair);
    });
}

const Dataset& Selection::dataset() const {
    const Dataset* chosen = m_document.find(m_view.dataset);
    return chosen != nullptr ? *chosen : m_document.project().datasets.back();
}

Pair Selection::shownPair() const {
    const Pair* original = m_aspect == Aspect::Original ? dataset().original(pairIndex()) : nullptr;
    Pair pair = original != nullptr ? *original : dataset().pair(pairIndex());
    if (m_aspect == Aspect::Swapped) {
        std::swap(pair.premise, pair.hypothesis);
        pair.label.reset();
    }
    return pair;
}

MetricId Selection::usualMetric() const {
    const auto hasGraphs = [](const Pair& pair) {
        return !pair.premise.penman.empty() && !pair.hypothesis.penman.empty();
    };
    const Corpus& corpus = *dataset().corpus;
    if (corpus.graphFiles.premise.isEmpty() && !corpus.pairs.empty() && !hasGraphs(corpus.pairs.front()) &&
        std::ranges::none_of(dataset().edits, hasGraphs))
        return findMetric(m_scores.hybrid().text).value_or(*findMetric("TokP"));
    const MetricId cover = *findMetric("CoverP");
    return std::ranges::count(m_scores.metrics(), cover) > 0 ? cover : *findMetric("SmatchP");
}

QString Selection::columnName() const {
    return m_scores.columnNames(dataset().key).contains(m_view.column) ? m_view.column : usualMetric().name();
}

MetricId Selection::explainedMetric() const {
    const QString name = columnName() == hybridName ? m_scores.hybrid().graph : columnName();
    return findMetric(name).value_or(usualMetric());
}

void Selection::selectDataset(const QUuid& key) {
    if (std::exchange(m_view.dataset, key) == key)
        return;
    m_view.pair = 0;
    m_aspect = Aspect::AsItIs;
    emit datasetChanged();
    emit columnChanged();
    emit pairChanged();
}

void Selection::selectPair(int index) {
    if (index < 0 || index >= dataset().size() || std::exchange(m_view.pair, index) == index)
        return;
    m_aspect = Aspect::AsItIs;
    emit pairChanged();
}

void Selection::setAspect(Aspect aspect) {
    if (std::exchange(m_aspect, aspect) != aspect)
        emit pairChanged();
}

void Selection::selectColumn(const QString& name) {
    if (std::exchange(m_view.column, name) != name)
        emit columnChanged();
}

void Selection::setThreshold(double threshold) {
    MovedThresholds thresholds = m_view.thresholds;
    thresholds[columnName()] = threshold;
    setThresholds(thresholds);
}

void Selection::setThresholds(const MovedThresholds& thresholds) {
    if (std::exchange(m_view.thresholds, thresholds) != thresholds)
        emit thresholdChanged();
}

} // namespace subsume
