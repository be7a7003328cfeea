#pragma once

#include "app/desktop/state/workbench.h"

class QWidget;

// Bringing a user's own scores into the selected data set.
namespace subsume {

void askToImportPredictions(Workbench& bench, const QString& path, QWidget* parent);
void askToUseColumnAsScores(Workbench& bench, QWidget* parent);
void askToRemovePredictions(Workbench& bench, QWidget* parent);

} // namespace subsume
