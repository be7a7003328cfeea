#include "app/cli/parser_options.h"
#include "core/amr/metadata.h"
#include "core/corpus/graph_origin.h"
#include "core/metrics/graph_check.h"
#include "core/support/input_file.h"
#include "core/support/messages.h"

#include <QJsonArray>
#include <QJsonObject>

namespace subsume::cli {
namespace {

std::string penmanEntry(int line, std::string_view sentence, const Parse& parse, const QString& parser,
                        const QStringList& remarks) {
    std::string entry =
        amr::metadataLine("id", std::to_string(line)) + parserComments(sentence, parser, parse.repairs);
    if (!remarks.isEmpty())
        entry += amr::metadataLine("check", remarks.join("; ").toStdString());
    // The empty graph keeps a failed sentence's place, and gets no score.
    if (!parse.failure.isEmpty())
        entry += amr::metadataLine("error", parse.failure.toStdString()) + "()";
    return entry + parse.penman + "\n\n";
}

} // namespace

void runParse(Command& command) {
    addParserOptions(command);
    addThreadsOption(command);
    command.parse(Tr::tr("Parses English sentences, one a line. The file - is standard input."), "FILE",
                  {"penman", "json"});
    if (command.operands().size() != 1)
        throw UsageError{Tr::tr("name one file of sentences")};
    const std::shared_ptr<const Parser> parser = chosenParser(command);
    const QString file = command.operands().front();
    const std::string text = readTextFile(file == "-" ? "/dev/stdin" : file);
    std::vector<std::string_view> sentences;
    std::vector<int> lines;
    int line = 1;
    for (std::string_view rest = text; !rest.empty(); ++line)
        if (const std::string_view sentence = trimmed(takeLine(rest)); !sentence.empty()) {
            sentences.push_back(sentence);
            lines.push_back(line);
        }
    if (sentences.empty())
        throw InputError(Tr::tr("has no sentences"), file);

    const std::vector<Parse> parses =
        parser->parse(sentences, withProgress(chosenWork(command), Tr::tr("parsing")));
    const std::unique_ptr<WordNet> wordNet = wordNetForChecks(command);
    QJsonArray rows;
    for (std::size_t index = 0; index < parses.size(); ++index) {
        const Parse& parse = parses[index];
        const std::string_view sentence = sentences[index];
        QStringList remarks;
        if (const std::optional<amr::Graph> graph = amr::readGraph(parse.penman).graph) {
            const GraphCheck check = GraphCheck::of(*graph, sentence, wordNet.get());
            remarks = check.remarks(*graph, sentence);
            if (!check.isEnglish)
                command.report({Severity::Warning, notEnglishWarning(), file, lines[index]});
        } else {
            command.report({Severity::Error, parse.failure, file, lines[index]});
        }
        if (command.format() == "penman")
            print(toQString(penmanEntry(lines[index], sentence, parse, parser->name(), remarks)));
        else
            rows << QJsonObject{{"line", lines[index]},
                                {"sentence", toQString(sentence)},
                                {"parser", parser->name()},
                                {"penman", parse.penman.empty() ? QJsonValue() : toQString(parse.penman)},
                                {"error", parse.failure.isEmpty() ? QJsonValue() : parse.failure},
                                {"repairs", QJsonArray::fromStringList(parse.repairs)},
                                {"check", QJsonArray::fromStringList(remarks)}};
    }
    if (command.format() == "json")
        print(QJsonDocument(rows));
}

} // namespace subsume::cli
