#include "app/desktop/explore/pair_scores.h"

#include "core/metrics/hybrid.h"

namespace subsume {

PairScores::PairScores(const Scoreboard& scores, const Selection& selection, Jobs& jobs, QObject* parent)
    : QObject(parent), m_scores(scores), m_selection(selection), m_jobs(jobs) {
    connect(&scores, &Scoreboard::alphaChanged, this, &PairScores::changed);
    connect(&selection, &Selection::thresholdChanged, this, &PairScores::changed);
}

void PairScores::setExplained(std::shared_ptr<const ExplainedPair> explained) {
    m_explained = std::move(explained);
    emit changed();
}

QString PairScores::hybridFormula() const {
    const HybridChoice hybrid = m_scores.hybrid();
    return describeHybrid(hybrid.graph, hybrid.text, hybrid.alpha);
}

void PairScores::rescore() {
    std::vector<Pair> pairs{m_selection.shownPair()};
    if (const Pair* original = m_selection.dataset().original(m_selection.pairIndex());
        original != nullptr && m_selection.aspect() == Selection::Aspect::AsItIs)
        pairs.push_back(*original);
    m_scored.clear();
    m_explained.reset();
    // A model may take a moment, and the other bars need not wait for it.
    for (const bool withModel : {false, true}) {
        std::vector<MetricId> metrics = m_scores.metrics();
        std::erase_if(metrics,
                      [&](const MetricId& metric) { return metric.family->needsModel() != withModel; });
        if (metrics.empty())
            continue;
        m_jobs.start(
            withModel ? "model bars" : "bars", {},
            [pairs, metrics, scorer = m_scores.scorer(),
             text = m_selection.dataset().corpus](const Work& work) {
                try {
                    return scorer->score(pairs, metrics, {1, work.stop}).columns;
                } catch (const InputError&) {
                    return std::vector<ScoreColumn>(); // The scoreboard meets the same fault and reports it.
                }
            },
            [this](const std::vector<ScoreColumn>& columns) {
                for (const ScoreColumn& column : columns)
                    m_scored[column.name] = column;
                emit changed();
            });
    }
}

PairScores::Value PairScores::importedValue(const QString& name, bool ofOriginal) const {
    const Dataset& dataset = m_selection.dataset();
    const ImportedColumn* import = dataset.findImport(name);
    const std::size_t pair = m_selection.pairIndex();
    if (import == nullptr || m_selection.aspect() == Selection::Aspect::Swapped)
        return {0, ScoreStatus::NotImported};
    const auto at = [&](const ScoreColumn& column) {
        return pair < column.size() ? Value::in(column, pair) : Value{0, ScoreStatus::NotImported};
    };
    if (ofOriginal || m_selection.aspect() == Selection::Aspect::Original)
        return at(scaled(import->original, import->scaling));
    return at(*m_scores.column(dataset.key, name));
}

PairScores::Value PairScores::valueOf(const QString& name, bool ofOriginal) const {
    if (name == hybridName) {
        const HybridChoice hybrid = m_scores.hybrid();
        const Value graph = valueOf(hybrid.graph, ofOriginal);
        const Value text = valueOf(hybrid.text, ofOriginal);
        return {mixScores(graph.score, text.score, hybrid.alpha), std::max(graph.status, text.status)};
    }
    if (!findMetric(name))
        return importedValue(name, ofOriginal);
    if (!ofOriginal && m_explained && m_explained->metric.name() == name && !m_scored.contains(name))
        return {m_explained->explanation.score, m_explained->status};
    const auto column = m_scored.find(name);
    const std::size_t row = ofOriginal ? 1 : 0;
    return column == m_scored.end() || row >= column->second.size() ? Value()
                                                                    : Value::in(column->second, row);
}

} // namespace subsume
