#include "app/cli/gatherer.h"
#include "app/cli/printing.h"
#include "core/evaluation/html_report.h"
#include "core/evaluation/report_tables.h"
#include "core/support/messages.h"

#include <QJsonArray>

namespace subsume::cli {
namespace {

void printReportAsJson(const Gatherer& gathered, const Report& report) {
    const MetricSettings& metric = gathered.settings();
    QJsonObject settings{{"root", rootTripleKey(metric.root)},
                         {"vectors", chosenVectors(metric)},
                         {"wwlk_steps", metric.wwlkSteps},
                         {"ties", gathered.request().ties == TieOrder::File ? "file" : "expected"}};
    if (const std::optional<HybridChoice>& hybrid = gathered.request().hybrid) {
        settings["hybrid"] = QJsonArray{hybrid->graph, hybrid->text};
        settings["alpha"] = hybrid->alpha;
    }
    QJsonObject json = reportJson(report);
    json["settings"] = settings;
    print(QJsonDocument(json));
}

void printReportAsTables(Command& command, const Report& report) {
    const bool asText = command.format() == "text";
    std::vector<Grid> grids{aucTable(report), precisionTable(report, asText)};
    if (report.datasets.size() > 1)
        for (const DatasetResult& dataset : report.datasets)
            grids.push_back(precisionTable({{dataset}, {}}, asText));
    for (const SubsetResult& subset : report.subsets)
        grids.push_back(subsetTable(report, subset));
    for (const DatasetResult& dataset : report.datasets)
        for (const ColumnResult& result : dataset.columns)
            if (result.classes)
                grids.push_back(result.classes->table(fill(Tr::tr("%1 on %2"), result.name, dataset.name)));
    printGrids(grids, command.format());
    if (asText)
        print(u'\n' + reportNotes(report).join(u'\n') + u'\n');
    else
        for (const QString& note : reportNotes(report))
            command.report({Severity::Note, note});
}

std::set<ReportSection> sectionsLeftOut(const Command& command) {
    const QStringList& keys = reportSectionKeys();
    const QStringList chosen = command.has("sections") ? command.list("sections") : keys;
    if (command.has("sections") &&
        (command.format() != "html" ||
         std::ranges::any_of(chosen, [&](const QString& key) { return !keys.contains(key); })))
        throw UsageError{
            fill(Tr::tr("--sections goes with --format html, and takes any of %1"), keys.join(", "))};
    std::set<ReportSection> leftOut;
    for (qsizetype section = 0; section < keys.size(); ++section)
        if (!chosen.contains(keys[section]))
            leftOut.insert(static_cast<ReportSection>(section));
    return leftOut;
}

} // namespace

void runEvaluate(Command& command) {
    addGatheringOptions(command);
    command.addOption(
        "sections", "A,B",
        fill(Tr::tr("What the HTML report holds; by default all of %1."), reportSectionKeys().join(", ")));
    command.parse(Tr::tr("Compares scores with the gold labels: AUC, and precision at the top."), "INPUT...",
                  {"text", "json", "csv", "latex", "html"});
    const std::set<ReportSection> leftOut = sectionsLeftOut(command);
    QStringList usual;
    for (const MetricId& metric : allMetrics())
        if (!metric.family->needsModel())
            usual << metric.name();
    const Gatherer gathered(command, usual);
    if (gathered.request().inputs.empty())
        return;
    const Report report = gathered.report();
    if (command.format() == "json")
        printReportAsJson(gathered, report);
    else if (command.format() == "html")
        print(htmlReport(gathered.request(), report, {.focus = gathered.focus(), .leftOut = leftOut},
                         chosenWork(command)));
    else
        printReportAsTables(command, report);
}

} // namespace subsume::cli
