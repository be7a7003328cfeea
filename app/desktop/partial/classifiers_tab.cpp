#include "app/desktop/partial/classifiers_tab.h"

#include "app/desktop/dialogs/file_dialogs.h"
#include "app/desktop/partial/label_combo.h"
#include "app/desktop/partial/matrix_panel.h"
#include "core/partial/feature_export.h"
#include "core/support/output_file.h"
#include "widgets/layouts.h"
#include "widgets/tables/grid_view.h"
#include "widgets/theme.h"

#include <QFileInfo>
#include <QLabel>
#include <QPushButton>

namespace subsume {
namespace {

constexpr auto learningLane = "partial learning";

} // namespace

ClassifiersTab::ClassifiersTab(const Document& document, const Selection& selection, Listing& listing,
                               PartialState& partialState, Jobs& jobs, Notices& notices, QWidget* parent)
    : QWidget(parent),
      m_selection(selection),
      m_partialState(partialState),
      m_jobs(jobs),
      m_notices(notices),
      m_gold(new LabelCombo(document, selection, "goldClasses", tr("all who agree"))),
      m_save(new QPushButton(tr("Save model…"))),
      m_notes(theme::plainLabel()),
      m_table(new GridView),
      m_matrix(new MatrixPanel(listing, "classMatrix")) {
    m_table->setObjectName("crossValidation");
    m_notes->setObjectName("crossValidationNotes");
    m_save->setToolTip(tr("Train the chosen cell's classifier on all labelled pairs, and save it."));
    m_matrix->setFixedHeight(8 * fontMetrics().height() + 30);
    auto* run = new QPushButton(tr("Cross-validate"));
    run->setObjectName("crossValidate");
    auto* apply = new QPushButton(tr("Use a saved model…"));
    auto* features = new QPushButton(tr("Export features…"));
    fillWith(this, {rowOf({new QLabel(tr("Gold")), m_gold, run, {nullptr, 1}, m_save, apply, features}),
                    m_notes,
                    {m_table, 1},
                    m_matrix});
    layout()->setContentsMargins(4, 4, 4, 4);

    const auto withPath = [this](const QString& path, void (ClassifiersTab::*act)(const QString&)) {
        if (!path.isEmpty())
            (this->*act)(path);
    };
    connect(run, &QPushButton::clicked, this, &ClassifiersTab::crossValidate);
    connect(m_save, &QPushButton::clicked, this, [=, this] {
        withPath(askForOutputFile(this, tr("Save model"), "model", {"JSON (*.json)"}),
                 &ClassifiersTab::saveModel);
    });
    connect(apply, &QPushButton::clicked, this, [=, this] {
        withPath(askForInputFile(this, tr("Use a saved model")), &ClassifiersTab::applyModel);
    });
    connect(features, &QPushButton::clicked, this, [=, this] {
        withPath(askForOutputFile(this, tr("Export features"), "features", {"CSV (*.csv)"}),
                 &ClassifiersTab::saveFeatures);
    });
    connect(m_table, &GridView::opened, this, [this](int row, int column) {
        if (const auto* trial = m_experiment ? m_experiment->trialAt(row, column) : nullptr)
            showTrial(*trial);
    });
    connect(&partialState, &PartialState::featuresOutdated, this, &ClassifiersTab::clear);
    clear();
}

void ClassifiersTab::offerExports(Exports& exports) const {
    exports.addTable(tr("Partial entailment: F scores"), m_table);
    exports.addTable(tr("Partial entailment: confusion matrix"), m_matrix->table());
}

void ClassifiersTab::clear() {
    m_jobs.cancel(learningLane);
    m_trial = nullptr;
    m_experiment.reset();
    m_save->setEnabled(false);
    m_table->setGrid({});
    m_matrix->showNothing({});
    m_notes->setText(
        tr("Cross-validate trains four classifiers on the labelled pairs, with ever more features."));
}

std::optional<partial::LabelSet> ClassifiersTab::gold() const {
    if (std::optional<partial::LabelSet> chosen = m_gold->chosen())
        return chosen;
    const std::vector<partial::LabelSet> sets = partial::labelSets(m_selection.dataset());
    return sets.empty() ? std::nullopt : std::optional(partial::agreedLabels(sets));
}

void ClassifiersTab::crossValidate() {
    clear();
    const std::optional<partial::LabelSet> labels = gold();
    if (!labels) {
        m_notes->setText(
            tr("⚠ No pair has a class yet. Label pairs with the keys 1 to 4, or open the examples."));
        return;
    }
    m_partialState.withFeatures(
        learningLane, PartialState::Depth::Everything, [this, labels](const Dataset&, const auto& features) {
            m_examples = std::make_shared<partial::Examples>(partial::Examples{*features, labels->classes});
            m_jobs.start(
                learningLane, tr("Cross-validating"),
                [examples = m_examples, thresholds = m_partialState.thresholds()](const Work& work) {
                    return partial::Experiment::crossValidate(*examples, {.thresholds = thresholds}, work);
                },
                [this, remark = labels->remark](partial::Experiment experiment) {
                    m_experiment = std::move(experiment);
                    const Grid table = m_experiment->table();
                    m_table->setGrid(table);
                    m_notes->setText(table.title + (remark.isEmpty() ? "" : "; " + remark) + ". " +
                                     tr("Click a figure for its confusion matrix."));
                    m_notes->setToolTip(theme::plainTooltip(m_experiment->notes().join(u'\n')));
                    showTrial(m_experiment->best());
                });
        });
}

void ClassifiersTab::showTrial(const partial::Experiment::Trial& trial) {
    const partial::ClassMatrix matrix = m_experiment->matrixOf(trial);
    m_trial = &trial;
    m_save->setEnabled(trial.learner && matrix.total() > 0);
    if (matrix.total() == 0)
        m_matrix->showNothing(m_experiment->notes().join(u'\n'));
    else
        m_matrix->showMatrix(matrix, matrix.scoreTable(trial.title()), tr("Gold"), trial.title());
}

void ClassifiersTab::saveModel(const QString& path) {
    if (m_trial == nullptr || !m_trial->learner)
        return;
    const std::vector<partial::FeatureGroup> groups = partial::featureGroups();
    m_jobs.start(
        Jobs::Kind::Export, "save model", tr("Training"),
        [path, examples = m_examples, learner = *m_trial->learner, analyser = m_partialState.analyser(),
         features = std::ranges::find(groups, m_trial->groupKey, &partial::FeatureGroup::key)->features](
            const Work& work) {
            partial::TrainedModel model = partial::TrainedModel::train(learner, *examples, features,
                                                                       partial::ExperimentPlan().seed, work);
            model.provenance = analyser->provenance(work);
            model.save(path);
            return path;
        },
        [this](const QString& saved) { emit m_notices.remarked(tr("Saved %1").arg(saved)); });
}

void ClassifiersTab::applyModel(const QString& path) {
    struct Applied {
        std::shared_ptr<const partial::TrainedModel> model;
        Problems problems = {};
        partial::Classes classes = {};
    };
    clear();
    m_partialState.withFeatures(
        learningLane, PartialState::Depth::Everything, [this, path](const Dataset&, const auto& features) {
            m_jobs.start(
                learningLane, tr("Reading %1").arg(QFileInfo(path).fileName()),
                [path, features, analyser = m_partialState.analyser()](const Work& work) {
                    Applied applied{
                        std::make_shared<partial::TrainedModel>(partial::TrainedModel::load(path))};
                    applied.problems = applied.model->mismatches(*features, analyser->provenance(work));
                    applied.classes.resize(features->size());
                    parallelFor(features->size(), work, [&](std::size_t pair) {
                        applied.classes[pair] = applied.model->classify((*features)[pair]);
                    });
                    return applied;
                },
                [this, path](const Applied& applied) {
                    m_notices.report(applied.problems);
                    if (hasErrors(applied.problems))
                        return;
                    emit modelChosen(applied.model);
                    showApplied(applied.classes, QFileInfo(path).fileName());
                });
        });
}

void ClassifiersTab::showApplied(const partial::Classes& predicted, const QString& name) {
    // With no gold, the diagonal still counts the model's classes and opens their pairs.
    const std::optional<partial::LabelSet> labels = gold();
    const partial::ClassMatrix matrix(labels ? labels->classes : predicted, predicted);
    m_matrix->showMatrix(matrix, labels ? matrix.scoreTable(name) : matrix.countTable(name, tr("Class")),
                         labels ? tr("Gold") : name, name);
}

void ClassifiersTab::saveFeatures(const QString& path) {
    m_partialState.withFeatures(
        "save features", PartialState::Depth::Everything,
        [this, path](const Dataset& dataset, const auto& features) {
            m_jobs.start(
                Jobs::Kind::Export, "save features", tr("Export features"),
                [path, dataset, features](const Work&) {
                    writeFile(path,
                              [&](QIODevice& out) { partial::exportFeatures(out, dataset, *features); });
                    return path;
                },
                [this](const QString& saved) { emit m_notices.remarked(tr("Saved %1").arg(saved)); });
        },
        Jobs::Kind::Export);
}

} // namespace subsume
