#pragma once

#include "core/lessons/worked_step.h"
#include "core/support/grid.h"

namespace subsume::lessons {

/// For before class: an answer with which the product disagrees, a graph that is missing or does not fit its
/// sentence, a view with nothing to show, a likely slip of the pen, or a solution that does not pass.
QStringList checkStep(const Step& step, const Tools& tools, const Work& work = {});

/// A row for each of those, whose first cell is the step's number.
Grid checkLesson(const Lesson& lesson, const Tools& tools, const Work& work = {});

} // namespace subsume::lessons
