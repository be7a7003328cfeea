#pragma once

#include "core/lessons/worked_step.h"
#include "core/support/grid.h"

namespace subsume::lessons {

/// For before class: a row for each answer with which the product disagrees, each graph that is missing or
/// does not fit its sentence, each likely slip of the pen, and each task that its own solution does not
/// pass. The first cell is the step's number.
Grid checkLesson(const Lesson& lesson, const Tools& tools, const Work& work = {});

} // namespace subsume::lessons
