#include "app/cli/parser_options.h"
#include "app/cli/printing.h"
#include "core/import/corpus_reader.h"
#include "core/lessons/homework_page.h"
#include "core/lessons/lesson_check.h"
#include "core/lessons/mark_book.h"
#include "core/lessons/moodle.h"
#include "core/support/messages.h"
#include "core/support/output_file.h"

#include <QIODevice>
#include <QJsonArray>

namespace subsume::cli {
namespace {

using namespace lessons;

Lesson chosenLesson(const Command& command, qsizetype operands, const QString& usage) {
    if (command.operands().size() != operands)
        throw UsageError{usage};
    return Lesson::read(command.operands().front());
}

Tools lessonTools(Command& command) {
    return Tools::usual(chosenParser(command), std::make_shared<Corpus>(builtInCorpus(examplesResource)),
                        wordNetForChecks(command));
}

QJsonArray marksAsJson(const MarkBook& book) {
    constexpr std::array gradeKeys{"right", "wrong", "unanswered", "for-teacher"};
    QJsonArray students;
    for (int student = 0; student < std::ssize(book.students); ++student) {
        const MarkBook::Student& own = book.students[student];
        QJsonArray answers;
        for (int question = 0; question < std::ssize(book.questions); ++question)
            answers << QJsonObject{
                {"question", book.questions[question].name()},
                {"answer", own.answers[question].answer},
                {"mark", gradeKeys.at(static_cast<std::size_t>(book.gradeOf(student, question)))},
                {"overridden", book.overrideOf(student, question).has_value()},
                {"reason", own.answers[question].reason}};
        students << QJsonObject{{"student", own.name},
                                {"file", own.file},
                                {"points", book.count(student, Grade::Right)},
                                {"to_decide", book.count(student, Grade::ForTeacher)},
                                {"answers", answers}};
    }
    return students;
}

void printAnswersToDecide(const MarkBook& book) {
    for (int student = 0; student < std::ssize(book.students); ++student)
        for (int question = 0; question < std::ssize(book.questions); ++question)
            if (book.gradeOf(student, question) == Grade::ForTeacher)
                print(u'\n' +
                      fill(Tr::tr("To decide: %1, question %2: “%3”"), book.students[student].shownName(),
                           book.questions[question].name(), book.shownAnswer(student, question)) +
                      "\n  " + book.students[student].answers[question].reason + u'\n');
}

} // namespace

void runLessonCheck(Command& command) {
    addParserOptions(command);
    command.parse(Tr::tr("Checks a lesson before class. The status is 1 if anything is found."), "FILE",
                  {"text", "csv"});
    const Lesson lesson = chosenLesson(command, 1, Tr::tr("name one lesson"));
    const Grid findings = checkLesson(lesson, lessonTools(command), withProgress({}, Tr::tr("checking")));
    if (command.format() == "csv")
        printGrids({findings}, "csv");
    else if (findings.rows.empty())
        print(Tr::tr("Subsume agrees with every answer, and every solution passes.") + u'\n');
    else
        for (const std::vector<Cell>& row : findings.rows)
            print(fill(Tr::tr("Step %1: %2"), row[0].text, row[1].text) + u'\n');
    if (!findings.rows.empty())
        command.report({Severity::Error, fill(Tr::tr("findings: %1"), findings.rows.size()),
                        command.operands().front()});
}

void runLessonExport(Command& command) {
    addParserOptions(command);
    command.addOption("as", "homework|practice|moodle",
                      Tr::tr("A web page with no answers, one that gives feedback, or Moodle XML."));
    command.addOption("output", "FILE", Tr::tr("The file to write."));
    command.parse(Tr::tr("Exports a lesson for students."), "FILE", {"text"});
    if (!command.has("as") || !command.has("output"))
        throw UsageError{Tr::tr("give --as and --output")};
    const QString kind = command.choice("as", {"homework", "practice", "moodle"});
    const Lesson lesson = chosenLesson(command, 1, Tr::tr("name one lesson"));
    requireNotAnInput(command.value("output"), command.operands());
    const std::vector<WorkedStep> steps =
        workOut(lesson, lessonTools(command), withProgress({}, Tr::tr("parsing")));
    Problems problems;
    const QByteArray bytes =
        kind == "moodle"
            ? moodleQuiz(lesson, steps, problems)
            : homeworkPage(lesson, steps, kind == "homework" ? HomeworkMode::Graded : HomeworkMode::Practice,
                           "en");
    writeFile(command.value("output"), [&](QIODevice& out) { out.write(bytes); });
    command.report(problems);
}

void runLessonMark(Command& command) {
    addParserOptions(command);
    command.parse(Tr::tr("Marks a folder of answer files. The marks that you gave in the window count."),
                  "FILE FOLDER", {"text", "csv", "json"});
    const Lesson lesson = chosenLesson(command, 2, Tr::tr("name a lesson and a folder of answer files"));
    const MarkBook book = MarkBook::of(lesson, AnswerFolder::read(command.operands().back()),
                                       lessonTools(command), withProgress({}, Tr::tr("marking")));
    command.report(book.problems);
    if (book.students.empty())
        throw InputError(Tr::tr("this folder has no answers to the lesson"), command.operands().back());
    if (command.format() == "json") {
        print(QJsonDocument(marksAsJson(book)));
    } else if (command.format() == "csv") {
        printGrids({book.table(true)}, "csv");
    } else {
        printGrids({book.table(false), book.wrongAnswers()}, "text");
        printAnswersToDecide(book);
    }
}

} // namespace subsume::cli
