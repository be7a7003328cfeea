#include "app/desktop/evaluate/classes_tab.h"

#include "core/evaluation/confusion.h"

namespace subsume {

AnalysisTab::Task ClassesTab::task() {
    const EvaluatedDataset& evaluated = *bench().evaluator.current();
    return [dataset = evaluated.dataset, inScope = evaluated.gold,
            column = evaluated.columns.at(bench().selection.columnName())](const Work&) {
        const ImportedColumn* import = dataset.findImport(column->name);
        const std::vector<std::optional<Label>> labels =
            import != nullptr ? import->current(dataset).labels : std::vector<std::optional<Label>>();
        if (labels.empty())
            return Analysis{
                {tr("%1 gives scores but no labels. Choose a metric that does, or import labels or three "
                    "probabilities under Data > Import predictions.")
                     .arg(column->name),
                 {}}};
        std::vector<std::optional<Label>> gold(inScope.size());
        for (int pair = 0; pair < std::ssize(gold); ++pair)
            if (inScope[pair] != Gold::Excluded && column->at(pair))
                gold[pair] = dataset.pair(pair).label;
        const auto confusion = std::make_shared<ClassConfusion>(gold, labels);
        Grid grid = confusion->table();
        grid.title = column->name + ". " + grid.title;
        return Analysis{
            grid, [confusion, name = column->name](int row, int cell) -> std::optional<OpenedList> {
                const std::vector<Label>& classes = confusion->classes();
                if (cell < 1 || cell > std::ssize(classes))
                    return std::nullopt;
                return OpenedList{tr("%1, which %2 calls %3")
                                      .arg(labelName(classes[row]), name, labelName(classes[cell - 1])),
                                  confusion->pairsIn(row, cell - 1)};
            }};
    };
}

} // namespace subsume
