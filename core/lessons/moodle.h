#pragma once

#include "core/lessons/worked_step.h"

namespace subsume::lessons {

/// The closed questions as Moodle XML, in a category with the lesson's title. One with no certain answer is
/// left out, and named in `problems`. Throws InputError if none is left.
QByteArray moodleQuiz(const Lesson& lesson, std::span<const WorkedStep> steps, Problems& problems);

} // namespace subsume::lessons
