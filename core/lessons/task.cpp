#include "core/lessons/task.h"

#include "core/support/edit_distance.h"
#include "core/support/messages.h"

#include <algorithm>

namespace subsume::lessons {
namespace {

/// "A" and "an" are one word, so that changing "dog" to "animal" is one change.
std::vector<std::string> wordsForCounting(std::string_view sentence) {
    std::vector<std::string> words;
    for (const partial::Term& term : partial::termsOf(sentence))
        words.push_back(term.form == "an" ? "a" : term.form);
    return words;
}

bool isCopy(const BySide<std::string>& sentences) {
    const auto stems = [](std::string_view sentence) {
        std::vector<std::string> all;
        for (const partial::Term& term : partial::termsOf(sentence))
            if (term.form != "a" && term.form != "an" && term.form != "the")
                all.push_back(term.stem);
        return all;
    };
    return stems(sentences.premise) == stems(sentences.hypothesis);
}

std::optional<double> operandValue(const QString& operand, const WorkedStep& worked) {
    return worked.figures.contains(operand) ? worked.figures[operand] : parseNumber(operand.toStdString());
}

bool holds(const Comparison& comparison, const WorkedStep& worked) {
    const std::optional<double> left = operandValue(comparison.left, worked);
    const std::optional<double> right = operandValue(comparison.right, worked);
    if (!left || !right)
        return false;
    constexpr double rounding = 1e-9;
    const double difference = *left - *right;
    return comparison.sign.contains(std::abs(difference) < rounding ? u'=' : difference < 0 ? u'<' : u'>');
}

} // namespace

QString brokenRule(const Step& step, const Attempt& attempt) {
    const Goal& goal = *step.goal;
    const auto changes = [&](Side side) {
        return editDistance(wordsForCounting(step.sentences[side]),
                            wordsForCounting(attempt.sentences[side]));
    };
    if (step.hasSlider())
        return attempt.sentences != step.sentences
                   ? Tr::tr("Leave the sentences as they were, and move the slider.")
                   : QString();
    if (changes(opposite(goal.side)) > 0)
        return goal.side == Side::Premise ? Tr::tr("Change only the premise.")
                                          : Tr::tr("Change only the hypothesis.");
    if (isCopy(attempt.sentences))
        return Tr::tr("Copying the other sentence does not count.");
    if (goal.mostWords > 0 && std::cmp_greater(changes(goal.side), goal.mostWords))
        return fill(Tr::tr("Words changed: %1; allowed: %2."), changes(goal.side), goal.mostWords);
    return {};
}

TaskResult checkTask(const WorkedStep& worked) {
    const Goal& goal = *worked.step.goal;
    if (worked.attempt == Attempt::untouched(worked.step))
        return {};
    if (const QString broken = brokenRule(worked.step, worked.attempt); !broken.isEmpty())
        return {false, broken};
    if (!worked.faults.isEmpty())
        return {false, worked.faults.front()};
    if (goal.verdict && !verdictFits(worked.verdict, *goal.verdict))
        return {false, fill(Tr::tr("Not yet: this is %1."), labelName(worked.verdict))};
    if (goal.partialClass && worked.partialClass != goal.partialClass)
        return {false, fill(Tr::tr("Not yet: this is %1."),
                            worked.partialClass ? partialClassKey(*worked.partialClass) : "–")};
    for (const Comparison& comparison : goal.comparisons)
        if (!holds(comparison, worked)) {
            const std::optional<MetricId> metric = findMetric(comparison.left);
            return {false, fill(Tr::tr("Not yet: %1 is %2."), metric ? metric->name() : comparison.left,
                                worked.filled(u'{' + comparison.left + u'}'))};
        }
    return {true, Tr::tr("Solved.")};
}

} // namespace subsume::lessons
