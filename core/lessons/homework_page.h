#pragma once

#include "core/lessons/worked_step.h"

namespace subsume::lessons {

enum class HomeworkMode {
    Graded,   ///< The page holds no answer, explanation or solution.
    Practice, ///< It gives feedback.
};

/// One web page that needs no other file and no network. `language` is that of the interface, such as "de".
/// Throws InputError if the lesson asks nothing.
QByteArray homeworkPage(const Lesson& lesson, std::span<const WorkedStep> steps, HomeworkMode mode,
                        const QString& language);

} // namespace subsume::lessons
