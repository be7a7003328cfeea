#include "app/desktop/evaluate/classes_tab.h"

#include "core/evaluation/confusion.h"

namespace subsume {

AnalysisTab::Task ClassesTab::task() {
    const EvaluatedDataset& evaluated = *bench().evaluator.current();
    return [dataset = evaluated.dataset, inScope = evaluated.gold,
            column = evaluated.columns.at(bench().selection.columnName())](const Work&) {
        if (!column->hasVerdicts())
            return Analysis{
                {tr("%1 gives scores but no verdicts. Choose CoverP or NLI, or import labels or three "
                    "probabilities under Data > Import predictions.")
                     .arg(column->name),
                 {}}};
        const auto confusion =
            std::make_shared<ClassConfusion>(ClassConfusion::of(*column, dataset.current().pairs, inScope));
        return Analysis{confusion->table(column->name),
                        [confusion, name = column->name](int row, int cell) -> std::optional<OpenedList> {
                            const std::vector<Label>& classes = confusion->classes();
                            if (cell < 1 || cell > std::ssize(classes))
                                return std::nullopt;
                            return OpenedList{
                                tr("%1, which %2 calls %3")
                                    .arg(labelName(classes[row]), name, labelName(classes[cell - 1])),
                                confusion->pairsIn(row, cell - 1)};
                        }};
    };
}

} // namespace subsume
