#include "core/evaluation/html_report.h"

#include "core/evaluation/artefacts.h"
#include "core/evaluation/chart.h"
#include "core/evaluation/doubtful_labels.h"
#include "core/evaluation/findings.h"
#include "core/evaluation/profile.h"
#include "core/evaluation/report_tables.h"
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

QStringList describeSettings(const EvaluationRequest& request, const ReportLayout& layout) {
    const std::optional<Subset>& chosen = request.inputs.front().subset;
    const Subset limits = layout.isNarrowed && chosen ? *chosen : Subset();
    QStringList conditions;
    if (limits.pairs)
        conditions << limits.pairs->title;
    for (const Condition& condition : limits.filter)
        conditions << condition.describe();
    const Focus& focus = layout.focus;
    return QStringList{
               fill(Tr::tr("Made by Subsume %1."), SUBSUME_VERSION),
               fill(Tr::tr("Selected metric: %1; threshold %2."), focus.column,
                    QString::number(DecisionRule::thresholdOf(focus.column, focus.thresholds), 'f', 3)),
               conditions.isEmpty() ? Tr::tr("No filter limits the evaluation.")
                                    : fill(Tr::tr("Only pairs that pass this filter are evaluated: %1."),
                                           conditions.join("; ")),
               limits.withoutDisputed ? Tr::tr("Disputed pairs are left out.")
                                      : Tr::tr("Disputed pairs count."),
               request.ties == TieOrder::File
                   ? Tr::tr("Precision takes tied pairs in file order.")
                   : Tr::tr("Precision is the mean over all orders of tied pairs.")} +
           layout.remarks;
}

std::vector<ReportFigure> thresholdFigures(const DatasetResult& result, const Focus& focus) {
    const Ranking& selected = *result.find(focus.column)->ranking;
    const double threshold = DecisionRule::thresholdOf(focus.column, focus.thresholds);
    const ThresholdMarkers markers = ThresholdMarkers::at(selected, threshold);
    Chart roc{Axes::roc(), {}, markers.roc};
    Chart precisionRecall{Axes::precisionRecall(), {}, markers.precisionRecall};
    QStringList names = focus.others + QStringList{focus.column};
    names.removeDuplicates();
    for (int drawn = 0; const QString& name : std::as_const(names))
        if (const ColumnResult* column = result.find(name)) {
            const int style = name == hybridName ? 0 : ++drawn;
            roc.curves.push_back(rocCurve(name, *column->ranking, style));
            precisionRecall.curves.push_back(precisionRecallCurve(name, *column->ranking, style));
        }
    return {{Tr::tr("ROC curves"), chartAsSvg(roc)},
            {Tr::tr("Precision-recall curves"), chartAsSvg(precisionRecall)},
            {Tr::tr("Histogram"),
             chartAsSvg({Axes::histogram(focus.column), histogramCurves(selected), {}, threshold})}};
}

ReportFigure alphaFigure(const EvaluationRequest& request, const Report& report, const Work& work) {
    const HybridChoice& hybrid = *request.hybrid;
    Chart chart{Axes::alpha(hybrid), alphaCurves(report, sweepAlpha(request, report, work))};
    if (const std::optional<double> auc = report.datasets.front().find(hybridName.toString())->auc)
        chart.marker = QPointF(hybrid.alpha, 100 * *auc);
    return {Tr::tr("AUC against α"), chartAsSvg(chart)};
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

std::vector<Grid> figureTables(const Report& report, const Report& shown, const Focus& focus) {
    const DatasetResult& first = shown.datasets.front();
    std::vector<Grid> grids{aucTable(shown), precisionTable({{first}, {}}, true)};
    if (shown.datasets.size() > 1)
        grids.push_back(precisionTable(shown));
    grids.push_back(Confusion::at(*first.find(focus.column)->ranking,
                                  DecisionRule::thresholdOf(focus.column, focus.thresholds))
                        .table());
    for (const SubsetResult& subset : report.subsets)
        grids.push_back(subsetTable(report, subset));
    return grids;
}

} // namespace

