#include "app/desktop/explore/score_panel.h"

#include "core/metrics/hybrid.h"
#include "widgets/layouts.h"
#include "widgets/tables/ledger_view.h"
#include "widgets/tables/score_bars.h"
#include "widgets/theme.h"

#include <QLabel>

namespace subsume {
namespace {

QString threeDecimals(double score) {
    return QString::number(score, 'f', 3);
}

} // namespace

ScorePanel::ScorePanel(Workbench& bench, QWidget* parent)
    : QWidget(parent),
      m_bench(bench),
      m_headline(theme::plainLabel()),
      m_remarks(theme::plainLabel()),
      m_ledger(new LedgerView),
      m_bars(new ScoreBars) {
    QFont large = theme::bold(font());
    large.setPointSizeF(large.pointSizeF() * 1.8);
    m_headline->setFont(large);
    m_headline->setObjectName("headline");
    m_remarks->setObjectName("remarks");
    fillWith(this, {m_headline, m_remarks, {m_ledger, 1}, m_bars});

    connect(m_bars, &ScoreBars::chosen, &bench.selection, &Selection::selectColumn);
    connect(&bench.scores, &Scoreboard::alphaChanged, this, &ScorePanel::showScores);
}

void ScorePanel::showExplanation(std::shared_ptr<const ExplainedPair> explained) {
    m_explained = std::move(explained);
    m_ledger->setRows(m_explained->explanation.ledger);
    showScores();
}

void ScorePanel::rescore() {
    const Selection& selection = m_bench.selection;
    std::vector<Pair> pairs{selection.shownPair()};
    if (const Pair* original = selection.dataset().original(selection.pairIndex());
        original != nullptr && selection.aspect() == Selection::Aspect::AsItIs)
        pairs.push_back(*original);
    m_scored.clear();
    m_explained.reset();
    // A model may take a moment, and the other bars need not wait for it.
    for (const bool withModel : {false, true}) {
        std::vector<MetricId> metrics = m_bench.scores.metrics();
        std::erase_if(metrics,
                      [&](const MetricId& metric) { return metric.family->needsModel() != withModel; });
        if (metrics.empty())
            continue;
        m_bench.jobs.start(
            withModel ? "model bars" : "bars", {},
            [pairs, metrics, scorer = m_bench.scores.scorer(),
             text = selection.dataset().corpus](const Work& work) {
                try {
                    return scorer->score(pairs, metrics, {1, work.stop}).columns;
                } catch (const InputError&) {
                    return std::vector<ScoreColumn>(); // The scoreboard meets the same fault and reports it.
                }
            },
            [this](const std::vector<ScoreColumn>& columns) {
                for (const ScoreColumn& column : columns)
                    m_scored[column.name] = column;
                showScores();
            });
    }
}

ScorePanel::Value ScorePanel::importedValue(const QString& name, bool ofOriginal) const {
    const Selection& selection = m_bench.selection;
    const Dataset& dataset = selection.dataset();
    const ImportedColumn* import = dataset.findImport(name);
    const std::size_t pair = selection.pairIndex();
    if (import == nullptr || selection.aspect() == Selection::Aspect::Swapped)
        return {0, ScoreStatus::NotImported};
    const auto at = [&](const ScoreColumn& column) {
        return pair < column.size() ? Value{column.values[pair], column.statuses[pair]}
                                    : Value{0, ScoreStatus::NotImported};
    };
    if (ofOriginal || selection.aspect() == Selection::Aspect::Original)
        return at(scaled(import->original.scores, import->scaling));
    return at(*m_bench.scores.column(dataset.key, name));
}

ScorePanel::Value ScorePanel::valueOf(const QString& name, bool ofOriginal) const {
    if (name == hybridName) {
        const HybridChoice hybrid = m_bench.scores.hybrid(m_bench.selection.dataset().key);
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
    return column == m_scored.end() || row >= column->second.size()
               ? Value()
               : Value{column->second.values[row], column->second.statuses[row]};
}

void ScorePanel::showScores() {
    if (!m_explained)
        return;
    const Selection& selection = m_bench.selection;
    const QString current = selection.columnName();
    const Value value = valueOf(current, false);
    m_headline->setText((hasValue(value.status) ? threeDecimals(value.score) : QStringLiteral("–")) + "  " +
                        current);
    m_headline->setToolTip(theme::plainTooltip(m_explained->metric.summary()));

    const HybridChoice hybrid = m_bench.scores.hybrid(selection.dataset().key);
    const QString formula = describeHybrid(hybrid.graph, hybrid.text, hybrid.alpha);
    QStringList remarks{value.status == ScoreStatus::Pending ? QString() : describeStatus(value.status)};
    const bool isEdited = selection.dataset().original(selection.pairIndex()) != nullptr &&
                          selection.aspect() == Selection::Aspect::AsItIs;
    if (const Value before = isEdited ? valueOf(current, true) : Value(); hasValue(before.status))
        remarks << (hasValue(value.status) ? tr("Before your edit: %1 (change %2).")
                                                 .arg(threeDecimals(before.score),
                                                      QString::asprintf("%+.3f", value.score - before.score))
                                           : tr("Before your edit: %1.").arg(threeDecimals(before.score)));
    if (current != m_explained->metric.name())
        remarks << (current == hybridName ? formula : QString())
                << tr("The reasons shown are those of %1.").arg(m_explained->metric.name());
    remarks << m_explained->provenance << m_explained->explanation.notes;
    remarks.removeAll(QString());
    m_remarks->setText(remarks.join(u'\n').left(600));
    m_remarks->setVisible(!remarks.isEmpty());

    std::vector<ScoreBar> bars;
    for (const QString& name : m_bench.scores.columnNames(selection.dataset().key)) {
        const std::optional<MetricId> metric = findMetric(name);
        if (metric && metric->family->hasDirections && metric->direction != m_explained->metric.direction)
            continue;
        const Value bar = valueOf(name, false);
        const QString meaning =
            metric ? metric->summary() : (name == hybridName ? formula : tr("Imported scores"));
        bars.push_back({name, hasValue(bar.status) ? std::optional(bar.score) : std::nullopt,
                        (meaning + u'\n' + describeStatus(bar.status)).trimmed()});
    }
    m_bars->setBars(bars, current);
}

} // namespace subsume
