#include "core/evaluation/curves.h"

#include "core/support/grid.h"
#include "core/support/messages.h"

namespace subsume {
namespace {

/// Keeps both ends of every stretch long enough to see, so that ties still show as straight lines.
template <typename PointOf>
void appendThinned(std::vector<QPointF>& points, const Ranking& ranking, PointOf pointOf) {
    constexpr double visible = 0.005;
    std::optional<QPointF> skipped;
    for (const Ranking::Step& step : ranking.steps()) {
        const QPointF point = pointOf(ranking, step);
        if (!points.empty() && (point - points.back()).manhattanLength() < visible) {
            skipped = point;
            continue;
        }
        if (skipped && (point - *skipped).manhattanLength() >= visible)
            points.push_back(*skipped);
        points.push_back(point);
        skipped.reset();
    }
    if (skipped)
        points.push_back(*skipped);
}

} // namespace

unsigned hueOfStyle(int style) {
    return plotHues.at(style % (plotHues.size() - 1)); // The last, yellow, is too pale for a line.
}

QList<double> dashesOfStyle(int style) {
    static const std::array<QList<double>, 6> dashes{
        {{}, {4, 2}, {1, 1.5}, {6, 1.5, 1, 1.5}, {9, 3}, {2.5, 2.5}}};
    return dashes.at(style % dashes.size());
}

Axes Axes::roc() {
    return {Tr::tr("False positive rate"), Tr::tr("True positive rate"), Qt::AlignBottom | Qt::AlignRight,
            true, true};
}

Axes Axes::precisionRecall() {
    return {Tr::tr("Recall"), Tr::tr("Precision"), Qt::AlignBottom | Qt::AlignLeft};
}

Axes Axes::histogram(const QString& column) {
    return {column, Tr::tr("Pairs"), Qt::AlignTop | Qt::AlignHCenter, false};
}

Axes Axes::alpha(const HybridChoice& hybrid) {
    return {fill(Tr::tr("α (0 is %1, 1 is %2)"), hybrid.text, hybrid.graph), Tr::tr("AUC × 100"),
            Qt::AlignBottom | Qt::AlignHCenter, false};
}

QPointF rocPoint(const Ranking& ranking, const Ranking::Step& step) {
    return {static_cast<double>(step.notEntailed) / ranking.notEntailed(),
            static_cast<double>(step.entailed) / ranking.entailed()};
}

Curve rocCurve(const QString& name, const Ranking& ranking, int style) {
    const std::optional<double> auc = ranking.auc();
    if (!auc)
        return {{}, style};
    Curve curve{name + "  " + Cell::percent(auc).text, style, {{0, 0}}};
    appendThinned(curve.points, ranking, rocPoint);
    return curve;
}

QPointF precisionRecallPoint(const Ranking& ranking, const Ranking::Step& step) {
    const double entailed = step.entailed;
    return {entailed / ranking.entailed(), entailed / (step.entailed + step.notEntailed)};
}

Curve precisionRecallCurve(const QString& name, const Ranking& ranking, int style) {
    if (ranking.entailed() == 0)
        return {{}, style};
    // Among the pairs that tie for first place, the expected precision is the same at any recall.
    Curve curve{name, style, {{0, precisionRecallPoint(ranking, ranking.steps().front()).y()}}};
    appendThinned(curve.points, ranking, precisionRecallPoint);
    return curve;
}

std::vector<Curve> histogramCurves(const Ranking& ranking) {
    if (ranking.steps().empty())
        return {};
    constexpr int bins = 25;
    const double lowest = std::min(0.0, ranking.steps().back().score);
    const double width = (std::max(1.0, ranking.steps().front().score) - lowest) / bins;
    std::vector<Curve> curves{{Tr::tr("entailed"), 0, {}, true}, {Tr::tr("not entailed"), 2, {}, true}};
    for (auto curve = curves.begin();
         const auto member : {&Ranking::Step::entailed, &Ranking::Step::notEntailed}) {
        std::array<int, bins> counts{};
        for (int above = 0; const Ranking::Step& step : ranking.steps())
            counts.at(std::clamp(static_cast<int>((step.score - lowest) / width), 0, bins - 1)) +=
                step.*member - std::exchange(above, step.*member);
        curve->points.emplace_back(lowest, 0);
        for (int bin = 0; bin < bins; ++bin)
            for (const int edge : {bin, bin + 1})
                curve->points.emplace_back(lowest + edge * width, counts.at(bin));
        (curve++)->points.emplace_back(lowest + bins * width, 0);
    }
    return curves;
}

std::vector<Curve> alphaCurves(const Report& report, const std::vector<std::vector<AlphaPoint>>& sweeps) {
    std::vector<Curve> curves;
    curves.reserve(sweeps.size());
    for (int index = 0; index < std::ssize(sweeps); ++index) {
        const bool isNamed = sweeps.size() > 1 && !sweeps[index].empty();
        curves.push_back({isNamed ? report.datasets[index].name : QString(), index});
        for (const AlphaPoint& point : sweeps[index])
            curves.back().points.emplace_back(point.alpha, 100 * point.auc);
    }
    return curves;
}

ThresholdMarkers ThresholdMarkers::at(const Ranking& ranking, double threshold) {
    if (ranking.entailed() == 0 || ranking.notEntailed() == 0)
        return {};
    const Confusion counts = Confusion::at(ranking, threshold);
    const Ranking::Step taken{threshold, counts.truePositives, counts.falsePositives};
    return {rocPoint(ranking, taken),
            counts.precision() ? std::optional(precisionRecallPoint(ranking, taken)) : std::nullopt};
}

} // namespace subsume
