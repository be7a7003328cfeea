#pragma once

#include "core/lessons/worked_step.h"

namespace subsume::lessons {

struct TaskResult {
    bool isSolved = false;
    QString remark = {}; ///< What is still amiss; empty before the first try.
};

// The step must have a goal.
/// What the attempt does that the task does not allow, whatever its meaning; else empty.
QString brokenRule(const Step& step, const Attempt& attempt);
TaskResult checkTask(const WorkedStep& worked);

} // namespace subsume::lessons
