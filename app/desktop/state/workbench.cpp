#include "app/desktop/state/workbench.h"

#include "app/desktop/state/examples.h"

namespace subsume {
namespace {

QMap<QString, double> thresholdsIn(const QJsonObject& view) {
    QMap<QString, double> thresholds;
    // Version 0.1 kept one threshold, which was set with the saved column in view.
    if (view["threshold"].isDouble())
        thresholds[view["column"].toString()] = view["threshold"].toDouble();
    const QJsonObject saved = view["thresholds"].toObject();
    for (auto entry = saved.begin(); entry != saved.end(); ++entry)
        if (entry->isDouble())
            thresholds[entry.key()] = entry->toDouble();
    return thresholds;
}

} // namespace

Workbench::Workbench() : document(exampleProject()) {
    const auto reportOne = [this](const Problem& problem) { report({problem}); };
    connect(&jobs, &Jobs::failed, this, reportOne);
    connect(&saver, &Autosaver::failed, this, reportOne);
    connect(&scores, &Scoreboard::metricFailed, this, reportOne);
    connect(&parsing, &Parsing::finished, this, &Workbench::inform);

    m_afterViewChanges.setSingleShot(true);
    m_afterViewChanges.setInterval(1000);
    m_afterViewChanges.callOnTimeout(this, &Workbench::rememberView);
    const auto viewChanged = [this] { m_afterViewChanges.start(); };
    for (const auto signal :
         {&Selection::pairChanged, &Selection::columnChanged, &Selection::thresholdChanged})
        connect(&selection, signal, this, viewChanged);
    connect(&listing, &Listing::filterChanged, this, viewChanged);
    connect(&evaluator, &Evaluator::hybridEvaluated, this, viewChanged);
}

Workbench::~Workbench() {
    jobs.cancelAll();
}

void Workbench::open(Project project, std::shared_ptr<ProjectFile> file) {
    const QJsonObject view = project.view;
    jobs.cancelAll();
    const bool hasFile = file != nullptr;
    saver.adopt(std::move(file));
    document.replace(std::move(project));
    if (hasFile && saver.path().isEmpty())
        document.markAsWork(); // Only work gets a file without being named.
    restoreView(view);
}

void Workbench::addDataset(const Dataset& dataset) {
    document.change(tr("Open %1").arg(dataset.name()), [&](Project& project) {
        std::erase_if(project.datasets, isUntouchedExamples);
        project.datasets.push_back(dataset);
    });
    selection.selectDataset(dataset.key);
    listing.clear();
}

void Workbench::report(const Problems& problems, const QUuid& dataset) {
    if (!problems.empty())
        emit problemsFound(problems, dataset);
}

void Workbench::inform(const Problems& problems, const QUuid& dataset) {
    if (problems.size() == 1 && problems.front().severity == Severity::Note)
        emit remarked(problems.front().toString());
    else
        report(problems, dataset);
}

bool Workbench::isSettled() const {
    return jobs.isIdle() && parsing.isSettled() && listing.isSettled() && evaluator.isSettled() &&
           saver.state() != Autosaver::State::Saving;
}

void Workbench::rememberView() {
    const HybridChoice& hybrid = scores.chosenHybrid();
    const EvaluationScope& scope = evaluator.scope();
    QJsonObject thresholds;
    for (const auto& [column, threshold] : selection.chosenThresholds().asKeyValueRange())
        thresholds[column] = threshold;
    document.setView({{"dataset", selection.dataset().key.toString()},
                      {"pair", selection.pairIndex()},
                      {"column", selection.columnName()},
                      {"thresholds", thresholds},
                      {"hybrid_graph", hybrid.graph},
                      {"hybrid_text", hybrid.text},
                      {"alpha", hybrid.alpha},
                      {"filter", filterToJson(listing.conditions())},
                      {"search", listing.search()},
                      {"follows_filter", scope.followsFilter},
                      {"without_disputed", scope.withoutDisputed},
                      {"ties_in_file_order", scope.ties == TieOrder::File}});
}

void Workbench::restoreView(const QJsonObject& view) {
    if (const Dataset* dataset = document.find(QUuid(view["dataset"].toString())))
        selection.selectDataset(dataset->key);
    selection.selectPair(view["pair"].toInt());
    selection.selectColumn(view["column"].toString());
    selection.setThresholds(thresholdsIn(view));
    scores.setHybrid({view["hybrid_graph"].toString(), view["hybrid_text"].toString(),
                      std::clamp(view["alpha"].toDouble(0.5), 0.0, 1.0)});
    evaluator.setScope({view["follows_filter"].toBool(), view["without_disputed"].toBool(),
                        view["ties_in_file_order"].toBool() ? TieOrder::File : TieOrder::Expected});
    listing.clear();
    listing.setSearch(view["search"].toString());
    try {
        listing.setConditions(filterFromJson(view["filter"].toArray()));
    } catch (const InputError& error) {
        report({error.problem()});
    }
}

} // namespace subsume
