#include "app/desktop/state/workbench.h"

#include "app/desktop/state/examples.h"
#include "app/desktop/state/user_settings.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QFileInfo>

namespace subsume {
namespace {

QString digestOfPath(const QString& path) {
    return QCryptographicHash::hash(QFileInfo(path).absoluteFilePath().toUtf8(), QCryptographicHash::Sha256)
        .toHex()
        .left(16);
}

QString versionOfFile(const QString& path) {
    const QFileInfo file(path);
    return QString::number(file.size()) + u' ' + QString::number(file.lastModified().toMSecsSinceEpoch());
}

} // namespace

Workbench::Workbench() : document(exampleProject()) {
    const auto reportOne = [this](const Problem& problem) { notices.report({problem}); };
    connect(&jobs, &Jobs::failed, this, reportOne);
    connect(&saver, &Autosaver::failed, this, reportOne);
    connect(&scores, &Scoreboard::metricFailed, this, reportOne);
    connect(&parsing, &Parsing::finished, &notices, &Notices::inform);

    if (const ModelChoice model = UserSettings().liveModel(); !model.command.isEmpty())
        scores.setLiveModel(model);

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
    Problems problems;
    const ViewState saved = ViewState::fromJson(project.view, problems);
    jobs.cancelAll();
    const bool hasFile = file != nullptr;
    saver.adopt(std::move(file));
    document.replace(std::move(project));
    if (hasFile && saver.path().isEmpty())
        document.markAsWork(); // Only work gets a file without being named.
    restoreView(saved);
    notices.report(problems);
}

void Workbench::addDataset(const Dataset& dataset) {
    document.change(tr("Open %1").arg(dataset.name()), [&](Project& project) {
        std::erase_if(project.datasets, isUntouchedExamples);
        project.datasets.push_back(dataset);
    });
    selection.selectDataset(dataset.key);
    listing.clear();
}

void Workbench::evaluateAsSubset(const PairList& pairs, const QString& tag) {
    editor.setTag(pairs, tag, true);
    listing.clear();
    listing.setConditions({{Condition::Kind::Tag, tag}});
    evaluator.setScope({true, view.scope.withoutDisputed, view.scope.ties});
}

bool Workbench::isSettled() const {
    return jobs.isIdle() && parsing.isSettled() && listing.isSettled() && evaluator.isSettled() &&
           saver.state() != Autosaver::State::Saving;
}

void Workbench::rememberView() {
    ViewState shown = view;
    shown.column = selection.columnName(); // Also if it is only the usual one, which may change.
    document.setView(shown.toJson());
}

ImportChoices Workbench::importChoices(const QString& path) const {
    const QJsonValue kept = view.importChoices[digestOfPath(path)];
    return kept["version"] == versionOfFile(path) ? ImportChoices::fromJson(kept.toObject())
                                                  : ImportChoices();
}

void Workbench::rememberImport(const QString& path, const ImportChoices& choices) {
    QJsonObject kept = choices.toJson();
    kept["version"] = versionOfFile(path);
    view.importChoices[digestOfPath(path)] = kept;
    rememberView();
}

void Workbench::restoreView(const ViewState& saved) {
    view.importChoices = saved.importChoices;
    if (document.find(saved.dataset) != nullptr)
        selection.selectDataset(saved.dataset);
    selection.selectPair(saved.pair);
    selection.selectColumn(saved.column);
    selection.setThresholds(saved.thresholds);
    scores.setHybrid(saved.hybrid);
    evaluator.setScope(saved.scope);
    listing.clear();
    listing.setSearch(saved.search);
    listing.setConditions(saved.conditions);
}

} // namespace subsume
