#pragma once

#include "core/evaluation/report.h"
#include "core/support/grid.h"

#include <QJsonObject>

namespace subsume {

/// The paper's Table 1. Rows follow Report::columnNames().
Grid aucTable(const Report& report);
/// The paper's Table 2: with several data sets, each level is their mean.
Grid precisionTable(const Report& report, bool withRanges = false);
/// The paper's Table 3.
Grid subsetTable(const Report& report, const SubsetResult& subset);
/// What each figure rests on: pairs counted and left out, and each column's settings.
QStringList reportNotes(const Report& report);

/// The keys "datasets" and "averages".
QJsonObject reportJson(const Report& report);

} // namespace subsume
