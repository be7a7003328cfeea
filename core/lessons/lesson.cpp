#include "core/lessons/lesson.h"

#include "core/annotation/splitting.h"
#include "core/support/messages.h"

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
        parts << QString::number(goal.mostWords) + (goal.mostWords == 1 ? " word" : " words");
    return parts.join("; ");
}

} // namespace

const QStringList& displayKeys() {
    static const QStringList keys{"graphs",   "partial",        "roc", "hybrid", "boxes",
                                  "readings", "counter-example"};
    return keys;
}

DraftStep Step::draft() const {
    QStringList names;
    for (const MetricId& own : metrics)
        names << own.name();
    DraftStep written{
        title,
        {{"text", text},
         {"premise", toQString(sentences.premise)},
         {"hypothesis", toQString(onOneLine(sentences.hypothesis))},
         {"premise graph", toQString(graphs.premise)},
         {"hypothesis graph", toQString(graphs.hypothesis)},
         {"show", display == Display::Graphs ? QString() : displayKeys()[static_cast<int>(display)]},
         {"metric", names.join(", ")},
         {"answer", answer        ? toQString(labelKey(*answer))
                    : answerClass ? partialClassKey(*answerClass)
                                  : QString()},
         {"words", words.join(", ")},
         {"because", explanation},
         {"task", task},
         {"goal", goal ? goalText(*goal) : QString()},
         {"solution", solution},
         {"notes", notes}}};
    written.values.removeIf([](const auto& entry) { return entry.value().isEmpty(); });
    return written;
}

QString Step::question() const {
    return display == Display::Partial ? Tr::tr("Which class is it?")
           : sentences.premise.find('\n') != std::string::npos
               ? Tr::tr("Does the hypothesis follow from the premises?")
               : Tr::tr("Does the hypothesis follow from the premise?");
}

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

Lesson Lesson::ofPairs(const QString& title, const Dataset& dataset, std::span<const int> pairs) {
    if (pairs.size() > LessonDraft::mostSteps)
        throw InputError(fill(Tr::tr("a lesson may have %1 steps at most"), LessonDraft::mostSteps));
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

LessonDraft Lesson::draft() const {
    LessonDraft written{title};
    std::ranges::transform(steps, std::back_inserter(written.steps), &Step::draft);
    return written;
}

} // namespace subsume::lessons