const QStringList& reportSectionKeys() {
    static const QStringList keys{"plots",     "figures",         "findings", "profile",
                                  "slices",    "comparison",      "classes",  "cover-errors",
                                  "artefacts", "doubtful-labels", "notes"};
    return keys;
}

QString reportSectionName(ReportSection section) {
    return std::array{Tr::tr("Plots"),
                      Tr::tr("AUC and precision"),
                      Tr::tr("Findings"),
                      Tr::tr("Profile"),
                      Tr::tr("Slices"),
                      Tr::tr("Comparison"),
                      Tr::tr("Three classes"),
                      Tr::tr("Cover's errors"),
                      Tr::tr("Artefacts"),
                      Tr::tr("Doubtful labels"),
                      Tr::tr("Pairs with tags or notes")}
        .at(static_cast<std::size_t>(section));
}

QString htmlReport(const EvaluationRequest& request, const Report& report, const ReportLayout& layout,
                   const Work& work) {
    using enum ReportSection;
    const Report shown = layout.isNarrowed ? report.narrowed() : report;
    const EvaluationInput& input = request.inputs.front();
    const DatasetResult& first = shown.datasets.front();
    const Focus& focus = layout.focus;
    const auto holds = [&](ReportSection section) { return !layout.leftOut.contains(section); };

    std::vector<ReportFigure> figures;
    if (holds(Plots)) {
        figures = layout.figures;
        std::ranges::move(thresholdFigures(first, focus), std::back_inserter(figures));
        if (request.hybrid)
            figures.push_back(alphaFigure(request, shown, work));
    }
    QString tables;
    const auto addTable = [&](const Grid& grid) {
        if (!grid.rows.empty())
            tables += writeGrid(grid, GridFormat::Html);
    };
    if (holds(Figures))
        std::ranges::for_each(figureTables(report, shown, focus), addTable);
    if (holds(Profile))
        addTable(analyseProfile(request, shown, focus, work).grid);
    for (const auto& [section, analyse] :
         std::initializer_list<std::pair<ReportSection, Analyse>>{{Findings, analyseFindings},
                                                                  {Slices, analyseSlices},
                                                                  {Comparison, analyseDifference},
                                                                  {Classes, analyseClasses},
                                                                  {Grounds, analyseGrounds},
                                                                  {Artefacts, analyseArtefacts},
                                                                  {DoubtfulLabels, analyseDoubtfulLabels}}) {
        Grid grid;
        try {
            grid = holds(section) ? analyse(input, first.gold, focus, work).grid : Grid();
        } catch (const InputError& error) {
            tables += element("p", reportSectionName(section) + ": " + error.problem().message);
        }
        // That a search found nothing is a result too.
        if (grid.rows.empty() && !grid.header.isEmpty() && (section == Findings || section >= Artefacts))
            tables += element("p", grid.title);
        addTable(grid);
    }
    if (holds(Notes))
        addTable(annotatedPairs(input.dataset, *input.columns.at(focus.column)));

    const QString title = fill(Tr::tr("Entailment report: %1"), input.dataset.name());
    QString page = "<!DOCTYPE html>\n<html>\n<meta charset=\"utf-8\">\n" + element("title", title) +
                   "<style>" + reportStyle + "</style>\n" + element("h1", title) +
                   element("h2", Tr::tr("Settings")) + "<ul>\n";
    for (const QString& line : describeSettings(request, layout) + reportNotes(shown))
        page += element("li", line);
    page += "</ul>\n" + (figures.empty() ? QString() : element("h2", Tr::tr("Figures")));
    for (const ReportFigure& figure : figures)
        page += "<figure><img alt=\"" + figure.title.toHtmlEscaped() + "\" src=\"data:image/svg+xml;base64," +
                figure.svg.toBase64() + "\">" + element("figcaption", figure.title) + "</figure>\n";
    return page + (tables.isEmpty() ? QString() : element("h2", Tr::tr("Tables"))) + tables + "</html>\n";
}

} // namespace subsume
