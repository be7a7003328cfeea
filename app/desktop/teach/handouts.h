#pragma once

#include "core/lessons/worked_step.h"

// Both draw with widgets, and so belong on the window's thread.
namespace subsume {

QByteArray lessonAsPdf(const QString& title, std::span<const lessons::WorkedStep> steps, bool withAnswers,
                       const Work& work = {});

/// One page that needs no other file, and reveals each step as the window does.
QByteArray lessonAsHtml(const QString& title, std::span<const lessons::WorkedStep> steps,
                        const Work& work = {});

} // namespace subsume
