#include "core/lessons/worked_step.h"

#include "core/evaluation/confusion.h"
#include "core/metrics/cover/certainty.h"
#include "core/metrics/graph_check.h"
#include "core/metrics/hybrid.h"
#include "core/support/messages.h"

#include <algorithm>

namespace subsume::lessons {
namespace {

/// Every metric that the step shows, names in its text or compares in its goal.
std::vector<MetricId> metricsIn(const Step& step) {
    QStringList names{"CoverP", step.metric().name()};
    for (const MetricId& metric : step.metrics)
        names << metric.name();
    names << step.namesInBraces();
    for (const Comparison& comparison : step.goal.value_or(Goal()).comparisons)
        names << comparison.left << comparison.right;
    std::vector<MetricId> metrics;
    for (const QString& name : names)
        if (const std::optional<MetricId> metric = findMetric(name);
            metric && std::ranges::count(metrics, *metric) == 0)
            metrics.push_back(*metric);
    return metrics;
}

void setFigure(WorkedStep& worked, const QString& name, std::optional<double> value) {
    if (value)
        worked.figures[name.toLower()] = *value;
}

void addCurves(WorkedStep& worked, const Tools& tools, const Work& work) {
    const Step& step = worked.step;
    const double slider = worked.attempt.slider;
    const std::vector<Gold> gold = goldOf(tools.examples->pairs);
    const std::array metrics{step.metric(),
                             step.display == Display::Hybrid ? step.metrics.back() : step.metric()};
    const std::vector<ScoreColumn> columns =
        tools.scorer->score(tools.examples->pairs, metrics, work).columns;
    if (step.display == Display::Roc) {
        worked.ranking = {columns[0], gold};
        setFigure(worked, "threshold", slider);
        setFigure(worked, "precision", Confusion::at(worked.ranking, slider).precision());
        setFigure(worked, "recall", Confusion::at(worked.ranking, slider).recall());
    } else {
        worked.ranking = {hybridColumn(columns[0], columns[1], slider), gold};
        worked.sweep = sweepAlpha(columns[0], columns[1], gold, work);
        setFigure(worked, "alpha", slider);
        setFigure(worked, "graph auc", Ranking(columns[0], gold).auc());
        setFigure(worked, "text auc", Ranking(columns[1], gold).auc());
        if (!worked.sweep.empty())
            setFigure(worked, "best auc", std::ranges::max(worked.sweep, {}, &AlphaPoint::auc).auc);
        if (const QString graph = columns[0].name.toLower(), text = columns[1].name.toLower();
            worked.figures.contains(graph) && worked.figures.contains(text))
            setFigure(worked, "hybrid", mixScores(worked.figures[graph], worked.figures[text], slider));
    }
    setFigure(worked, "auc", worked.ranking.auc());
}

} // namespace

Tools Tools::usual(std::shared_ptr<const Parser> parser, std::shared_ptr<const Corpus> examples,
                   std::shared_ptr<const WordNet> wordNet) {
    const auto scorer = std::make_shared<Scorer>();
    return {scorer, std::make_shared<partial::Analyser>(partial::Sources{{}, "none"}, scorer),
            std::move(parser), std::move(examples), std::move(wordNet)};
}

Attempt Attempt::untouched(const Step& step) {
    return {step.sentences, step.display == Display::Hybrid ? 0 : 0.5};
}

Attempt Attempt::solving(const Step& step) {
    Attempt attempt = untouched(step);
    if (step.hasSlider())
        attempt.slider = parseNumber(step.solution.toStdString()).value_or(attempt.slider);
    else if (step.goal)
        attempt.sentences[step.goal->side] = step.solution.toStdString();
    return attempt;
}

WorkedStep WorkedStep::of(const Step& step, const Attempt& attempt, const Tools& tools, const Work& work) {
    WorkedStep worked{step, attempt};
    if (step.isText())
        return worked;
    BySide<std::string> graphs = step.graphs;
    Pair pair;
    for (const Side side : bothSides) {
        const std::string_view sentence = attempt.sentences[side];
        if (graphs[side].empty() || sentence != step.sentences[side]) {
            // Other languages get their class from their words.
            const Parse parse = step.display == Display::Partial && !looksEnglish(sentence, nullptr)
                                    ? Parse()
                                    : tools.parser->parse({&sentence, 1}, work).front();
            graphs[side] = parse.penman;
            worked.anchors[side] = parse.anchors;
            if (!parse.failure.isEmpty())
                worked.faults << fill(Tr::tr("%1 was not parsed: %2"), inQuotes(sentence), parse.failure);
            else if (!parse.penman.empty() && !looksEnglish(sentence, nullptr))
                worked.faults << notEnglishWarning();
        }
        pair[side] = {sentence, graphs[side], worked.anchors[side]};
    }
    worked.explained = std::make_shared<ExplainedPair>(tools.scorer->explain(pair, step.metric(), work));
    const std::vector<ScoreColumn> scores = tools.scorer->score({&pair, 1}, metricsIn(step), work).columns;
    worked.verdict = scores.front().verdicts.front();
    worked.isCertain = worked.faults.isEmpty() && certainVerdicts({&pair, 1}, *tools.scorer, work).front();
    for (const ScoreColumn& column : scores)
        setFigure(worked, column.name, column.at(0));

    if (const auto coverage = partial::Coverage::in(
            tools.analyser->features({&pair, 1}, partial::Analyser::Depth::Coverage, work).front())) {
        worked.partialClass = coverage->classify({});
        setFigure(worked, "premise covered", coverage->of.premise);
        setFigure(worked, "hypothesis covered", coverage->of.hypothesis);
    }
    if (step.display == Display::Partial)
        worked.portions = tools.analyser->portions(pair, work).first;
    if (step.hasSlider())
        addCurves(worked, tools, work);
    return worked;
}

std::vector<WorkedStep> workOut(const Lesson& lesson, const Tools& tools, const Work& work) {
    std::vector<WorkedStep> steps;
    for (const Step& step : lesson.steps) {
        work.throwIfStopped();
        work.report(steps.size(), lesson.steps.size());
        steps.push_back(WorkedStep::of(step, Attempt::untouched(step), tools, work.quiet()));
    }
    return steps;
}

QString WorkedStep::filled(const QString& text) const {
    QString result;
    qsizetype from = 0;
    for (const QRegularExpressionMatch& match : placeholder().globalMatch(text))
        if (const QString key = figureKey(match.captured(1), step.display); !key.isEmpty()) {
            result += text.mid(from, match.capturedStart() - from) +
                      (figures.contains(key) ? QString::number(figures[key], 'f', 2) : "–");
            from = match.capturedEnd();
        }
    return result + text.mid(from);
}

QString WorkedStep::ownAnswer() const {
    if (step.display != Display::Partial)
        return verdict ? labelName(verdict) : QStringLiteral("–");
    return partialClass ? partialClassKey(*partialClass) : QStringLiteral("–");
}

QString WorkedStep::answer() const {
    if (isEdited() || (!step.answer && !step.answerClass))
        return ownAnswer();
    return step.answer ? labelName(step.answer) : partialClassKey(*step.answerClass);
}

bool WorkedStep::teacherDisagrees() const {
    return !isEdited() && ((step.answer && !verdictFits(verdict, *step.answer)) ||
                           (step.answerClass && step.answerClass != partialClass));
}

} // namespace subsume::lessons
