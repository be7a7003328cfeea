#include "app/cli/parser_options.h"

#include "core/metrics/graph_check.h"
#include "core/models/parser/corpus_parsing.h"
#include "core/support/messages.h"

#include <QProcess>

namespace subsume::cli {

std::shared_ptr<const Parser> chosenParser(const Command& command) {
    ParserChoice choice{command.value("parser"), QProcess::splitCommand(command.value("parser-command"))};
    choice.seconds = command.integer("parser-seconds", choice.seconds, 1, ParserChoice::mostSeconds);
    if (command.has("parser-command") && (choice.command.isEmpty() || command.has("parser")))
        throw UsageError{Tr::tr("--parser-command takes a program, and does not go with --parser")};
    return Parser::make(choice);
}

std::unique_ptr<WordNet> wordNetForChecks(Command& command) {
    try {
        return std::make_unique<WordNet>();
    } catch (const InputError& error) {
        command.report({Severity::Note, error.problem().message, error.problem().file});
        return nullptr;
    }
}

void addParserOptions(Command& command) {
    command.addOption("parser", "FOLDER",
                      Tr::tr("A model from scripts/train-parser, instead of the built-in one."));
    command.addOption(
        "parser-command", "COMMAND",
        Tr::tr("A program that reads sentences and writes PENMAN, instead of the built-in parser."));
    command.addOption("parser-seconds", "N",
                      Tr::tr("That program's time limit for a sentence; 120 by default."));
}

void parseIfAsked(Command& command, Corpus& corpus) {
    if (!command.has("parse")) {
        if (command.has("parser") || command.has("parser-command"))
            throw UsageError{Tr::tr("a parser is only used with --parse")};
        return;
    }
    const std::shared_ptr<const Parser> parser = chosenParser(command);
    std::vector<MissingGraph> missing = missingGraphs(corpus);
    parseMissingGraphs(missing, *parser, withProgress(chosenWork(command), Tr::tr("parsing")));
    command.report(addParses(corpus, missing, parser->name()));
    command.report(describeParsing(missing, parser->name(), corpus.name, wordNetForChecks(command).get()));
}

} // namespace subsume::cli
