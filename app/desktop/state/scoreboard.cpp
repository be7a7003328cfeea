#include "app/desktop/state/scoreboard.h"

#include "core/metrics/availability.h"
#include "core/metrics/hybrid.h"

#include <QDeadlineTimer>

#include <algorithm>
#include <ranges>

namespace subsume {
namespace {

constexpr auto quickLane = "score";
constexpr auto modelLane = "score with a model";
constexpr auto liveLane = "score with the user's model";

/// Snapshots share columns, so one that is shared is copied before it is changed.
ScoreColumn& writable(std::shared_ptr<ScoreColumn>& column) {
    if (column.use_count() > 1)
        column = std::make_shared<ScoreColumn>(*column);
    return *column;
}

PairList rewordedPairs(const Dataset& before, const Dataset& after) {
    PairList reworded;
    if (before.corpus != after.corpus)
        for (int pair = 0, size = std::min(before.size(), after.size()); pair < size; ++pair)
            if (!sameStatements(before.pair(pair), after.pair(pair)))
                reworded.push_back(pair);
    return reworded;
}

} // namespace

struct Scoreboard::Block {
    QUuid dataset;
    PairList indices = {};
    std::vector<Pair> pairs = {};
    std::shared_ptr<TextStore> text = {};
    std::vector<MetricId> metrics = {};
    std::vector<ScoreColumn> columns = {};
    std::vector<std::pair<const MetricFamily*, Problem>> failures = {};
    std::optional<Problem> liveFailure = {};

    /// Keeps as many of its pairs as the model scores in half a second.
    void scoreBriefly(const LiveModel& model, const Work& work) {
        const QDeadlineTimer deadline(500);
        ScoreColumn& column = columns.emplace_back(model.choice().name, pairs.size(), ScoreStatus::Pending);
        std::size_t done = 0;
        try {
            for (; done < pairs.size() && (done == 0 || !deadline.hasExpired()); ++done) {
                const ScoreColumn one = model.score({&pairs[done], 1}, work);
                column.provenance = one.provenance;
                column.copy(done, one, 0);
            }
        } catch (const InputError& error) {
            liveFailure = error.problem();
        }
        indices.resize(done);
    }

