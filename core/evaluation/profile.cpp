#include "core/evaluation/profile.h"

#include "core/evaluation/answers.h"
#include "core/support/messages.h"

namespace subsume {
namespace {

struct ProfileRow {
    Slice slice;
    Dataset dataset;
    std::vector<std::optional<Answers>> answers; ///< For each column.
};

std::vector<Slice> profiledSlices(const Dataset& dataset, const Focus& focus, bool namesDataset) {
    if (focus.profiledColumn.isEmpty())
        return {{dataset.name(), allPairs(dataset)}};
    const ExtraColumn* column = dataset.corpus->findColumn(focus.profiledColumn);
    if (column == nullptr)
        return {};
    std::vector<Slice> slices = slicesByColumn(*column);
    for (Slice& slice : slices) {
        for (const QString& prefix : QStringList{column->name + " = ", column->name + u' '})
            if (slice.name.startsWith(prefix)) {
                slice.name.remove(0, prefix.size());
                break;
            }
        if (namesDataset)
            slice.name.prepend(dataset.name() + ": ");
    }
    return slices;
}

Cell accuracyCell(const ProfileRow& row, const std::optional<Answers>& answers) {
    int judged = 0;
    int right = 0;
    for (const int pair : answers ? std::span(row.slice.pairs) : std::span<const int>())
        if (const std::optional<bool> isWrong = answers->isWrong(row.dataset, pair)) {
            ++judged;
            right += *isWrong ? 0 : 1;
        }
    if (judged == 0)
        return Cell::percent({});
    const double accuracy = static_cast<double>(right) / judged;
    const Interval interval = wilsonInterval(right, judged);
    return {fill(QStringLiteral("%1 (%2–%3)"), Cell::percent(accuracy).text, Cell::percent(interval.low).text,
                 Cell::percent(interval.high).text),
            false, fill(Tr::tr("%1 is right on %2 of %3 pairs."), answers->describe(), right, judged),
            1 - accuracy};
}

OpenedList pairsOfCell(const ProfileRow& row, const QString& name, const std::optional<Answers>& answers) {
    OpenedList list{row.slice.name, row.slice.pairs, row.dataset.key};
    if (answers) {
        list.title = fill(Tr::tr("%1, the errors of %2 first"), list.title, name);
        std::ranges::stable_partition(list.pairs,
                                      [&](int pair) { return answers->isWrong(row.dataset, pair) == true; });
    }
    return list;
}

} // namespace

Analysis analyseProfile(const EvaluationRequest& request, const Report& report, const Focus& focus,
                        const Work& work) {
    QStringList names = QStringList{focus.column} + focus.others;
    names.removeDuplicates();
    names.removeIf([known = report.columnNames()](const QString& name) { return !known.contains(name); });
    std::vector<ProfileRow> rows;
    for (std::size_t index = 0; const EvaluationInput& input : request.inputs) {
        std::vector<std::optional<Answers>> answers(names.size());
        for (qsizetype column = 0; column < names.size(); ++column)
            if (input.columns.contains(names[column]))
                answers[column].emplace(input.columns.at(names[column]), focus.thresholds);
        const std::vector<Gold>& gold = report.datasets[index++].gold;
        for (Slice& slice : profiledSlices(input.dataset, focus, request.inputs.size() > 1)) {
            std::erase_if(slice.pairs, [&](int pair) { return gold[pair] > Gold::NotEntailed; });
            if (!slice.pairs.empty())
                rows.push_back({std::move(slice), input.dataset, answers});
        }
    }
    // The request begins with whichever data set is selected, and rows should not move when one is clicked.
    std::ranges::stable_sort(rows, {}, [](const ProfileRow& row) { return row.dataset.name(); });

    Grid grid{Tr::tr("Accuracy in %, with its 95% interval. The darker a cell, the more errors."),
              QStringList{focus.profiledColumn.isEmpty() ? Tr::tr("Data set") : focus.profiledColumn,
                          Tr::tr("Pairs")} +
                  names};
    for (const ProfileRow& row : rows) {
        work.throwIfStopped();
        grid.rows.push_back({{row.slice.name}, Cell::number(row.slice.pairs.size(), 0)});
        for (const std::optional<Answers>& answers : row.answers)
            grid.rows.back().push_back(accuracyCell(row, answers));
    }
    return {grid, [rows = std::move(rows), names](int row, int column) {
                constexpr int firstModel = 2;
                return column < firstModel ? pairsOfCell(rows[row], {}, {})
                                           : pairsOfCell(rows[row], names[column - firstModel],
                                                         rows[row].answers[column - firstModel]);
            }};
}

} // namespace subsume
