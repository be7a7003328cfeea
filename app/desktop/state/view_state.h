#pragma once

#include "core/evaluation/evaluation.h"

#include <QJsonObject>

namespace subsume {

/// Which pairs count in the evaluation, and how.
struct EvaluationScope {
    bool followsFilter = false;
    bool withoutDisputed = false;
    TieOrder ties = TieOrder::Expected;

    bool operator==(const EvaluationScope&) const = default;
};

/// What the user has chosen to look at, which a project keeps. The window has one, and each group of
/// fields is changed only by the object named.
struct ViewState {
    // Selection
    QUuid dataset;
    int pair = 0;
    QString column;
    MovedThresholds thresholds;
    // Scoreboard
    HybridChoice hybrid;
    // Listing
    Filter conditions;
    QString search;
    // Evaluator
    EvaluationScope scope;
    // Workbench
    QJsonObject importChoices; ///< By a digest of the file's path, since a project records no folders.

    [[nodiscard]] QJsonObject toJson() const;
    /// What is absent takes its default, as does a filter that cannot be read.
    static ViewState fromJson(const QJsonObject& json, Problems& problems);
};

} // namespace subsume
