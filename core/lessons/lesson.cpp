#include "core/lessons/lesson.h"

#include "core/annotation/splitting.h"
#include "core/support/input_file.h"
#include "core/support/messages.h"

#include <QFileInfo>

namespace subsume::lessons {
namespace {

QString goalText(const Goal& goal) {
    QStringList parts;
    if (goal.verdict)
        parts << toQString(labelKey(*goal.verdict));
    if (goal.partialClass)
        parts << partialClassKey(*goal.partialClass);
    for (const Comparison& comparison : goal.comparisons)
        parts << comparison.left + u' ' + comparison.sign + u' ' + comparison.right;
    if (goal.side == Side::Premise)
        parts << "premise";
    if (goal.mostWords > 0)
        parts << QString::number(goal.mostWords) + " words";
    return parts.join("; ");
}

/// Further lines are indented, so that none can pass for a key or a heading.
QString fieldText(const QString& key, QString value) {
    return value.isEmpty() ? value : key + ": " + value.replace(u'\n', "\n    ") + u'\n';
}

QString stepText(const Step& step) {
    QStringList metrics;
    for (const MetricId& metric : step.metrics)
        metrics << metric.name();
    QString text = "\n## " + step.title.simplified() + u'\n' + fieldText("Text", step.text);
    for (const Side side : bothSides) {
        const QString key = side == Side::Premise ? "Premise" : "Hypothesis";
        text += fieldText(key, toQString(onOneLine(step.sentences[side]))) +
                fieldText(key + " graph", toQString(step.graphs[side]));
    }
    return text +
           fieldText("Show",
                     std::array{"", "partial", "roc", "hybrid"}[static_cast<std::size_t>(step.display)]) +
           fieldText("Metric", metrics.join(", ")) +
           fieldText("Answer", step.answer        ? toQString(labelKey(*step.answer))
                               : step.answerClass ? partialClassKey(*step.answerClass)
                                                  : QString()) +
           fieldText("Because", step.explanation) + fieldText("Task", step.task) +
           fieldText("Goal", step.goal ? goalText(*step.goal) : QString()) +
           fieldText("Solution", step.solution);
}

} // namespace

MetricId Step::metric() const {
    return metrics.empty() ? *findMetric(display == Display::Partial ? "CoverS" : "CoverP") : metrics.front();
}

const QRegularExpression& placeholder() {
    static const QRegularExpression pattern(R"(\{([^{}]{1,40})\})");
    return pattern;
}

QStringList Step::namesInBraces() const {
    QStringList names;
    for (const QRegularExpressionMatch& match : placeholder().globalMatch(text + explanation + task))
        names << match.captured(1).trimmed();
    return names;
}

QString figureKey(const QString& name, Display display) {
    QString key = name.simplified().toLower();
    QStringList own{"premise covered", "hypothesis covered"};
    if (display == Display::Roc)
        own << QStringList{"auc", "precision", "recall", "threshold"};
    if (display == Display::Hybrid)
        own << QStringList{"auc", "graph auc", "text auc", "best auc", "alpha", "hybrid"};
    return own.contains(key) || findMetric(key) ? key : QString();
}

const QStringList& Lesson::keys() {
    static const QStringList all{
        "Format", "Text",   "Premise", "Hypothesis", "Premise graph", "Hypothesis graph", "Show",
        "Metric", "Answer", "Because", "Task",       "Goal",          "Solution"};
    return all;
}

Lesson Lesson::read(const QString& path) {
    if (std::cmp_greater(QFileInfo(path).size(), 2 * mostBytes))
        throw InputError(fill(Tr::tr("a lesson may have %1 MB at most"), mostBytes >> 20), path);
    return parse(readTextFile(path), path);
}

Lesson Lesson::ofPairs(const QString& title, const Dataset& dataset, std::span<const int> pairs) {
    if (pairs.size() > mostSteps)
        throw InputError(fill(Tr::tr("a lesson may have %1 steps at most"), mostSteps));
    Lesson lesson{title};
    for (const int index : pairs) {
        const Pair& pair = dataset.pair(index);
        Step& step = lesson.steps.emplace_back(Step{fill(Tr::tr("Pair %1"), pair.id)});
        for (const Side side : bothSides) {
            step.sentences[side] = pair[side].sentence;
            step.graphs[side] = trimmed(pair[side].penman);
        }
        step.answer = pair.label;
        step.explanation = dataset.annotations.value(index).note;
    }
    return lesson;
}

QString Lesson::toText() const {
    QString text = "# " + title.simplified() + u'\n' + fieldText("Format", QString::number(formatVersion));
    for (const Step& step : steps)
        text += stepText(step);
    return text;
}

} // namespace subsume::lessons
