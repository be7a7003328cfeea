#include "app/desktop/state/evaluator.h"

#include "app/desktop/state/examples.h"

#include "core/metrics/hybrid.h"
#include "core/support/messages.h"

#include <QElapsedTimer>

namespace subsume {
namespace {

constexpr auto evaluationLane = "evaluate";
constexpr int shortDelay = 150;

void excludeDisputed(const Dataset& dataset, std::vector<Gold>& gold) {
    for (auto entry = dataset.annotations.begin(); entry != dataset.annotations.end(); ++entry)
        if (entry->disputed)
            gold[entry.key()] = Gold::Excluded;
}

bool hasLabels(const Dataset& dataset) {
    const auto isLabelled = [](const Pair& pair) { return pair.label.has_value(); };
    return std::ranges::any_of(dataset.corpus->pairs, isLabelled) ||
           std::ranges::any_of(dataset.edits, isLabelled);
}

} // namespace

void Evaluator::Result::evaluate(const EvaluationScope& scope, const Filter& filter, const Work& work) {
    for (EvaluatedDataset& entry : datasets) {
        entry.gold = goldOf(entry.dataset);
        if (const bool isOpened = opened && &entry == &datasets.front(); isOpened || !filter.empty()) {
            std::vector<Gold> passing(entry.gold.size(), Gold::Excluded);
            for (const int pair : applyFilter(filter, entry.dataset, entry.columns,
                                              isOpened ? *opened : allPairs(entry.dataset), work))
                passing[pair] = entry.gold[pair];
            entry.gold = std::move(passing);
        }
        if (scope.withoutDisputed)
            excludeDisputed(entry.dataset, entry.gold);

        DatasetResult& result =
            report.datasets.emplace_back(DatasetResult::describe(*entry.dataset.corpus, entry.gold));
        result.edited =
            static_cast<int>(std::count_if(entry.dataset.edits.keyBegin(), entry.dataset.edits.keyEnd(),
                                           [&](int pair) { return entry.gold[pair] != Gold::Excluded; }));
        for (const QString& name : std::as_const(entry.names)) {
            work.throwIfStopped();
            const Ranking& ranking = entry.rankings[name] = Ranking(*entry.columns.at(name), entry.gold);
            result.columns.push_back(
                evaluateColumn(*entry.columns.at(name), ranking, entry.gold, scope.ties));
        }
    }
}

void Evaluator::Result::compareWithWhole(const EvaluationScope& scope, const Work& work) {
    const EvaluatedDataset& entry = datasets.front();
    wholeGold = goldOf(entry.dataset);
    partGold = entry.gold;
    const bool isFiltered = partGold != wholeGold && scope.followsFilter;
    if (!isFiltered)
        excludeDisputed(entry.dataset, partGold);
    if (partGold == wholeGold)
        return;

    const auto resultFor = [&](const std::vector<Gold>& gold) {
        if (gold == entry.gold)
            return report.datasets.front();
        DatasetResult result = DatasetResult::describe(*entry.dataset.corpus, gold);
        for (const QString& name : entry.names) {
            work.throwIfStopped();
            result.columns.push_back(evaluateColumn(*entry.columns.at(name), gold, scope.ties));
        }
        return result;
    };
    againstWhole = {{resultFor(wholeGold)}, {{0, resultFor(partGold)}}};
    againstWhole.subsets.front().result.name =
        isFiltered ? Tr::tr("the filtered pairs") : Tr::tr("the undisputed pairs");
}

Evaluator::Evaluator(Document& document, Scoreboard& scores, Selection& selection, Listing& listing,
                     Jobs& jobs, QObject* parent)
    : QObject(parent),
      m_document(document),
      m_scores(scores),
      m_selection(selection),
      m_listing(listing),
      m_jobs(jobs) {
    m_delay.setSingleShot(true);

    // While scores keep arriving, a running evaluation is left to finish, or none ever would.
    m_delay.callOnTimeout(
        this, [this] { m_jobs.isRunning(evaluationLane) ? m_delay.start(shortDelay) : refresh(); });
    connect(&scores, &Scoreboard::scoresChanged, this, &Evaluator::refreshSoon);
    connect(&jobs, &Jobs::aboutToCancel, this, [this] { m_delay.start(shortDelay); });
    connect(&scores, &Scoreboard::alphaChanged, this, &Evaluator::followAlpha);
    connect(&document, &Document::pairsChanged, this, &Evaluator::refreshSoon);
    connect(&selection, &Selection::datasetChanged, this, &Evaluator::refresh);
    connect(&listing, &Listing::filterChanged, this, [this] {
        if (m_scope.followsFilter)
            refreshSoon();
    });
    refreshSoon();
}

void Evaluator::setScope(const EvaluationScope& scope) {
    if (std::exchange(m_scope, scope) != scope)
        refresh();
}

std::size_t Evaluator::currentIndex() const {
    return std::ranges::find(m_result.datasets, m_selection.dataset().key,
                             [](const auto& entry) { return entry.dataset.key; }) -
           m_result.datasets.begin();
}

const EvaluatedDataset* Evaluator::current() const {
    return currentIndex() < m_result.datasets.size() ? &m_result.datasets[currentIndex()] : nullptr;
}

const Ranking* Evaluator::ranking(const QString& column) const {
    return current() != nullptr && current()->rankings.contains(column) ? &current()->rankings.at(column)
                                                                        : nullptr;
}

void Evaluator::refreshSoon() {
    // Figures that will be out of date at once should take little of the scoring's time.
    const int delay = m_scores.isScoring() ? static_cast<int>(shortDelay + 20 * m_lastDuration) : shortDelay;
    if (!m_delay.isActive() || m_delay.remainingTime() > delay)
        m_delay.start(delay);
}

void Evaluator::refresh() {
    Result fresh;
    const auto add = [&](const Dataset& dataset) {
        fresh.datasets.push_back(
            {dataset, m_scores.columnNames(dataset.key), m_scores.columns(dataset.key), m_scores.hybrid()});
    };
    const Dataset& selected = m_selection.dataset();
    add(selected);
    // The built-in examples are no corpus, and stay out of the averages. So do pairs without labels.
    for (const Dataset& other : m_document.project().datasets)
        if (&other != &selected && !isExamples(other) && !isExamples(selected) && hasLabels(other))
            add(other);
    if (m_scope.followsFilter && m_listing.opened())
        fresh.opened = m_listing.opened()->pairs;
    m_jobs.cancel("sweep");
    QElapsedTimer duration;
    duration.start();
    m_jobs.start(
        evaluationLane, {},
        [fresh = std::move(fresh), scope = m_scope,
         filter = m_scope.followsFilter ? m_listing.filter() : Filter()](const Work& work) mutable {
            try {
                fresh.evaluate(scope, filter, work);
            } catch (const InputError&) {
                return Result(); // The pair list says what is wrong with the filter.
            }
            fresh.compareWithWhole(scope, work);
            return std::move(fresh);
        },
        [this, duration](Result result) {
            m_lastDuration = duration.elapsed();
            m_result = std::move(result);
            m_sweeps.resize(m_result.datasets.size());
            followAlpha();
            emit evaluated();
            sweep();
        });
}

void Evaluator::followAlpha() {
    const double alpha = m_scores.chosenHybrid().alpha;
    const QString name = hybridName.toString();
    for (std::size_t index = 0; index < m_result.datasets.size(); ++index) {
        EvaluatedDataset& entry = m_result.datasets[index];
        if (std::exchange(entry.hybrid.alpha, alpha) == alpha)
            continue;
        const ScoreColumn& column = *(entry.columns[name] = entry.hybrid.mix(entry.columns));
        const Ranking& ranking = entry.rankings[name] = Ranking(column, entry.gold);
        m_result.report.datasets[index].columns.front() =
            evaluateColumn(column, ranking, entry.gold, m_scope.ties);
        // The comparison with the whole would double the cost of each step, so it follows later.
        if (!m_result.againstWhole.subsets.empty())
            m_delay.start(shortDelay);
    }
    emit hybridEvaluated();
}

void Evaluator::sweep() {
    std::vector<
        std::tuple<std::shared_ptr<const ScoreColumn>, std::shared_ptr<const ScoreColumn>, std::vector<Gold>>>
        inputs;
    inputs.reserve(m_result.datasets.size());
    for (const EvaluatedDataset& entry : m_result.datasets)
        inputs.emplace_back(HybridChoice::part(entry.columns, entry.hybrid.graph),
                            HybridChoice::part(entry.columns, entry.hybrid.text), entry.gold);
    m_jobs.start(
        "sweep", {},
        [inputs = std::move(inputs)](const Work& work) {
            std::vector<std::vector<AlphaPoint>> sweeps;
            for (const auto& [graph, text, gold] : inputs)
                sweeps.push_back(sweepAlpha(*graph, *text, gold, work));
            return sweeps;
        },
        [this](std::vector<std::vector<AlphaPoint>> sweeps) {
            m_sweeps = std::move(sweeps);
            emit swept();
        });
}

} // namespace subsume
