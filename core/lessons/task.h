#pragma once

#include "core/lessons/worked_step.h"
#include "core/support/grid.h"

namespace subsume::lessons {

struct TaskResult {
    bool isSolved = false;
    QString remark = {}; ///< What is still amiss; empty before the first try.
};

/// The step must have a goal.
TaskResult checkTask(const WorkedStep& worked);

/// For before class: a row for each answer with which the product disagrees, each sentence that gets no
/// graph, and each task that its own solution does not pass. The first cell is the step's number.
Grid checkLesson(const Lesson& lesson, const Tools& tools, const Work& work = {});

} // namespace subsume::lessons
