#include "app/desktop/panels/filter_menu.h"

#include "app/desktop/dialogs/condition_dialog.h"
#include "widgets/column_combo.h"

#include <QDoubleSpinBox>
#include <QLineEdit>

namespace subsume {

FilterMenu::FilterMenu(Workbench& bench, QWidget* parent) : QMenu(parent), m_bench(bench) {
    addAction(tr("Add a &condition…"), this, &FilterMenu::addCondition)->setObjectName("addCondition");
    addAction(tr("Show &all pairs"), &bench.listing, &Listing::clear)->setObjectName("clearFilter");
    addSeparator();
    addAction(tr("Most confident &mistakes"), this, &FilterMenu::listMistakes)->setObjectName("listMistakes");
    addAction(tr("Where two metrics &disagree most…"), this, &FilterMenu::listDisagreements)
        ->setObjectName("listDisagreements");
    addAction(tr("Verdicts that &flip between two values of α…"), this, &FilterMenu::listFlips)
        ->setObjectName("listFlips");
    addAction(tr("&Random sample of this list…"), this, &FilterMenu::drawSample)->setObjectName("drawSample");
    addSeparator();
    QAction* save = addAction(tr("&Save this filter…"), this, &FilterMenu::saveFilter);
    save->setObjectName("saveFilter");
    m_saved = addMenu(tr("&Use a saved filter"));
    m_saved->setObjectName("savedFilters");
    m_forget = addMenu(tr("Forget a saved filter"));

    connect(&bench.listing, &Listing::filterChanged, save,
            [save, &bench] { save->setEnabled(!bench.listing.filter().empty()); });
    save->setEnabled(false);
    connect(this, &QMenu::aboutToShow, this, &FilterMenu::listSavedFilters);
}

void FilterMenu::addCondition() {
    ConditionDialog dialog(m_bench, parentWidget());
    if (dialog.exec() != QDialog::Accepted)
        return;
    Filter conditions = m_bench.listing.conditions();
    conditions.push_back(dialog.condition());
    m_bench.listing.setConditions(conditions);
}

void FilterMenu::listMistakes() {
    const Selection& selection = m_bench.selection;
    const DecisionRule rule =
        selection.ruleFor(m_bench.scores.column(selection.dataset().key, selection.columnName()));
    m_bench.listing.open(OpenedList{tr("mistakes of %1, most confident first").arg(rule.describe()),
                                    mostConfidentMistakes(rule, goldOf(selection.dataset()))});
}

void FilterMenu::listDisagreements() {
    const QStringList names = m_bench.scores.columnNames(m_bench.selection.dataset().key);
    FormDialog dialog(tr("Where two metrics disagree most"), parentWidget());
    auto* first = dialog.addField(tr("&One metric"), new ColumnCombo("first", tr("One metric")));
    auto* second = dialog.addField(tr("&The other"), new ColumnCombo("second", tr("The other")));
    first->setColumns(names, m_bench.selection.columnName());
    second->setColumns(names, "TokP");
    if (dialog.exec() != QDialog::Accepted)
        return;
    const Dataset& dataset = m_bench.selection.dataset();
    const auto left = m_bench.scores.column(dataset.key, first->currentText());
    const auto right = m_bench.scores.column(dataset.key, second->currentText());
    if (left && right)
        m_bench.listing.open(OpenedList{tr("%1 and %2 disagree, most first").arg(left->name, right->name),
                                        disagreements(m_bench.selection.ruleFor(left),
                                                      m_bench.selection.ruleFor(right), goldOf(dataset))});
}

void FilterMenu::listFlips() {
    FormDialog dialog(tr("Verdicts that flip"), parentWidget());
    const std::array alphas{dialog.addNumber(tr("&From α"), "from", 0.25, {0, 1}, 2),
                            dialog.addNumber(tr("&To α"), "to", 0.75, {0, 1}, 2)};
    if (dialog.exec() != QDialog::Accepted)
        return;
    const Dataset& dataset = m_bench.selection.dataset();
    const auto hybridAt = [&](const QDoubleSpinBox* alpha) {
        HybridChoice hybrid = m_bench.scores.hybrid();
        hybrid.alpha = alpha->value();
        return m_bench.selection.ruleFor(hybrid.mix(m_bench.scores.columns(dataset.key)));
    };
    m_bench.listing.open(OpenedList{
        tr("the hybrid's verdict flips from α = %1 to %2").arg(alphas[0]->text(), alphas[1]->text()),
        disagreements(hybridAt(alphas[0]), hybridAt(alphas[1]), goldOf(dataset))});
}

void FilterMenu::drawSample() {
    FormDialog dialog(tr("Random sample"), parentWidget());
    const QDoubleSpinBox* size = dialog.addNumber(tr("&Pairs"), "size", 50, {1, 1e7}, 0);
    const QDoubleSpinBox* seed = dialog.addNumber(tr("&Seed"), "seed", 1, {0, 1e9}, 0);
    dialog.addNote(tr("The same seed draws the same pairs from the same list, on any computer."));
    if (dialog.exec() != QDialog::Accepted)
        return;
    const Listing& listing = m_bench.listing;
    const QString title = tr("sample of %1, seed %2").arg(size->text(), seed->text());
    m_bench.listing.open(OpenedList{listing.opened() ? listing.opened()->title + "; " + title : title,
                                    samplePairs(listing.pairs(), static_cast<std::size_t>(size->value()),
                                                static_cast<std::uint64_t>(seed->value()))});
}

void FilterMenu::saveFilter() {
    FormDialog dialog(tr("Save this filter"), parentWidget());
    auto* name = dialog.addField(tr("&Name"), new QLineEdit);
    dialog.addNote(tr(
        "The search and the conditions are saved. To keep an opened list, select its pairs and tag them."));
    dialog.setCheck(
        [name] { return name->text().trimmed().isEmpty() ? tr("Give the filter a name.") : QString(); });
    if (dialog.exec() == QDialog::Accepted)
        m_bench.document.change(tr("Save filter"), [&](Project& project) {
            project.savedFilters[name->text().trimmed()] = m_bench.listing.filter();
        });
}

void FilterMenu::listSavedFilters() {
    const QMap<QString, Filter>& filters = m_bench.document.project().savedFilters;
    for (QMenu* menu : {m_saved, m_forget}) {
        menu->clear();
        menu->setEnabled(!filters.isEmpty());
    }
    for (auto saved = filters.begin(); saved != filters.end(); ++saved) {
        const QString text = theme::plainMenuText(saved.key());
        m_saved->addAction(text, this, [this, filter = *saved] {
            m_bench.listing.clear();
            m_bench.listing.setConditions(filter);
        });
        m_forget->addAction(text, this, [this, name = saved.key()] {
            m_bench.document.change(tr("Forget filter"),
                                    [&](Project& project) { project.savedFilters.remove(name); });
        });
    }
}

} // namespace subsume
