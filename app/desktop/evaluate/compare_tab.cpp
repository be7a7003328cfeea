#include "app/desktop/evaluate/compare_tab.h"

#include "core/evaluation/comparison.h"
#include "core/support/messages.h"
#include "widgets/column_combo.h"
#include "widgets/layouts.h"

#include <QLabel>

namespace subsume {
namespace {

QString describeDifference(const ScoreColumn& baseline, const ScoreColumn& selected,
                           std::span<const Gold> gold) {
    const std::optional<AucDifference> difference = compareAucs(baseline, selected, gold);
    if (!difference)
        return Tr::tr("Too few labelled pairs have both scores to compare the AUCs.");
    return fill(Tr::tr("AUC %1 for %2 against %3 for %4: %5 (95% interval %6 to %7), p = %8 by DeLong's "
                       "paired test on %9 pairs."),
                Cell::percent(difference->second).text, selected.name, Cell::percent(difference->first).text,
                baseline.name, Cell::percentChange(difference->second - difference->first).text,
                Cell::percentChange(difference->interval.low).text,
                Cell::percentChange(difference->interval.high).text,
                QString::number(difference->pValue, 'g', 2), difference->pairs);
}

} // namespace

CompareTab::CompareTab(Workbench& bench, QWidget* parent)
    : AnalysisTab(bench, "compare", parent), m_baseline(new ColumnCombo("baseline", tr("Baseline"))) {
    addControls(rowOf({new QLabel(tr("Compare the selected metric with")), m_baseline, {nullptr, 1}}));
    const auto listColumns = [this, &bench] {
        QString baseline = m_chosenBaseline;
        if (baseline == bench.selection.columnName())
            baseline = baseline == "TokP" ? "SmatchP" : "TokP";
        m_baseline->setColumns(bench.scores.columnNames(bench.selection.dataset().key), baseline);
    };
    connect(&bench.selection, &Selection::columnChanged, this, [=, this] {
        listColumns();
        refresh();
    });
    connect(m_baseline, &QComboBox::currentTextChanged, this, [this](const QString& name) {
        m_chosenBaseline = name;
        refresh();
    });
    listColumns();
}

AnalysisTab::Task CompareTab::task() {
    const EvaluatedDataset& evaluated = *bench().evaluator.current();
    const auto selected = evaluated.columns.at(bench().selection.columnName());
    const auto baseline = evaluated.columns.contains(m_baseline->currentText())
                              ? evaluated.columns.at(m_baseline->currentText())
                              : selected;
    return [selected, baseline, gold = evaluated.gold, before = bench().selection.ruleFor(baseline),
            after = bench().selection.ruleFor(selected)](const Work&) {
        Changes changes = fixedAndBroken(before, after, gold);
        std::vector<OpenedList> lists{
            {tr("fixed: %1 wrong, %2 right").arg(baseline->name, selected->name), std::move(changes.fixed)},
            {tr("broken: %1 right, %2 wrong").arg(baseline->name, selected->name), std::move(changes.broken)},
            {tr("%1 and %2 disagree, most first").arg(baseline->name, selected->name),
             disagreements(before, after, gold)}};
        Grid grid{describeDifference(*baseline, *selected, gold),
                  {before.describe() + ", " + after.describe(), tr("Pairs")}};
        for (const OpenedList& list : lists)
            grid.rows.push_back({{list.title}, Cell::number(list.pairs.size(), 0)});
        return Analysis{grid, [lists = std::move(lists)](int row, int) { return lists[row]; }};
    };
}

} // namespace subsume
