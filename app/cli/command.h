#pragma once

#include "core/support/problem.h"
#include "core/support/work.h"

#include <QCommandLineParser>
#include <QJsonDocument>

namespace subsume::cli {

/// The command line is wrong: exit status 2.
struct UsageError {
    QString message;
};

/// What every subcommand is given: its arguments and the two output streams.
class Command {
public:
    explicit Command(QStringList arguments) : m_arguments(std::move(arguments)) {}

    void addOption(const QString& name, const QString& valueName, const QString& help);
    void addFlag(const QString& name, const QString& help);
    /// Adds --format, whose first choice is the default, and reads the arguments. --help ends here.
    void parse(const QString& description, const QString& operands, const QStringList& formats);

    [[nodiscard]] QStringList operands() const { return m_parser.positionalArguments(); }
    [[nodiscard]] bool has(const QString& option) const { return m_parser.isSet(option); }
    [[nodiscard]] QString value(const QString& option) const { return m_parser.value(option); }
    [[nodiscard]] QStringList values(const QString& option) const { return m_parser.values(option); }
    /// The values of a repeatable option, each split at its commas.
    [[nodiscard]] QStringList list(const QString& option) const;
    [[nodiscard]] double number(const QString& option, double fallback, double lowest, double highest) const;
    [[nodiscard]] int integer(const QString& option, int fallback, int lowest, int highest) const;
    [[nodiscard]] QString choice(const QString& option, const QStringList& choices) const;
    [[nodiscard]] QString format() const { return m_format; }

    /// Writes to standard error, and makes the exit status 1 if it is an error.
    void report(const Problem& problem);
    void report(const Problems& problems);
    [[nodiscard]] int exitStatus() const { return m_sawError ? 1 : 0; }

private:
    QStringList m_arguments;
    QCommandLineParser m_parser;
    QString m_format;
    bool m_sawError = false;
};

void print(const QString& text);
void print(const QJsonDocument& json);
void printError(const QString& line);

void addThreadsOption(Command& command);
Work chosenWork(const Command& command);
/// Shows a percentage on standard error if that is a terminal.
Work withProgress(Work work, const QString& activity);

void runScore(Command& command);
void runEvaluate(Command& command);
void runDiscover(Command& command);
void runProfile(Command& command);
void runArtefacts(Command& command);
void runDoubtfulLabels(Command& command);
void runVary(Command& command);
void runExplain(Command& command);
void runInspect(Command& command);
void runCheck(Command& command);
void runParse(Command& command);
void runModels(Command& command);
void runLogic(Command& command);
void runRules(Command& command);
void runFitCover(Command& command);
void runLessonCheck(Command& command);
void runLessonExport(Command& command);
void runLessonMark(Command& command);
void runPartialClassify(Command& command);
void runPartialFeatures(Command& command);
void runPartialTrain(Command& command);
void runPartialEvaluate(Command& command);
void runPartialPairs(Command& command);
void runPartialAgreement(Command& command);

} // namespace subsume::cli
