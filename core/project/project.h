#pragma once

#include "core/evaluation/filter.h"
#include "core/metrics/settings.h"
#include "core/partial/settings.h"

#include <QJsonObject>

namespace subsume {

/// Everything that a project file keeps. A copy costs next to nothing.
struct Project {
    std::vector<Dataset> datasets;
    QMap<QString, Filter> savedFilters = {};
    MetricSettings metricSettings = {};
    QJsonObject view = {}; ///< What the window was showing; the library does not look inside.
    partial::Settings partialSettings = {};
};

QJsonObject settingsToJson(const MetricSettings& settings);
/// Absent keys take their defaults, and numbers are kept within their limits.
MetricSettings settingsFromJson(const QJsonObject& json);

} // namespace subsume
