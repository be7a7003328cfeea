#pragma once

#include "core/project/project.h"

namespace subsume {

/// A project that holds only the built-in, model-written pairs.
Project exampleProject();

/// Model-written and model-labelled pairs of the four classes, in English and Bengali.
Dataset partialExamples();

bool isExamples(const Dataset& dataset);
bool isUntouchedExamples(const Dataset& dataset);

} // namespace subsume
