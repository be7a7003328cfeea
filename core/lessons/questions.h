#pragma once

#include "core/lessons/worked_step.h"

namespace subsume::lessons {

/// One thing that homework asks of a step.
struct Question {
    enum class Kind : std::uint8_t { Verdict, Words, Sentence };

    Kind kind;
    int step;
    /// It depends only on the step's sentences and the verdict that a task asks for, so it outlasts
    /// reordering, translation and a new answer.
    QString id;

    /// "3", or "3 words".
    [[nodiscard]] QString name() const;
};

/// Steps of text alone, and those with a slider, ask nothing.
std::vector<Question> questionsOf(const Lesson& lesson);

/// What a student can choose from, by key and name: the verdicts, or the classes of partial entailment.
std::vector<std::pair<QString, QString>> choicesOf(const Step& step);
/// The keys of the right choices: by the teacher's answer, or else by Subsume's if that is certain.
QStringList rightChoices(const WorkedStep& worked);

/// The words of a sentence that a student can mark, as written, each with the form by which it is compared.
std::vector<std::pair<QString, QString>> markableWords(std::string_view sentence);
/// Sorted, and each once. Articles count only if the step's own words have one.
QStringList comparedWords(const QStringList& words, const Step& step);

} // namespace subsume::lessons
