#include "app/cli/command.h"
#include "core/amr/graph.h"
#include "core/amr/graph_file.h"
#include "core/amr/metadata.h"
#include "core/amr/umr.h"
#include "core/support/input_file.h"
#include "core/support/messages.h"

#include <QJsonArray>
#include <QJsonObject>

namespace subsume::cli {
namespace {

struct CheckedGraph {
    bool readable = false;
    Problems problems;
    QByteArray json;
};

QJsonObject problemJson(const Problem& problem) {
    return {{"line", problem.line}, {"column", problem.column}, {"message", problem.message}};
}

QJsonObject graphJson(const amr::Entry& entry, const amr::Reading& reading, const Problems& problems) {
    if (!reading.graph)
        return {{"line", entry.line}, {"error", problemJson(problems.back())}};
    QJsonObject metadata;
    for (const auto& [key, value] : amr::readMetadata(entry.comments))
        metadata[toQString(key)] = toQString(value);
    QJsonArray triples;
    for (const auto& [source, role, target] : reading.graph->triples())
        triples.append(QJsonArray{toQString(source), toQString(role), toQString(target)});
    QJsonObject json{{"line", entry.line}, {"metadata", metadata}, {"triples", triples}};
    QJsonArray warnings;
    for (const Problem& problem : problems)
        warnings << problemJson(problem);
    if (!warnings.isEmpty())
        json["warnings"] = warnings;
    return json;
}

} // namespace

void runCheck(Command& command) {
    command.parse(Tr::tr("Reads a PENMAN file and says what is wrong with it."), "FILE", {"text", "json"});
    if (command.operands().size() != 1)
        throw UsageError{Tr::tr("check takes one PENMAN file")};
    const QString file = command.operands().front();
    const bool asJson = command.format() == "json";

    const std::string text = amr::withUmrAsPenman(readTextFile(file));
    Problems strayText;
    const std::vector<amr::Entry> entries = amr::splitGraphs(text, file, strayText);
    command.report(strayText);
    if (entries.empty())
        command.report(
            {strayText.empty() ? Severity::Warning : Severity::Error, Tr::tr("holds no graphs"), file});

    std::vector<CheckedGraph> checked(entries.size());
    parallelFor(entries.size(), withProgress({}, Tr::tr("checking")), [&](std::size_t index) {
        const amr::Entry& entry = entries[index];
        const amr::Reading reading = amr::readGraph(entry.penman);
        CheckedGraph& result = checked[index];
        result.readable = reading.graph.has_value();
        for (const amr::Diagnostic& diagnostic : reading.diagnostics)
            result.problems.push_back(diagnostic.toProblem(entry.penman, file, entry.line, entry.column));
        if (asJson)
            result.json =
                QJsonDocument(graphJson(entry, reading, result.problems)).toJson(QJsonDocument::Compact);
    });
    for (const CheckedGraph& result : checked)
        command.report(result.problems);

    if (!asJson) {
        const auto bad = std::ranges::count(checked, false, &CheckedGraph::readable);
        print(fill(Tr::tr("Graphs: %1. Read: %2. Bad: %3."), checked.size(), std::ssize(checked) - bad, bad) +
              u'\n');
        return;
    }
    print("{\"graphs\": [");
    for (const CheckedGraph& result : checked)
        print((&result == checked.data() ? "\n" : ",\n") + QString::fromUtf8(result.json));
    print("\n]}\n");
}

} // namespace subsume::cli
