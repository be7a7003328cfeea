#include "app/desktop/state/evaluator.h"

#include "app/desktop/state/examples.h"
#include "core/support/messages.h"

#include <QElapsedTimer>

namespace subsume {
namespace {

constexpr auto evaluationLane = "evaluate";
constexpr int shortDelay = 150;

} // namespace

Evaluator::Evaluator(ViewState& view, Document& document, Scoreboard& scores, Selection& selection,
                     Listing& listing, Jobs& jobs, QObject* parent)
    : QObject(parent),
      m_view(view),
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
        if (m_view.scope.followsFilter)
            refreshSoon();
    });
    refreshSoon();
}

void Evaluator::setScope(const EvaluationScope& scope) {
    if (std::exchange(m_view.scope, scope) != scope)
        refresh();
}

std::size_t Evaluator::currentIndex() const {
    return std::ranges::find(request().inputs, m_selection.dataset().key,
                             [](const EvaluationInput& input) { return input.dataset.key; }) -
           request().inputs.begin();
}

const EvaluationInput* Evaluator::current() const {
    return currentIndex() < request().inputs.size() ? &request().inputs[currentIndex()] : nullptr;
}

const Ranking* Evaluator::ranking(const QString& column) const {
    const ColumnResult* result = current() != nullptr ? currentResult().find(column) : nullptr;
    return result != nullptr ? result->ranking.get() : nullptr;
}

Evaluator::Result Evaluator::nextRequest() const {
    const Dataset& selected = m_selection.dataset();
    const Filter filter = scope().followsFilter ? m_listing.filter() : Filter();
    const std::optional<OpenedList> opened = scope().followsFilter ? m_listing.opened() : std::nullopt;
    Result next{{{}, scope().ties, m_scores.hybrid()}, scope().withoutDisputed || !filter.empty() || opened};
    const auto add = [&](const Dataset& dataset, const std::optional<OpenedList>& among) {
        std::optional<Subset> subset;
        if (among || !filter.empty())
            subset = {Tr::tr("the filtered pairs"), among, filter, scope().withoutDisputed};
        else if (std::ranges::any_of(dataset.annotations, &Annotation::disputed) &&
                 (!opened || scope().withoutDisputed))
            subset = {.name = Tr::tr("the undisputed pairs"), .withoutDisputed = true};
        next.request.inputs.push_back(
            {dataset, m_scores.columnNames(dataset.key), m_scores.columns(dataset.key), subset});
    };
    add(selected, opened);
    // The built-in examples are no corpus, and stay out of the averages. So do pairs without labels.
    for (const Dataset& other : m_document.project().datasets)
        if (&other != &selected && !isExamples(other) && !isExamples(selected) && other.hasLabels())
            add(other, std::nullopt);
    return next;
}

void Evaluator::refreshSoon() {
    // Figures that will be out of date at once should take little of the scoring's time.
    const int delay = m_scores.isScoring() ? static_cast<int>(shortDelay + 20 * m_lastDuration) : shortDelay;
    if (!m_delay.isActive() || m_delay.remainingTime() > delay)
        m_delay.start(delay);
}

void Evaluator::refresh() {
    m_jobs.cancel("sweep");
    QElapsedTimer duration;
    duration.start();
    m_jobs.start(
        evaluationLane, {},
        [next = nextRequest()](const Work& work) mutable {
            try {
                next.againstWhole = evaluate(next.request, work);
            } catch (const InputError&) {
                return Result(); // The pair list says what is wrong with the filter.
            }
            next.shown =
                next.isNarrowed ? next.againstWhole.narrowed() : Report{next.againstWhole.datasets, {}};
            return std::move(next);
        },
        [this, duration](Result result) {
            m_lastDuration = duration.elapsed();
            m_result = std::move(result);
            m_sweeps.resize(request().inputs.size());
            followAlpha();
            emit evaluated();
            sweep();
        });
}

void Evaluator::followAlpha() {
    const double alpha = m_view.hybrid.alpha;
    std::optional<HybridChoice>& hybrid = m_result.request.hybrid;
    if (hybrid && std::exchange(hybrid->alpha, alpha) != alpha) {
        for (auto result = m_result.shown.datasets.begin();
             EvaluationInput & input : m_result.request.inputs) {
            // The scoreboard has mixed it for the list already, unless newer scores have come since.
            const ColumnSet latest = m_scores.columns(input.dataset.key);
            const auto isLatest = [&](const QString& name) {
                return latest.contains(name) && input.columns.contains(name) &&
                       latest.at(name) == input.columns.at(name);
            };
            const bool isMixed =
                *hybrid == m_scores.hybrid() && isLatest(hybrid->graph) && isLatest(hybrid->text);
            const ScoreColumn& column =
                *(input.columns[hybridName.toString()] =
                      isMixed ? latest.at(hybridName.toString()) : hybrid->mix(input.columns));
            result->columns.front() = evaluateColumn(column, input.dataset, result->gold, request().ties);
            ++result;
        }
        // The comparison with the whole would double the cost of each step, so it follows later.
        if (m_result.againstWhole.subsets.empty())
            m_result.againstWhole = m_result.shown;
        else
            m_delay.start(shortDelay);
    }
    emit hybridEvaluated();
}

void Evaluator::sweep() {
    m_jobs.start(
        "sweep", {},
        [asked = request(), shown = report()](const Work& work) { return sweepAlpha(asked, shown, work); },
        [this](std::vector<std::vector<AlphaPoint>> sweeps) {
            m_sweeps = std::move(sweeps);
            emit swept();
        });
}

} // namespace subsume
