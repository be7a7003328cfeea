#include "app/desktop/explore/score_panel.h"

#include "app/desktop/dialogs/word_link_dialog.h"

#include "core/metrics/hybrid.h"
#include "widgets/layouts.h"
#include "widgets/tables/ledger_view.h"
#include "widgets/tables/score_bars.h"
#include "widgets/theme.h"

#include <QLabel>
#include <QPushButton>

namespace subsume {
namespace {

QString threeDecimals(double score) {
    return QString::number(score, 'f', 3);
}

void showLines(QLabel* label, QStringList lines) {
    lines.removeAll(QString());
    lines.removeDuplicates();
    label->setText(lines.join(u'\n').left(600));
    label->setVisible(!lines.isEmpty());
}

} // namespace

ScorePanel::ScorePanel(Document& document, const Scoreboard& scores, Selection& selection, Jobs& jobs,
                       QWidget* parent)
    : QWidget(parent),
      m_document(document),
      m_scores(scores),
      m_selection(selection),
      m_jobs(jobs),
      m_headline(theme::plainLabel()),
      m_verdict(theme::plainLabel()),
      m_remarks(theme::plainLabel()),
      m_reasonsOf(theme::plainLabel()),
      m_reasonsRemarks(theme::plainLabel()),
      m_ledger(new LedgerView),
      m_wordLink(new QPushButton(tr("Word &links…"))),
      m_bars(new ScoreBars) {
    m_headline->setFont(theme::bold(theme::scaled(font(), 1.8)));
    m_headline->setObjectName("headline");
    m_remarks->setObjectName("remarks");
    m_verdict->setObjectName("verdict");
    m_verdict->setFont(theme::bold(font()));
    m_reasonsOf->setObjectName("reasonsOf");
    m_reasonsOf->setFont(theme::bold(font()));
    m_reasonsRemarks->setObjectName("reasonsRemarks");
    m_wordLink->setObjectName("wordLink");
    m_wordLink->setToolTip(
        tr("See how WordNet links two words of this pair, reject the link, or add your own."));
    fillWith(this, {m_headline,
                    rowOf({{m_verdict, 1}, m_wordLink}),
                    m_remarks,
                    m_reasonsOf,
                    m_reasonsRemarks,
                    {m_ledger, 1},
                    m_bars});
    layout()->setSpacing(3);

    const auto editWordLink = [this] {
        // A share of its own, since the pair may be scored again while the dialog is open.
        if (const auto explained = m_explained; explained && !m_wordLink->isHidden())
            askForWordLink(m_document, *explained, m_ledger->currentRow(), this);
    };
    connect(m_wordLink, &QPushButton::clicked, this, editWordLink);
    // Queued, because the answer rebuilds the ledger.
    connect(m_ledger, &QListWidget::itemActivated, this, editWordLink, Qt::QueuedConnection);

    connect(m_bars, &ScoreBars::chosen, &selection, &Selection::selectColumn);
    connect(&scores, &Scoreboard::alphaChanged, this, &ScorePanel::showScores);
}

void ScorePanel::showExplanation(std::shared_ptr<const ExplainedPair> explained) {
    m_explained = std::move(explained);
    m_ledger->setRows(m_explained->explanation.ledger);
    showScores();
}

void ScorePanel::rescore() {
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
                showScores();
            });
    }
}

ScorePanel::Value ScorePanel::importedValue(const QString& name, bool ofOriginal) const {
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

ScorePanel::Value ScorePanel::valueOf(const QString& name, bool ofOriginal) const {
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

void ScorePanel::showScores() {
    if (!m_explained)
        return;
    const QString current = m_selection.columnName();
    const Value value = valueOf(current, false);
    m_headline->setText((hasValue(value.status) ? threeDecimals(value.score) : QStringLiteral("–")) + "  " +
                        current);
    m_headline->setToolTip(theme::plainTooltip(m_explained->metric.summary()));

    const Explanation& explanation = m_explained->explanation;
    const bool hasOwnReasons = current == m_explained->metric.name();
    const std::optional<Label> verdict = hasOwnReasons ? explanation.verdict : value.verdict;
    if (hasOwnReasons)
        m_verdict->setText((explanation.unsure.isEmpty() ? tr("Verdict: %1") : tr("%1, but unsure"))
                               .arg(labelName(verdict) +
                                    (explanation.basis.isEmpty() ? "" : " (" + explanation.basis + u')')));
    else
        m_verdict->setText(tr("Verdict of %1: %2").arg(current, labelName(verdict)));
    m_verdict->setVisible(verdict.has_value());
    m_wordLink->setVisible(m_explained->metric.family->needs == Needs::WordNet &&
                           hasValue(m_explained->status));

    const HybridChoice hybrid = m_scores.hybrid();
    const QString formula = describeHybrid(hybrid.graph, hybrid.text, hybrid.alpha);
    QStringList remarks{value.status == ScoreStatus::Pending ? QString() : describeStatus(value.status)};
    const bool isEdited = m_selection.dataset().original(m_selection.pairIndex()) != nullptr &&
                          m_selection.aspect() == Selection::Aspect::AsItIs;
    if (const Value before = isEdited ? valueOf(current, true) : Value(); hasValue(before.status))
        remarks << (hasValue(value.status) ? tr("Before your edit: %1 (change %2).")
                                                 .arg(threeDecimals(before.score),
                                                      QString::asprintf("%+.3f", value.score - before.score))
                                           : tr("Before your edit: %1.").arg(threeDecimals(before.score)));
    if (current == hybridName)
        remarks << formula;
    if (value.status == ScoreStatus::NoGraph && hasValue(valueOf("TokP", false).status))
        remarks << tr("Click Parse below for this pair, or choose Data > Parse missing graphs for all.");
    if (value.score < 0 && hasValue(value.status) && findMetric(current))
        remarks << tr("This metric runs from −1 to 1.");
    const QStringList ofReasons = QStringList(explanation.grounds)
                                  << explanation.unsure << m_explained->provenance << explanation.notes;
    showLines(m_remarks, hasOwnReasons ? remarks + ofReasons : remarks);
    showLines(m_reasonsOf, {hasOwnReasons ? QString() : otherReasonsHeading()});
    showLines(m_reasonsRemarks, hasOwnReasons ? QStringList() : ofReasons);

    showBars(formula);
}

QString ScorePanel::otherReasonsHeading() const {
    const Explanation& explanation = m_explained->explanation;
    if (!hasValue(m_explained->status))
        return {};
    const QString score = threeDecimals(explanation.score);
    return tr("For comparison, %1 gives %2, for these reasons:")
        .arg(m_explained->metric.name(),
             explanation.verdict ? score + " (" + labelName(explanation.verdict) + u')' : score);
}

void ScorePanel::showBars(const QString& formula) {
    std::vector<ScoreBar> bars;
    for (const QString& name : m_scores.columnNames(m_selection.dataset().key)) {
        const std::optional<MetricId> metric = findMetric(name);
        if (metric && metric->family->hasDirections && metric->direction != m_explained->metric.direction)
            continue;
        const Value bar = valueOf(name, false);
        const QString meaning =
            metric ? metric->summary() : (name == hybridName ? formula : tr("Imported scores"));
        bars.push_back({name, hasValue(bar.status) ? std::optional(bar.score) : std::nullopt,
                        (meaning + u'\n' + describeStatus(bar.status)).trimmed()});
    }
    m_bars->setBars(bars, m_selection.columnName());
}

} // namespace subsume
