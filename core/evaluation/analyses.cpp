#include "core/evaluation/analyses.h"

#include "core/evaluation/comparison.h"
#include "core/support/messages.h"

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

Analysis analyseSlices(const EvaluationInput& input, std::span<const Gold> gold, const Focus& focus,
                       const Work& work) {
    QStringList names = QStringList{focus.column} + focus.others;
    names.removeDuplicates();
    std::vector<DecisionRule> rules;
    for (const QString& name : std::as_const(names))
        if (input.columns.contains(name))
            rules.push_back(DecisionRule::of(input.columns.at(name), focus.thresholds));

    const Dataset& dataset = input.dataset;
    std::vector<Slice> slices;
    if (const ExtraColumn* column = dataset.corpus->findColumn(focus.slicedColumn))
        slices = slicesByColumn(*column);
    else if (focus.slicesByTag)
        slices = slicesByTag(dataset);
    else
        slices = focus.constructions->get({dataset.corpus, dataset.edits},
                                          [&] { return slicesByConstruction(dataset, work); });
    SliceTable table = evaluateSlices(std::move(slices), rules, gold, work);
    return {table.grid, [rows = std::move(table.slices)](int row, int) {
                return OpenedList{rows[row].name, rows[row].pairs};
            }};
}

Analysis analyseDifference(const EvaluationInput& input, std::span<const Gold> gold, const Focus& focus,
                           const Work& /*work*/) {
    if (!input.columns.contains(focus.baseline))
        return {};
    const DecisionRule before = DecisionRule::of(input.columns.at(focus.baseline), focus.thresholds);
    const DecisionRule after = DecisionRule::of(input.columns.at(focus.column), focus.thresholds);
    Changes changes = fixedAndBroken(before, after, gold);
    std::vector<OpenedList> lists{
        {fill(Tr::tr("fixed: %1 wrong, %2 right"), focus.baseline, focus.column), std::move(changes.fixed)},
        {fill(Tr::tr("broken: %1 right, %2 wrong"), focus.baseline, focus.column), std::move(changes.broken)},
        {fill(Tr::tr("%1 and %2 disagree, most first"), focus.baseline, focus.column),
         disagreements(before, after, gold)}};
    Grid grid{describeDifference(*before.column, *after.column, gold),
              {before.describe() + ", " + after.describe(), Tr::tr("Pairs")}};
    for (const OpenedList& list : lists)
        grid.rows.push_back({{list.title}, Cell::number(list.pairs.size(), 0)});
    return {grid, [lists = std::move(lists)](int row, int) { return lists[row]; }};
}

Analysis analyseClasses(const EvaluationInput& input, std::span<const Gold> gold, const Focus& focus,
                        const Work& /*work*/) {
    const ScoreColumn& column = *input.columns.at(focus.column);
    if (!column.hasVerdicts())
        return {};
    const auto confusion = std::make_shared<ClassConfusion>(ClassConfusion::of(column, input.dataset, gold));
    return {confusion->table(column.name),
            [confusion, name = column.name](int row, int cell) -> std::optional<OpenedList> {
                const std::vector<Label>& classes = confusion->classes();
                if (cell < 1 || cell > std::ssize(classes))
                    return std::nullopt;
                return OpenedList{fill(Tr::tr("%1, which %2 calls %3"), labelName(classes[row]), name,
                                       labelName(classes[cell - 1])),
                                  confusion->pairsIn(row, cell - 1)};
            }};
}

Analysis analyseGrounds(const EvaluationInput& input, std::span<const Gold> gold, const Focus& focus,
                        const Work& work) {
    if (!input.columns.contains("CoverP") || !input.columns.at("CoverP")->hasVerdicts())
        return {{Tr::tr("Cover has given no verdicts here yet. It needs pairs with graphs."), {}}};
    constexpr std::size_t mostRows = 200;
    std::vector<Ground> grounds = groundsOfErrors(input.dataset, gold, *focus.scorer, focus.grounds, work);
    Grid grid{grounds.size() > mostRows
                  ? fill(Tr::tr("The %1 commonest of %2 grounds of Cover's wrong verdicts"), mostRows,
                         grounds.size())
                  : Tr::tr("What Cover's wrong verdicts rest on"),
              {focus.grounds == GroundKind::Rule ? Tr::tr("Rule") : Tr::tr("Premise → hypothesis"),
               Tr::tr("Wrong"), Tr::tr("Right")}};
    grounds.resize(std::min(grounds.size(), mostRows));
    for (const Ground& ground : grounds)
        grid.rows.push_back(
            {{ground.name}, Cell::number(ground.wrong.size(), 0), Cell::number(ground.right.size(), 0)});
    return {grid, [grounds = std::move(grounds)](int row, int column) {
                const Ground& ground = grounds[row];
                return column == 2
                           ? OpenedList{fill(Tr::tr("Cover is right: %1"), ground.name), ground.right}
                           : OpenedList{fill(Tr::tr("Cover is wrong: %1"), ground.name), ground.wrong};
            }};
}

} // namespace subsume
