#pragma once

#include "core/lessons/worked_step.h"

// Pieces of a step that homework, quizzes and handouts share. All that a user typed is escaped.
namespace subsume::lessons {

/// Empty for an empty text.
QString htmlElement(const QString& tag, const QString& text);
/// Markdown with its figures filled in.
QString proseAsHtml(const WorkedStep& worked, const QString& text);
/// "Premise", "Premise 2" or "Hypothesis", with the sentence.
std::vector<std::pair<QString, QString>> namedSentences(const Step& step, Side side);
/// A paragraph for each of them.
QString pairAsHtml(const Step& step);
/// The teacher's explanation or else, if it agrees with their answer, Subsume's reasons.
QString explanationAsHtml(const WorkedStep& worked);

} // namespace subsume::lessons
