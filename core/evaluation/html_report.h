#pragma once

#include "core/evaluation/analyses.h"

#include <set>

namespace subsume {

struct ReportFigure {
    QString title;
    QByteArray svg;
};

enum class ReportSection : std::uint8_t {
    Plots,
    Figures,
    Findings,
    Profile,
    Slices,
    Comparison,
    Classes,
    Grounds,
    Artefacts,
    DoubtfulLabels,
    Notes,
};

/// For the command line and the user's settings, in the order of ReportSection.
const QStringList& reportSectionKeys();
QString reportSectionName(ReportSection section);

/// What a written report shows beside its tables.
struct ReportLayout {
    Focus focus; ///< For the first data set.
    /// The subsets stand in for their data sets, which then appear only in the comparison with them.
    bool isNarrowed = false;
    QStringList remarks = {};
    std::vector<ReportFigure> figures = {}; ///< Shown before the plots.
    std::set<ReportSection> leftOut = {};
};

/// One page that needs no other file. `report` is what evaluate() made of `request`, which has an input.
QString htmlReport(const EvaluationRequest& request, const Report& report, const ReportLayout& layout,
                   const Work& work = {});

} // namespace subsume
