#include "app/cli/inputs.h"
#include "core/import/inspection.h"
#include "core/support/messages.h"

#include <QJsonArray>

namespace subsume::cli {
namespace {

void show(Command& command, const Inspection& seen, const QString& file, FileOf kind) {
    constexpr std::size_t shownRows = 5;
    QStringList questions;
    for (const Question& question : seen.spec.questions) {
        questions << question.text;
        command.report(withFlag({question, file}, kind).problem());
    }
    Grid rows = seen.firstRows;
    rows.rows.resize(std::min(rows.rows.size(), shownRows));
    if (command.format() == "json")
        print(QJsonDocument(QJsonObject{{"file", file},
                                        {"columns", QJsonArray::fromStringList(rows.header)},
                                        {"decision", QJsonArray::fromStringList(seen.statements)},
                                        {"questions", QJsonArray::fromStringList(questions)}}));
    else
        print(seen.statements.join(u'\n') + "\n\n" + writeGrid(rows, GridFormat::Text));
}

} // namespace

void runInspect(Command& command) {
    addInputOptions(command);
    addPredictionOptions(command);
    addThreadsOption(command);
    command.parse(
        Tr::tr("Says how a table of pairs would be read, or with --scores a file of predictions for it."),
        "FILE", {"text", "json"});
    const CorpusSource source = singleInputSource(command);
    const FileOf kind = command.has("scores") ? FileOf::Predictions : FileOf::Pairs;
    try {
        if (kind == FileOf::Pairs) {
            if (source.table.isEmpty())
                throw UsageError{Tr::tr("name a table of pairs, or give --premises and --hypotheses")};
            return show(command,
                        Inspection::ofCorpus(readTable(source.table, source.choices.table), source.choices,
                                             !source.graphFiles.premise.isEmpty()),
                        source.table, kind);
        }
        const QString name = command.value("scores").section(u'=', 0, 0);
        const QString file = command.value("scores").section(u'=', 1);
        if (file.isEmpty())
            throw UsageError{Tr::tr("--scores takes NAME=FILE")};
        const ImportChoices choices = predictionChoices(command);
        show(command,
             Inspection::ofPredictions(readPredictionTable(file, choices.table),
                                       loadInput(command, source).corpus, name, choices),
             file, kind);
    } catch (const OpenQuestion& question) {
        throw withFlag(question, kind);
    }
}

} // namespace subsume::cli
