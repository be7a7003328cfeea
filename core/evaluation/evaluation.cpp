#include "core/evaluation/evaluation.h"

#include <algorithm>

namespace subsume {
namespace {

std::vector<Gold> goldOfSubset(const EvaluationInput& input, const std::vector<Gold>& whole,
                               const Work& work) {
    const Subset& subset = *input.subset;
    std::vector<Gold> gold(whole.size(), Gold::Excluded);
    for (const int pair : applyFilter(subset.filter, input.dataset, input.columns,
                                      subset.pairs ? subset.pairs->pairs : allPairs(input.dataset), work))
        if (!subset.withoutDisputed || !input.dataset.annotations.value(pair).disputed)
            gold[pair] = whole[pair];
    return gold;
}

DatasetResult evaluatePairs(const EvaluationInput& input, const QString& name, std::vector<Gold> gold,
                            TieOrder ties, const Work& work) {
    const Dataset& dataset = input.dataset;
    const auto count = [&](Gold which) { return static_cast<int>(std::ranges::count(gold, which)); };
    DatasetResult result{name, dataset.corpus->isSick(), dataset.size() - count(Gold::Excluded),
                         count(Gold::Entailed), count(Gold::Unlabelled)};
    result.edited = static_cast<int>(std::count_if(dataset.edits.keyBegin(), dataset.edits.keyEnd(),
                                                   [&](int pair) { return gold[pair] != Gold::Excluded; }));
    for (const QString& column : input.names) {
        work.throwIfStopped();
        result.columns.push_back(evaluateColumn(*input.columns.at(column), dataset, gold, ties));
    }
    result.gold = std::move(gold);
    return result;
}

} // namespace

ColumnResult evaluateColumn(const ScoreColumn& column, const Dataset& dataset, std::span<const Gold> gold,
                            TieOrder ties) {
    const auto ranking = std::make_shared<const Ranking>(column, gold);
    ColumnResult result{column.name,         column.provenance, ranking->size(),
                        ranking->unscored(), ranking->auc(),    ranking->aucInterval()};
    result.definition = column.definition;
    result.ranking = ranking;
    for (std::size_t level = 0; level < precisionPercents.size(); ++level) {
        std::optional<TopPrecision> top = ranking->precisionAt(precisionPercents.at(level));
        if (top && ties == TieOrder::File)
            top->expected = precisionInFileOrder(*top, column, gold);
        result.precision.at(level) = top;
    }
    if (column.hasVerdicts())
        result.classes = ClassConfusion::of(column, dataset, gold);
    return result;
}

Report evaluate(const EvaluationRequest& request, const Work& work) {
    Report report;
    for (const EvaluationInput& input : request.inputs) {
        std::vector<Gold> gold = goldOf(input.dataset);
        if (input.subset)
            report.subsets.push_back(
                {report.datasets.size(), evaluatePairs(input, input.subset->name,
                                                       goldOfSubset(input, gold, work), request.ties, work)});
        report.datasets.push_back(
            evaluatePairs(input, input.dataset.name(), std::move(gold), request.ties, work));
    }
    return report;
}

} // namespace subsume
