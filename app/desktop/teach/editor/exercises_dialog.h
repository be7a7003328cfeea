#pragma once

#include "core/lessons/lesson.h"

class QWidget;

namespace subsume {

/// Offers variations of a pair, and returns the ticked ones as steps.
std::vector<lessons::DraftStep> askForExercises(const Corpus& variations, QWidget* parent);

} // namespace subsume
