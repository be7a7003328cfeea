#pragma once

#include "core/evaluation/analyses.h"

namespace subsume {

struct ReportFigure {
    QString title;
    QByteArray svg;
};

/// What a written report shows beside its tables.
struct ReportLayout {
    Focus focus; ///< For the first data set.
    /// The subsets stand in for their data sets, which then appear only in the comparison with them.
    bool isNarrowed = false;
    QStringList remarks = {};
    std::vector<ReportFigure> figures = {}; ///< Shown before the plots.
};

/// One page that needs no other file. `report` is what evaluate() made of `request`, which has an input.
QString htmlReport(const EvaluationRequest& request, const Report& report, const ReportLayout& layout,
                   const Work& work = {});

} // namespace subsume
