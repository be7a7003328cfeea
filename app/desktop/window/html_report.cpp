#include "app/desktop/window/html_report.h"

#include "app/desktop/evaluate/analysis_tab.h"
#include "core/evaluation/confusion.h"
#include "core/evaluation/report_tables.h"
#include "core/evaluation/slices.h"
#include "core/support/messages.h"

namespace subsume {
namespace {

constexpr auto reportStyle =
    R"(body { font-family: sans-serif; max-width: 70em; margin: 2em auto; padding: 0 1em; }
table { border-collapse: collapse; margin: 1.5em 0; } caption { text-align: left; font-weight: bold; padding: .4em 0; }
td, th { padding: .2em .7em; text-align: left; border-bottom: 1px solid #ccc; }
figure { display: inline-block; margin: 1em; vertical-align: top; } img { max-width: 100%; })";

QString element(const QString& tag, const QString& text) {
    return u'<' + tag + u'>' + text.toHtmlEscaped() + "</" + tag + ">\n";
}

QStringList describeSettings(const Workbench& bench) {
    const EvaluationScope& scope = bench.evaluator.scope();
    QStringList conditions;
    if (bench.listing.opened())
        conditions << bench.listing.opened()->title;
    for (const Condition& condition : bench.listing.filter())
        conditions << condition.describe();
    QStringList lines{
        fill(Tr::tr("Made by Subsume %1."), SUBSUME_VERSION),
        fill(Tr::tr("Selected metric: %1; threshold %2."), bench.selection.columnName(),
             QString::number(bench.selection.threshold(), 'f', 3)),
        scope.followsFilter && !conditions.isEmpty()
            ? fill(Tr::tr("Only pairs that pass this filter are evaluated: %1."), conditions.join("; "))
            : Tr::tr("No filter limits the evaluation."),
        scope.withoutDisputed ? Tr::tr("Disputed pairs are left out.") : Tr::tr("Disputed pairs count."),
        scope.ties == TieOrder::File ? Tr::tr("Precision takes tied pairs in file order.")
                                     : Tr::tr("Precision is the mean over all orders of tied pairs.")};
    if (!bench.scores.isComplete())
        lines << Tr::tr("Scoring had not finished, so some figures rest on part of the pairs.");
    return lines + reportNotes(bench.evaluator.report());
}

Grid annotatedPairs(const Dataset& dataset, const ScoreColumn& column) {
    constexpr std::size_t mostRows = 1000;
    Grid grid{fill(Tr::tr("Pairs with tags or notes (the first %1 at most)"), mostRows),
              {Tr::tr("Id"), Tr::tr("Premise"), Tr::tr("Hypothesis"), Tr::tr("Gold"), column.name,
               Tr::tr("Tags"), Tr::tr("Note")}};
    for (auto entry = dataset.annotations.begin();
         entry != dataset.annotations.end() && grid.rows.size() < mostRows; ++entry) {
        const Pair& pair = dataset.pair(entry.key());
        grid.rows.push_back(
            {{toQString(pair.id)},
             {toQString(pair.premise.sentence)},
             {toQString(pair.hypothesis.sentence)},
             {entry->disputed ? fill(Tr::tr("%1, disputed"), labelName(pair.label)) : labelName(pair.label)},
             Cell::number(column.at(entry.key()), 3),
             {entry->tags.join(", ")},
             {entry->note}});
    }
    return grid;
}

} // namespace

std::function<QString(const Work&)> htmlReportWriter(const Workbench& bench, const QWidget& window,
                                                     std::vector<ReportFigure> figures) {
    const Evaluator& evaluator = bench.evaluator;
    const Ranking* ranking = evaluator.ranking(bench.selection.columnName());
    if (ranking == nullptr)
        throw InputError(Tr::tr("the data has not been evaluated yet"));
    const EvaluatedDataset& data = *evaluator.current();

    const Report& report = evaluator.report();
    std::vector<Grid> grids{aucTable(report),
                            precisionTable({{report.datasets[evaluator.currentIndex()]}, {}}, true)};
    if (report.datasets.size() > 1)
        grids.push_back(precisionTable(report));
    grids.push_back(Confusion::at(*ranking, bench.selection.threshold()).table());
    for (const SubsetResult& subset : evaluator.againstWhole().subsets)
        grids.push_back(subsetTable(evaluator.againstWhole(), subset));
    std::vector<AnalysisTab::Task> analyses;
    for (AnalysisTab* tab : window.findChildren<AnalysisTab*>())
        analyses.push_back(tab->task());

    return
        [grids, analyses, figures = std::move(figures), settings = describeSettings(bench),
         dataset = data.dataset, column = data.columns.at(bench.selection.columnName())](const Work& work) {
            const QString title = fill(Tr::tr("Entailment report: %1"), dataset.name());
            QString page = "<!DOCTYPE html>\n<html>\n<meta charset=\"utf-8\">\n" + element("title", title) +
                           "<style>" + reportStyle + "</style>\n" + element("h1", title) +
                           element("h2", Tr::tr("Settings")) + "<ul>\n";
            for (const QString& line : settings)
                page += element("li", line);
            page += "</ul>\n" + element("h2", Tr::tr("Figures"));
            for (const ReportFigure& figure : figures)
                page += "<figure><img alt=\"" + figure.title.toHtmlEscaped() +
                        "\" src=\"data:image/svg+xml;base64," + figure.svg.toBase64() + "\">" +
                        element("figcaption", figure.title) + "</figure>\n";
            page += element("h2", Tr::tr("Tables"));
            std::vector<Grid> all = grids;
            for (const AnalysisTab::Task& analysis : analyses)
                all.push_back(analysis(work).grid);
            all.push_back(annotatedPairs(dataset, *column));
            for (const Grid& grid : all)
                if (!grid.rows.empty())
                    page += writeGrid(grid, GridFormat::Html);
            return QString(page + "</html>\n");
        };
}

} // namespace subsume
