#include "app/desktop/window/predictions.h"

#include "app/desktop/dialogs/import_dialog.h"
#include "app/desktop/dialogs/scaling_dialog.h"
#include "core/import/cells.h"
#include "core/import/score_import.h"
#include "core/metrics/live_model.h"
#include "core/support/messages.h"

#include <QComboBox>
#include <QFileInfo>
#include <QLineEdit>

namespace subsume {
namespace {

/// Under a name that is there already, the new scores update the old.
void addPredictions(Workbench& bench, const Dataset& scored, const ScoreColumn& predictions,
                    QWidget* parent) {
    const QString& name = predictions.name;
    const Dataset* now = bench.document.find(scored.key);
    if (now == nullptr)
        return;
    const auto* known = now->findImport(name);
    auto column = std::make_shared<ImportedColumn>(
        known != nullptr ? *known : ImportedColumn::first(predictions, scored));
    if (known != nullptr)
        column->update(predictions, scored);
    bench.document.changeDataset(Tr::tr("Import predictions"), scored.key,
                                 [&](Dataset& dataset) { dataset.setImport(column); });
    bench.selection.selectColumn(name);
    const ScoreColumn current = column->current(*bench.document.find(scored.key));
    QString remark = fill(Tr::tr("%1 now has scores for %2 of %3 pairs."), name,
                          std::ranges::count_if(current.statuses, hasValue), current.size());
    if (const auto stale = std::ranges::count(current.statuses, ScoreStatus::Stale))
        remark += u' ' + fill(Tr::tr("Edited since they were scored: %1."), stale);
    emit bench.notices.remarked(remark);
    offerScaling(bench.document, bench.selection, name, parent);
}

void confirmImport(Workbench& bench, const Dataset& dataset, PendingImport pending, QWidget* parent) {
    QStringList knownNames;
    for (const auto& import : dataset.imports)
        knownNames << import->name();
    ImportDialog dialog(std::move(pending), parent, knownNames);
    dialog.setCheck([&dialog] {
        const QString& typed = dialog.pending().name;
        return typed.isEmpty() || isMetricName(typed) ? Tr::tr("Choose a name that is not a metric's.")
                                                      : dialog.objection();
    });
    if (dialog.exec() != QDialog::Accepted)
        return;
    const PendingImport& chosen = dialog.pending();
    bench.rememberImport(chosen.path, chosen.choices);
    bench.jobs.start(
        Jobs::Kind::Opening, "import " + chosen.path,
        fill(Tr::tr("Reading %1"), QFileInfo(chosen.path).fileName()),
        [chosen](const Work&) {
            Problems problems;
            ScoreColumn predictions = importPredictions(chosen.name, chosen.path, *chosen.predictedCorpus,
                                                        problems, chosen.choices);
            return std::pair(std::move(predictions), std::move(problems));
        },
        [&bench, dataset, parent](const std::pair<ScoreColumn, Problems>& read) {
            bench.notices.report(read.second, dataset.key);
            addPredictions(bench, dataset, read.first, parent);
        });
}

} // namespace

void askToImportPredictions(Workbench& bench, const QString& path, QWidget* parent) {
    const Dataset dataset = bench.selection.dataset();
    bench.jobs.start(
        Jobs::Kind::Opening, "preview", fill(Tr::tr("Reading %1"), QFileInfo(path).fileName()),
        [dataset, path, choices = bench.importChoices(path)](const Work& work) {
            PendingImport pending{.path = path,
                                  .choices = choices,
                                  .predictedCorpus = std::make_shared<Corpus>(dataset.current()),
                                  .name = QFileInfo(path).baseName()};
            pending.inspect(work);
            return pending;
        },
        [&bench, dataset, parent](PendingImport pending) {
            confirmImport(bench, dataset, std::move(pending), parent);
        });
}

void askToUseColumnAsScores(Workbench& bench, QWidget* parent) {
    const Dataset dataset = bench.selection.dataset();
    FormDialog dialog(Tr::tr("Use a column as scores"), parent);
    auto* name = dialog.addField(Tr::tr("&Column"), new QComboBox);
    for (const ExtraColumn& column : dataset.corpus->columns)
        if (mostlyNumbers(*column.cells))
            name->addItem(column.name);
    dialog.setCheck([name] {
        return name->count() == 0 ? Tr::tr("This data set has no column of numbers.") : QString();
    });
    if (dialog.exec() != QDialog::Accepted)
        return;
    Problems problems;
    ScoreColumn predictions =
        scoresFromColumn(*dataset.corpus, *dataset.corpus->findColumn(name->currentText()), problems);
    if (isMetricName(predictions.name))
        predictions.name = fill(Tr::tr("%1 (file)"), predictions.name);
    bench.notices.report(problems, dataset.key);
    addPredictions(bench, {dataset.key, dataset.corpus}, predictions, parent);
}

void askToRemovePredictions(Workbench& bench, QWidget* parent) {
    const Dataset dataset = bench.selection.dataset();
    FormDialog dialog(Tr::tr("Remove predictions"), parent);
    auto* name = dialog.addField(Tr::tr("&Name"), new QComboBox);
    for (const auto& import : dataset.imports)
        name->addItem(import->name());
    if (dialog.exec() == QDialog::Accepted)
        bench.document.changeDataset(Tr::tr("Remove predictions"), dataset.key, [&](Dataset& changed) {
            std::erase_if(changed.imports,
                          [&](const auto& import) { return import->name() == name->currentText(); });
        });
}

} // namespace subsume
