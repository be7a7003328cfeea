#pragma once

#include "core/lessons/answer_sheets.h"
#include "core/lessons/marking.h"
#include "core/lessons/overrides.h"
#include "core/support/grid.h"

namespace subsume::lessons {

/// A class's marks for one lesson: students against questions.
struct MarkBook {
    struct Student {
        QString name;
        QString file;
        std::vector<MarkedAnswer> answers = {}; ///< Subsume's, for each question.
        bool hasNamesake = false;

        /// With the file, if that is needed to tell two apart.
        [[nodiscard]] QString shownName() const { return hasNamesake ? name + " (" + file + u')' : name; }
    };

    Lesson lesson = {};
    std::vector<Question> questions = {};
    std::vector<Student> students = {};
    Overrides overrides = {};
    Problems problems = {};

    /// Each different answer is worked out once.
    static MarkBook of(const Lesson& lesson, const AnswerFolder& folder, const Tools& tools,
                       const Work& work = {});
    /// How many of the sheets are for the lesson.
    static int sheetsFor(const Lesson& lesson, const AnswerFolder& folder);

    [[nodiscard]] std::optional<bool> overrideOf(int student, int question) const;
    /// The teacher's, or else Subsume's.
    [[nodiscard]] Grade gradeOf(int student, int question) const;
    [[nodiscard]] int count(int student, Grade grade) const;
    [[nodiscard]] QString shownAnswer(int student, int question) const;

    /// A student's name, a cell for each question, the points, and the number still to decide. With
    /// `isForSpreadsheet`, a cell is 1, 0, or empty while it waits for the teacher.
    [[nodiscard]] Grid table(bool isForSpreadsheet) const;
    /// The commonest first, each as the first student who gave it and its question.
    struct WrongAnswer {
        int student;
        int question;
        int count = 0;
    };
    [[nodiscard]] std::vector<WrongAnswer> commonestWrong() const;
    /// A row for each of those.
    [[nodiscard]] Grid wrongAnswers() const;
};

} // namespace subsume::lessons
