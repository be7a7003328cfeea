#include "app/desktop/panels/filter_menu.h"

#include "app/desktop/dialogs/condition_dialog.h"
#include "widgets/column_chooser.h"

#include <QDoubleSpinBox>
#include <QLineEdit>

namespace subsume {

FilterMenu::FilterMenu(Document& document, const Scoreboard& scores, const Selection& selection,
                       Listing& listing, QWidget* parent)
    : QMenu(parent), m_document(document), m_scores(scores), m_selection(selection), m_listing(listing) {
    addAction(tr("Add a &condition…"), this, &FilterMenu::addCondition)->setObjectName("addCondition");
    addAction(tr("Show &all pairs"), &listing, &Listing::clear)->setObjectName("clearFilter");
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

    connect(&listing, &Listing::filterChanged, save,
            [save, &listing] { save->setEnabled(!listing.filter().empty()); });
    save->setEnabled(false);
    connect(this, &QMenu::aboutToShow, this, &FilterMenu::listSavedFilters);
}

void FilterMenu::addCondition() {
    ConditionDialog dialog(m_document, m_scores, m_selection, parentWidget());
    if (dialog.exec() != QDialog::Accepted)
        return;
    Filter conditions = m_listing.conditions();
    conditions.push_back(dialog.condition());
    m_listing.setConditions(conditions);
}

void FilterMenu::listMistakes() {
    const DecisionRule rule =
        m_selection.ruleFor(m_scores.column(m_selection.dataset().key, m_selection.columnName()));
    m_listing.open(OpenedList{tr("mistakes of %1, most confident first").arg(rule.describe()),
                              mostConfidentMistakes(rule, goldOf(m_selection.dataset()))});
}

void FilterMenu::listDisagreements() {
    const QStringList names = m_scores.columnNames(m_selection.dataset().key);
    FormDialog dialog(tr("Where two metrics disagree most"), parentWidget());
    auto* first = dialog.addField(tr("&One metric"), new ColumnChooser("first", tr("One metric")));
    auto* second = dialog.addField(tr("&The other"), new ColumnChooser("second", tr("The other")));
    first->setColumns(names, m_selection.columnName());
    second->setColumns(names, "TokP");
    if (dialog.exec() != QDialog::Accepted)
        return;
    const Dataset& dataset = m_selection.dataset();
    const auto left = m_scores.column(dataset.key, first->column());
    const auto right = m_scores.column(dataset.key, second->column());
    if (left && right)
        m_listing.open(OpenedList{
            tr("%1 and %2 disagree, most first").arg(left->name, right->name),
            disagreements(m_selection.ruleFor(left), m_selection.ruleFor(right), goldOf(dataset))});
}

void FilterMenu::listFlips() {
    FormDialog dialog(tr("Verdicts that flip"), parentWidget());
    const std::array alphas{dialog.addNumber(tr("&From α"), "from", 0.25, {0, 1}, 2),
                            dialog.addNumber(tr("&To α"), "to", 0.75, {0, 1}, 2)};
    if (dialog.exec() != QDialog::Accepted)
        return;
    const Dataset& dataset = m_selection.dataset();
    const auto hybridAt = [&](const QDoubleSpinBox* alpha) {
        HybridChoice hybrid = m_scores.hybrid();
        hybrid.alpha = alpha->value();
        return m_selection.ruleFor(hybrid.mix(m_scores.columns(dataset.key)));
    };
    m_listing.open(OpenedList{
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
    const QString title = tr("sample of %1, seed %2").arg(size->text(), seed->text());
    m_listing.open(OpenedList{m_listing.opened() ? m_listing.opened()->title + "; " + title : title,
                              samplePairs(m_listing.pairs(), static_cast<std::size_t>(size->value()),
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
        m_document.change(tr("Save filter"), [&](Project& project) {
            project.savedFilters[name->text().trimmed()] = m_listing.filter();
        });
}

void FilterMenu::listSavedFilters() {
    const QMap<QString, Filter>& filters = m_document.project().savedFilters;
    for (QMenu* menu : {m_saved, m_forget}) {
        menu->clear();
        menu->setEnabled(!filters.isEmpty());
    }
    for (auto saved = filters.begin(); saved != filters.end(); ++saved) {
        const QString text = theme::plainMenuText(saved.key());
        m_saved->addAction(text, this, [this, filter = *saved] {
            m_listing.clear();
            m_listing.setConditions(filter);
        });
        m_forget->addAction(text, this, [this, name = saved.key()] {
            m_document.change(tr("Forget filter"),
                              [&](Project& project) { project.savedFilters.remove(name); });
        });
    }
}

} // namespace subsume