    /// If one family cannot run, the others still do.
    void score(Scorer& scorer, const Work& work) {
        try {
            columns = scorer.score(pairs, metrics, work).columns;
            return;
        } catch (const InputError&) {
            columns.clear();
        } catch (const std::bad_alloc&) {
            columns.clear();
        }
        for (const MetricId& metric : metrics) {
            try {
                columns.push_back(scorer.score(pairs, std::span(&metric, 1), work).columns.front());
            } catch (const InputError& error) {
                failures.emplace_back(metric.family, error.problem());
            } catch (const std::bad_alloc&) {
                failures.emplace_back(metric.family,
                                      Problem{Severity::Error, tr("there is not enough memory")});
            }
        }
    }
};

Scoreboard::Scoreboard(ViewState& view, Document& document, Jobs& jobs, QObject* parent)
    : QObject(parent), m_view(view), m_document(document), m_jobs(jobs) {
    connect(&document, &Document::replaced, this, &Scoreboard::restart);
    connect(&document, &Document::metricSettingsChanged, this, &Scoreboard::followSettings);
    connect(&document, &Document::datasetsChanged, this, &Scoreboard::followDatasets);
    connect(&document, &Document::pairsChanged, this, &Scoreboard::followPairs);
    connect(&jobs, &Jobs::aboutToCancel, this, [this] { m_paused |= isScoring(); });
    restart();
}

void Scoreboard::restart() {
    m_jobs.cancel(quickLane);
    m_jobs.cancel(modelLane);
    m_jobs.cancel(liveLane);
    const MetricSettings& settings = m_document.project().metricSettings;
    m_scorer = std::make_shared<Scorer>(settings);
    m_metrics = availableMetrics(settings);
    std::ranges::stable_sort(m_metrics, {}, [](const MetricId& metric) {
        return std::pair(metric.direction != Direction::P, metric.direction == Direction::R);
    });
    const HybridParts parts = defaultHybrid(settings);
    m_defaultHybrid = {parts.graph.name(), parts.text.name()};
    m_sheets.clear();
    followDatasets();
}

void Scoreboard::followSettings() {
    const MetricSettings& settings = m_document.project().metricSettings;
    m_scorer = Scorer::withCover(m_scorer, settings.cover);
    if (m_scorer->settings() != settings) {
        restart();
        return;
    }
    // Rules are switched one after another to see their effect, which the other metrics can sit out.
    m_jobs.cancel(quickLane);
    for (auto& [key, sheet] : m_sheets)
        std::erase_if(sheet.computed, [](const auto& column) {
            return findMetric(column.first)->family->needs == Needs::WordNet;
        });
    followDatasets();
}

void Scoreboard::fit(Sheet& sheet, const Dataset& dataset) {
    const auto fitColumn = [&](std::shared_ptr<ScoreColumn>& column, const QString& name) {
        if (!column)
            column = std::make_shared<ScoreColumn>(name, dataset.size(), ScoreStatus::Pending);
        else if (std::cmp_not_equal(column->size(), dataset.size()))
            writable(column).resize(dataset.size(), ScoreStatus::Pending);
    };
    for (const MetricId& metric : m_metrics)
        fitColumn(sheet.computed[metric.name()], metric.name());
    if (m_live && dataset.findImport(m_live->choice().name) == nullptr)
        fitColumn(sheet.live, m_live->choice().name);
    else
        sheet.live.reset();
    sheet.dataset = dataset;
    sheet.imported.clear();
    for (const auto& import : dataset.imports)
        sheet.imported[import->name()] = std::make_shared<ScoreColumn>(import->current(dataset));
}

void Scoreboard::markPending(Sheet& sheet, const PairList& pairs) {
    for (auto& [name, column] : sheet.computed)
        for (const int pair : pairs)
            writable(column).set(pair, 0, ScoreStatus::Pending);
    for (const int pair : sheet.live ? std::span(pairs) : std::span<const int>())
        writable(sheet.live).set(pair, 0, ScoreStatus::Pending);
}

void Scoreboard::setLiveModel(const ModelChoice& choice) {
    m_jobs.cancel(liveLane);
    m_live = choice.command.isEmpty() ? nullptr : std::make_shared<LiveModel>(choice);
    for (auto& [key, sheet] : m_sheets)
        sheet.live.reset();
    followDatasets();
}

void Scoreboard::followDatasets() {
    std::erase_if(m_sheets, [&](const auto& sheet) { return m_document.find(sheet.first) == nullptr; });
    for (const Dataset& dataset : m_document.project().datasets) {
        Sheet& sheet = m_sheets[dataset.key];
        const PairList reworded = sheet.dataset.corpus ? rewordedPairs(sheet.dataset, dataset) : PairList();
        fit(sheet, dataset);
        markPending(sheet, reworded);
    }
    m_paused = false;
    emit columnsChanged();
    emit scoresChanged();
    schedule();
}

void Scoreboard::followPairs(const QUuid& key, const PairList& reworded) {
    Sheet& sheet = m_sheets.at(key);
    const Dataset& dataset = *m_document.find(key);
    if (reworded.empty() && std::cmp_equal(sheet.computed.begin()->second->size(), dataset.size()))
        return;
    fit(sheet, dataset);
    markPending(sheet, reworded);
    emit scoresChanged();
    schedule();
}

bool Scoreboard::isScoring() const {
    return m_jobs.isRunning(quickLane) || m_jobs.isRunning(modelLane) || m_jobs.isRunning(liveLane);
}

bool Scoreboard::isComplete() const {
    return !m_paused && !isScoring();
}

void Scoreboard::resume() {
    m_paused = false;
    schedule();
}

void Scoreboard::schedule() {
    if (m_live && !m_paused && m_scoresCorpus && !m_jobs.isRunning(liveLane))
        startLiveBlock();
    if (m_paused || !m_scoresCorpus || m_jobs.isRunning(quickLane))
        return;
    std::vector<MetricId> quick;
    std::ranges::copy_if(m_metrics, std::back_inserter(quick),
                         [](const MetricId& metric) { return !metric.family->needsModel(); });
    if (startBlock(quickLane, quick, 16'384) || m_jobs.isRunning(modelLane))
        return;
    // One model at a time, the last registered first: the default hybrid waits for that one.
    for (const MetricFamily& family : std::views::reverse(metricFamilies())) {
        std::vector<MetricId> ofFamily;
        std::ranges::copy_if(m_metrics, std::back_inserter(ofFamily),
                             [&](const MetricId& metric) { return metric.family == &family; });
        if (family.needsModel() && startBlock(modelLane, ofFamily, 512))
            return;
    }
}

bool Scoreboard::startBlock(const QString& lane, const std::vector<MetricId>& candidates,
                            std::size_t blockSize) {
    for (const Dataset& dataset : m_document.project().datasets) {
        const auto& computed = m_sheets.at(dataset.key).computed;
        std::vector<MetricId> metrics = candidates;
        std::erase_if(metrics, [&](const MetricId& metric) {
            const std::vector<ScoreStatus>& all = computed.at(metric.name())->statuses;
            return std::ranges::find(all, ScoreStatus::Pending) == all.end();
        });
        if (metrics.empty())
            continue;
        const std::vector<ScoreStatus>& statuses = computed.at(metrics.front().name())->statuses;
        Block block{dataset.key, {}, {}, dataset.corpus->store, metrics};
        for (int pair = 0; pair < std::ssize(statuses) && block.indices.size() < blockSize; ++pair)
            if (statuses[pair] == ScoreStatus::Pending) {
                block.indices.push_back(pair);
                block.pairs.push_back(dataset.pair(pair));
            }

        const std::size_t total = statuses.size();
        const std::size_t before = total - std::ranges::count(statuses, ScoreStatus::Pending);
        const QString activity =
            lane == quickLane ? tr("Scoring %1").arg(dataset.name())
                              : tr("Scoring %1 with %2").arg(dataset.name(), metrics.front().family->name);
        m_jobs.start(
            lane, activity,
            [block = std::move(block), scorer = m_scorer, before, total](const Work& work) mutable {
                work.report(before, total);
                block.score(*scorer, work.share(before, block.pairs.size(), total));
                return std::move(block);
            },
            [this](const Block& scored) { takeIn(scored); });
        return true;
    }
    return false;
}

void Scoreboard::startLiveBlock() {
    // The data set in view comes first, and its edited pairs, so that an edit is answered at once.
    std::vector<const Sheet*> waiting;
    for (const auto& [key, sheet] : m_sheets)
        if (sheet.live && std::ranges::count(sheet.live->statuses, ScoreStatus::Pending) > 0)
            waiting.insert(key == m_view.dataset ? waiting.begin() : waiting.end(), &sheet);
    if (waiting.empty())
        return;
    const Dataset& dataset = waiting.front()->dataset;
    const std::vector<ScoreStatus>& statuses = waiting.front()->live->statuses;
    Block block{dataset.key, {}, {}, dataset.corpus->store};
    constexpr std::size_t mostPairs = 4096;
    const auto offer = [&](int pair) {
        if (statuses[pair] == ScoreStatus::Pending && block.indices.size() < mostPairs) {
            block.indices.push_back(pair);
            block.pairs.push_back(dataset.pair(pair));
        }
    };
    std::for_each(dataset.edits.keyBegin(), dataset.edits.keyEnd(), offer);
    if (block.indices.empty())
        std::ranges::for_each(std::views::iota(0, dataset.size()), offer);
    const std::size_t total = statuses.size();
    const std::size_t before = total - std::ranges::count(statuses, ScoreStatus::Pending);
    m_jobs.start(
        liveLane, tr("Scoring %1 with %2").arg(dataset.name(), m_live->choice().name),
        [block = std::move(block), model = m_live, before, total](const Work& work) mutable {
            work.report(before, total);
            block.scoreBriefly(*model, work.quiet());
            return std::move(block);
        },
        [this](const Block& scored) {
            if (!scored.liveFailure) {
                takeIn(scored);
                return;
            }
            Problem problem = *scored.liveFailure;
            problem.message = tr("%1 is left out: %2").arg(m_live->choice().name, problem.message);
            setLiveModel({});
            emit metricFailed(problem);
        });
}

void Scoreboard::takeIn(const Block& block) {
    if (const Dataset* dataset = m_document.find(block.dataset)) {
        Sheet& sheet = m_sheets.at(block.dataset);
        // A pair that was edited meanwhile stays pending.
        std::vector<std::size_t> current;
        for (std::size_t row = 0; row < block.indices.size(); ++row)
            if (block.indices[row] < dataset->size() &&
                sameStatements(dataset->pair(block.indices[row]), block.pairs[row]))
                current.push_back(row);
        for (const ScoreColumn& scored : block.columns) {
            const bool isLive = sheet.live && sheet.live->name == scored.name;
            if (!isLive && !sheet.computed.contains(scored.name))
                continue;
            ScoreColumn& column = writable(isLive ? sheet.live : sheet.computed.at(scored.name));
            column.provenance = scored.provenance;
            for (const std::size_t row : current)
                column.copy(block.indices[row], scored, row);
        }
    }
    for (auto [family, problem] : block.failures) {
        for (auto& [key, sheet] : m_sheets)
            std::erase_if(sheet.computed, [&, failed = family](const auto& column) {
                return findMetric(column.first)->family == failed;
            });
        problem.message = tr("%1 is left out: %2").arg(family->name, problem.message);
        if (std::erase_if(m_metrics,
                          [failed = family](const MetricId& metric) { return metric.family == failed; }) > 0)
            emit metricFailed(problem);
    }
    schedule();
    if (!block.failures.empty())
        emit columnsChanged();
    emit scoresChanged();
}

QStringList Scoreboard::columnNames(const QUuid& dataset) const {
    QStringList names{hybridName.toString()};
    if (const Dataset* found = m_document.find(dataset))
        for (const auto& import : found->imports)
            names << import->name();
    if (m_live && !names.contains(m_live->choice().name) && m_sheets.contains(dataset) &&
        m_sheets.at(dataset).live)
        names << m_live->choice().name;
    for (const MetricId& metric : m_metrics)
        names << metric.name();
    return names;
}

HybridChoice Scoreboard::hybrid() const {
    QStringList names;
    for (const Dataset& dataset : m_document.project().datasets)
        names << columnNames(dataset.key).mid(1);
    const auto firstKnown = [&](const QStringList& wishes) {
        return *std::ranges::find_if(wishes, [&](const QString& name) { return names.contains(name); });
    };
    return {firstKnown({m_view.hybrid.graph, m_defaultHybrid.graph, "SmatchP"}),
            firstKnown({m_view.hybrid.text, m_defaultHybrid.text, "TokP"}), m_view.hybrid.alpha};
}

ColumnSet Scoreboard::columns(const QUuid& dataset) const {
    const auto sheet = m_sheets.find(dataset);
    if (sheet == m_sheets.end())
        return {};
    ColumnSet all = sheet->second.imported;
    all.insert(sheet->second.computed.begin(), sheet->second.computed.end());
    if (const Column live = sheet->second.live)
        all[live->name] = live;
    const HybridChoice choice = hybrid();
    const auto present = [&](const QString& name) { return all.contains(name) ? all.at(name) : nullptr; };
    const Column mixed = sheet->second.hybrid.get(
        {choice, present(choice.graph), present(choice.text), sheet->second.dataset.size()},
        [&] { return choice.mix(all); });
    all[hybridName.toString()] = mixed;
    return all;
}

std::shared_ptr<const ScoreColumn> Scoreboard::column(const QUuid& dataset, const QString& name) const {
    const ColumnSet all = columns(dataset);
    return all.contains(name) ? all.at(name) : nullptr;
}

void Scoreboard::setHybrid(const HybridChoice& hybrid) {
    const HybridChoice before = std::exchange(m_view.hybrid, hybrid);
    if (before == hybrid)
        return;
    if (before.graph == hybrid.graph && before.text == hybrid.text) {
        emit alphaChanged();
        return;
    }
    emit columnsChanged();
    emit scoresChanged();
}

} // namespace subsume
