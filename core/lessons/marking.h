#pragma once

#include "core/lessons/questions.h"

#include <QJsonValue>

namespace subsume::lessons {

enum class Grade : std::uint8_t { Right, Wrong, Unanswered, ForTeacher };

struct MarkedAnswer {
    Grade grade;
    QString answer = {}; ///< As compared, and the same in every language.
    QString reason = {};
};

/// `given` is undefined if the student's page did not have the question. Nothing is marked wrong on the word
/// of Cover unless Cover is certain.
MarkedAnswer markAnswer(const Question& question, const WorkedStep& worked, const QJsonValue& given,
                        const Tools& tools, const Work& work = {});

} // namespace subsume::lessons
