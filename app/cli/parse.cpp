#include "app/cli/parser_options.h"
#include "core/amr/metadata.h"
#include "core/annotation/annotation_formats.h"
#include "core/annotation/splitting.h"
#include "core/corpus/graph_origin.h"
#include "core/metrics/graph_check.h"
#include "core/models/runtime/runtime.h"
#include "core/support/input_file.h"
#include "core/support/limits.h"
#include "core/support/messages.h"

#include <QJsonArray>
#include <QJsonObject>

namespace subsume::cli {
namespace {

std::string penmanEntry(int line, std::string_view sentence, const Parse& parse, const QString& parser,
                        const QStringList& remarks) {
    std::string entry = amr::metadataLine("id", std::to_string(line)) +
                        parserComments(sentence, parser, parse.repairs) + parse.anchors;
    if (!remarks.isEmpty())
        entry += amr::metadataLine("check", remarks.join("; ").toStdString());
    // The empty graph keeps a failed sentence's place, and gets no score.
    if (!parse.failure.isEmpty())
        entry += amr::metadataLine("error", parse.failure.toStdString()) + "()";
    return entry + parse.penman + "\n\n";
}

/// Another program gives only graphs, so their words are tagged by the built-in parser.
void addWords(std::vector<Parse>& parses, std::span<const std::string_view> sentences, Command& command) {
    if (command.has("parser-command") && !missingRuntime().isEmpty()) {
        command.report({Severity::Note, fill(Tr::tr("the words are not tagged: %1"), missingRuntime())});
    } else if (command.has("parser-command")) {
        const Work work = withProgress(chosenWork(command), Tr::tr("parsing"));
        for (std::size_t index = 0;
             Parse & tagged : Parser::make({})->parse(sentences, work, Parser::Detail::GraphAndWords))
            parses[index++].words = std::move(tagged.words);
    }
    for (std::size_t index = 0; index < parses.size(); ++index)
        if (parses[index].words.empty() && sentences[index].size() <= limits::parsedSentenceBytes)
            parses[index].words = splitWords(sentences[index]);
}

QJsonObject jsonEntry(int line, std::string_view sentence, const Parse& parse, const QString& parser,
                      const QStringList& remarks, const amr::Graph* graph, const WordNet* wordNet) {
    const AnchoredText annotated{
        parse.words,
        graph == nullptr ? Anchors() : AnchoredText::of(*graph, sentence, parse.anchors, wordNet).anchors};
    QJsonObject entry = annotationJson(graph, annotated, sentence);
    entry["line"] = line;
    entry["sentence"] = toQString(sentence);
    entry["parser"] = parser;
    entry["penman"] = parse.penman.empty() ? QJsonValue() : toQString(parse.penman);
    entry["error"] = parse.failure.isEmpty() ? QJsonValue() : parse.failure;
    entry["repairs"] = QJsonArray::fromStringList(parse.repairs);
    entry["check"] = QJsonArray::fromStringList(remarks);
    return entry;
}

} // namespace

void runParse(Command& command) {
    addParserOptions(command);
    addThreadsOption(command);
    command.parse(Tr::tr("Parses English sentences, one a line. The file - is standard input."), "FILE",
                  {"penman", "json", "conllu"});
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

    const bool showsWords = command.format() != "penman";
    std::vector<Parse> parses =
        parser->parse(sentences, withProgress(chosenWork(command), Tr::tr("parsing")),
                      showsWords ? Parser::Detail::GraphAndWords : Parser::Detail::Graph);
    if (showsWords)
        addWords(parses, sentences, command);
    const std::unique_ptr<WordNet> wordNet = wordNetForChecks(command);
    QJsonArray rows;
    for (std::size_t index = 0; index < parses.size(); ++index) {
        const Parse& parse = parses[index];
        const std::string_view sentence = sentences[index];
        QStringList remarks;
        const std::optional<amr::Graph> graph = amr::readGraph(parse.penman).graph;
        if (graph) {
            const GraphCheck check = GraphCheck::of(*graph, sentence, wordNet.get(), parse.anchors);
            remarks = check.remarks(*graph, sentence);
            if (!check.isEnglish)
                command.report({Severity::Warning, notEnglishWarning(), file, lines[index]});
        } else {
            command.report({Severity::Error, parse.failure, file, lines[index]});
        }
        if (command.format() == "penman")
            print(toQString(penmanEntry(lines[index], sentence, parse, parser->name(), remarks)));
        else if (command.format() == "conllu")
            print(toQString(conllu(parse.words, sentence, std::to_string(lines[index]))));
        else
            rows << jsonEntry(lines[index], sentence, parse, parser->name(), remarks,
                              graph ? &*graph : nullptr, wordNet.get());
    }
    if (command.format() == "json")
        print(QJsonDocument(rows));
}

} // namespace subsume::cli
