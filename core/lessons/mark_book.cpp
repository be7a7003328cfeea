#include "core/lessons/mark_book.h"

#include "core/support/messages.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace subsume::lessons {
namespace {

bool isSheetFor(std::span<const Question> questions, const AnswerSheet& sheet, const Lesson& lesson) {
    // Two lessons may have a pair in common.
    const auto shared =
        std::ranges::count_if(questions, [&](const Question& it) { return sheet.answers.contains(it.id); });
    return 2 * shared > sheet.answers.size() ||
           ((shared > 0 || sheet.answers.isEmpty()) && sheet.lesson == lesson.title);
}

void noteOddSheets(MarkBook& book, const AnswerSheet& sheet) {
    if (sheet.isPractice)
        book.problems.push_back({Severity::Warning,
                                 Tr::tr("this was saved from the practice page, which shows the answers"),
                                 sheet.file});
    if (book.students.size() < 2)
        return;
    MarkBook::Student& before = book.students[book.students.size() - 2];
    if (before.name.toCaseFolded() != sheet.student.toCaseFolded())
        return;
    before.hasNamesake = book.students.back().hasNamesake = true;
    book.problems.push_back(
        {Severity::Warning,
         fill(Tr::tr("this has the same name as %1, and other answers; both are marked"), before.file),
         sheet.file});
}

} // namespace

int MarkBook::sheetsFor(const Lesson& lesson, const AnswerFolder& folder) {
    const std::vector<Question> questions = questionsOf(lesson);
    return static_cast<int>(std::ranges::count_if(
        folder.sheets, [&](const AnswerSheet& sheet) { return isSheetFor(questions, sheet, lesson); }));
}

MarkBook MarkBook::of(const Lesson& lesson, const AnswerFolder& folder, const Tools& tools,
                      const Work& work) {
    MarkBook book{lesson, questionsOf(lesson), {}, Overrides::load(), folder.problems};
    const std::vector<WorkedStep> steps = workOut(lesson, tools, work.quiet());
    std::map<std::pair<QString, QByteArray>, MarkedAnswer> known;
    for (std::size_t done = 0; const AnswerSheet& sheet : folder.sheets) {
        work.report(done++, folder.sheets.size());
        if (!isSheetFor(book.questions, sheet, lesson)) {
            book.problems.push_back(
                {Severity::Error,
                 fill(Tr::tr("these answers are for another lesson, or another version: %1"),
                      inQuotes(sheet.lesson.toStdString())),
                 sheet.file});
            continue;
        }
        Student& student = book.students.emplace_back(Student{sheet.student, sheet.file});
        for (const Question& question : book.questions) {
            work.throwIfStopped();
            const QJsonValue given = sheet.answers[question.id];
            const std::pair key(question.id, QJsonDocument(QJsonArray{given, given.isUndefined()}).toJson());
            if (!known.contains(key))
                known.emplace(key, markAnswer(question, steps[question.step], given, tools, work.quiet()));
            student.answers.push_back(known.at(key));
        }
        noteOddSheets(book, sheet);
    }
    return book;
}

std::optional<bool> MarkBook::overrideOf(int student, int question) const {
    return overrides.find(questions[question].id, students[student].name,
                          students[student].answers[question].answer);
}

Grade MarkBook::gradeOf(int student, int question) const {
    const std::optional<bool> isRight = overrideOf(student, question);
    return isRight ? (*isRight ? Grade::Right : Grade::Wrong) : students[student].answers[question].grade;
}

int MarkBook::count(int student, Grade grade) const {
    int found = 0;
    for (int question = 0; question < std::ssize(questions); ++question)
        found += gradeOf(student, question) == grade ? 1 : 0;
    return found;
}

QString MarkBook::shownAnswer(int student, int question) const {
    const QString& answer = students[student].answers[question].answer;
    if (questions[question].kind == Question::Kind::Verdict)
        for (const auto& [key, name] : choicesOf(lesson.steps[questions[question].step]))
            if (key == answer)
                return name;
    return answer.simplified();
}

Grid MarkBook::table(bool isForSpreadsheet) const {
    Grid grid{lesson.title, {Tr::tr("Student")}};
    for (const Question& question : questions)
        grid.header << question.name();
    grid.header << Tr::tr("Points") << Tr::tr("To decide");
    for (int student = 0; student < std::ssize(students); ++student) {
        std::vector<Cell>& row = grid.rows.emplace_back(1, Cell{students[student].shownName()});
        for (int question = 0; question < std::ssize(questions); ++question) {
            const auto grade = static_cast<std::size_t>(gradeOf(student, question));
            if (isForSpreadsheet)
                row.push_back({std::array{"1", "0", "0", ""}.at(grade), true});
            else
                row.push_back({std::array{"✓", "✗", "–", "?"}.at(grade) +
                                   QString(overrideOf(student, question) ? "*" : ""),
                               false, shownAnswer(student, question),
                               std::array{0.0, 0.3, 0.12, 0.9}.at(grade)});
        }
        row.insert(row.end(), {Cell::number(count(student, Grade::Right), 0),
                               Cell::number(count(student, Grade::ForTeacher), 0)});
    }
    return grid;
}

std::vector<MarkBook::WrongAnswer> MarkBook::commonestWrong() const {
    std::map<std::pair<int, QString>, WrongAnswer> counts;
    for (int student = 0; student < std::ssize(students); ++student)
        for (int question = 0; question < std::ssize(questions); ++question)
            if (gradeOf(student, question) == Grade::Wrong)
                ++counts
                      .try_emplace({question, students[student].answers[question].answer},
                                   WrongAnswer{student, question})
                      .first->second.count;
    std::vector<WrongAnswer> sorted;
    sorted.reserve(counts.size());
    for (const auto& [key, found] : counts)
        sorted.push_back(found);
    std::ranges::stable_sort(sorted, std::greater(), &WrongAnswer::count);
    constexpr std::size_t mostRows = 100;
    sorted.resize(std::min(sorted.size(), mostRows));
    return sorted;
}

Grid MarkBook::wrongAnswers() const {
    Grid grid{Tr::tr("The commonest wrong answers"),
              {Tr::tr("Question"), Tr::tr("Students"), Tr::tr("Answer")}};
    for (const WrongAnswer& wrong : commonestWrong()) {
        const Question& question = questions[wrong.question];
        const QString& title = lesson.steps[question.step].title;
        grid.rows.push_back({{title.isEmpty() ? question.name() : question.name() + ": " + title},
                             Cell::number(wrong.count, 0),
                             {shownAnswer(wrong.student, wrong.question)}});
    }
    return grid;
}

} // namespace subsume::lessons
