#pragma once

#include "core/evaluation/filter.h"
#include "core/evaluation/report.h"
#include "core/metrics/hybrid.h"

// One request in and one report out, for the window and the command line alike.
namespace subsume {

/// The pairs of a data set that meet all of these terms. A subset is evaluated beside the whole.
struct Subset {
    QString name;
    std::optional<OpenedList> pairs = {};
    Filter filter = {};
    bool withoutDisputed = false;
};

/// A data set with its scores. Every column has a score or a status for each pair.
struct EvaluationInput {
    Dataset dataset;
    QStringList names; ///< Of the columns, in the order of the report.
    ColumnSet columns;
    std::optional<Subset> subset = {};
};

struct EvaluationRequest {
    std::vector<EvaluationInput> inputs;
    TieOrder ties = TieOrder::Expected;
    std::optional<HybridChoice> hybrid = {}; ///< What the column of that name was mixed from.
};

/// One result for each input, and one for each subset. Throws InputError for a filter with a bad pattern.
Report evaluate(const EvaluationRequest& request, const Work& work = {});

/// One column of such a report.
ColumnResult evaluateColumn(const ScoreColumn& column, const Dataset& dataset, std::span<const Gold> gold,
                            TieOrder ties = TieOrder::Expected);

} // namespace subsume
