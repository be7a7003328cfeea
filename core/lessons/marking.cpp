#include "core/lessons/marking.h"

#include "core/annotation/closed_words.h"
#include "core/lessons/task.h"
#include "core/lexicon/wordnet.h"
#include "core/support/messages.h"
#include "core/text/word_list.h"

#include <QJsonArray>

namespace subsume::lessons {
namespace {

constexpr qsizetype longestAnswer = 1000;

MarkedAnswer markChoice(const WorkedStep& worked, const QString& chosen) {
    if (std::ranges::count(choicesOf(worked.step), chosen, &std::pair<QString, QString>::first) == 0)
        return {Grade::ForTeacher, chosen, Tr::tr("The page offers no such choice.")};
    const QStringList right = rightChoices(worked);
    if (right.isEmpty())
        return {Grade::ForTeacher, chosen,
                fill(Tr::tr("The step has no answer of yours, and Subsume's, %1, is not certain."),
                     worked.ownAnswer())};
    return {right.contains(chosen) ? Grade::Right : Grade::Wrong, chosen,
            fill(Tr::tr("The answer: %1"), worked.answer())};
}

MarkedAnswer markWords(const Step& step, const QString& marked) {
    const QStringList words = comparedWords({marked}, step);
    const QStringList right = comparedWords(step.words, step);
    const QStringList offered =
        comparedWords({toQString(step.sentences.premise), toQString(step.sentences.hypothesis)}, step);
    if (!std::ranges::includes(offered, right))
        return {Grade::ForTeacher, words.join(", "),
                Tr::tr("Not all of the step's words are in its sentences.")};
    return {words == right ? Grade::Right : Grade::Wrong, words.join(", "),
            fill(Tr::tr("The words: %1"), step.words.join(", "))};
}

/// A slip of the pen makes a word that nothing is a kind of, and so a counter-model.
QString unknownWordIn(const QString& sentence, const Step& step, const WordNet* wordNet) {
    const QStringList given =
        comparedWords({toQString(step.sentences.premise), toQString(step.sentences.hypothesis)}, step);
    for (const auto& [written, word] : markableWords(sentence.toStdString()))
        if (const std::string form = word.toStdString();
            !given.contains(word) && !english::isFunctionWord(form) && !english::isOperator(form) &&
            !english::isNegation(form) && !isAsciiDigit(form.front()) && wordNet != nullptr &&
            wordNet->baseForms(form).empty())
            return written;
    return {};
}

/// People draw more from such a word than logic does, so a counter-model says little about it.
QString scalarWordIn(const QString& sentence, const Step& step) {
    const QStringList before = comparedWords({toQString(step.sentences[step.goal->side])}, {});
    for (const QString& word : comparedWords({sentence}, {}))
        if (!before.contains(word) &&
            among(word.toStdString(),
                  "only just even few many much several little lot lots almost nearly hardly barely "
                  "scarcely rarely seldom often usually still yet again longer anymore except"))
            return word;
    return {};
}

MarkedAnswer markSentence(const Step& step, const QString& sentence, const Tools& tools, const Work& work) {
    const Goal& goal = *step.goal;
    Attempt attempt = Attempt::untouched(step);
    attempt.sentences[goal.side] = sentence.toStdString();
    const auto spelling = [](const QString& text) {
        QStringList forms;
        for (const auto& [written, form] : markableWords(text.toStdString()))
            forms << form;
        return forms;
    };
    if (spelling(sentence) == spelling(step.solution) && !step.solution.isEmpty())
        return {Grade::Right, sentence, Tr::tr("It is your own solution.")};
    if (spelling(sentence) == spelling(toQString(step.sentences[goal.side])))
        return {Grade::Wrong, sentence, Tr::tr("No word was changed.")};
    // "The exam" and "an exam" are alike to the rule against copies, and may be the point of a task.
    const QString other = toQString(step.sentences[opposite(goal.side)]);
    const bool changesArticles =
        spelling(sentence) != spelling(other) && comparedWords({sentence}, {}) == comparedWords({other}, {});
    if (const QString broken = brokenRule(step, attempt); !broken.isEmpty())
        return {changesArticles ? Grade::ForTeacher : Grade::Wrong, sentence, broken};

    const WorkedStep worked = WorkedStep::of(step, attempt, tools, work);
    if (!worked.faults.isEmpty())
        return {Grade::ForTeacher, sentence, worked.faults.front()};
    if (const QString word = unknownWordIn(sentence, step, tools.wordNet.get()); !word.isEmpty())
        return {Grade::ForTeacher, sentence,
                fill(Tr::tr("Subsume does not know the word %1."), inQuotes(word.toStdString()))};
    const TaskResult result = checkTask(worked);
    const Explanation& explanation = worked.explained->explanation;
    QStringList reasons{fill(Tr::tr("Cover's verdict: %1."), labelName(worked.verdict))};
    for (const Reason& reason :
         explanation.forms ? std::span(explanation.reasons) : std::span<const Reason>())
        reasons << reason.text;
    if (goal.verdict && !worked.isCertain) {
        for (const Assumption& assumption : explanation.assumptions)
            reasons << fill(Tr::tr("Assumed: %1"), assumption.text);
        return {Grade::ForTeacher, sentence,
                (QStringList{Tr::tr("Cover is not certain.")} + reasons + explanation.unsure).join(u' ')};
    }
    if (result.isSolved)
        return {Grade::Right, sentence, goal.verdict ? reasons.join(u' ') : result.remark};
    if (const QString word = scalarWordIn(sentence, step);
        !word.isEmpty() && worked.verdict == Label::Neutral)
        return {Grade::ForTeacher, sentence,
                fill(Tr::tr("Cover finds the pair neutral, but may miss what %1 conveys."),
                     inQuotes(word.toStdString()))};
    // A figure or a class is no proof.
    return goal.verdict && !verdictFits(worked.verdict, *goal.verdict)
               ? MarkedAnswer{Grade::Wrong, sentence, reasons.join(u' ')}
               : MarkedAnswer{Grade::ForTeacher, sentence, result.remark};
}

} // namespace

MarkedAnswer markAnswer(const Question& question, const WorkedStep& worked, const QJsonValue& given,
                        const Tools& tools, const Work& work) {
    if (given.isUndefined())
        return {Grade::ForTeacher,
                {},
                Tr::tr("The student's page did not have this question. Has the step changed since?")};
    static const QRegularExpression controls(R"([^\P{Cc}\n]|[\x{202a}-\x{202e}\x{2066}-\x{2069}])");
    QString text = (given.isArray() ? given.toVariant().toStringList().join(u' ') : given.toString())
                       .replace(controls, " ")
                       .trimmed();
    if (question.kind != Question::Kind::Sentence)
        text = text.simplified();
    if (given.isNull() || (text.isEmpty() && given.isString()))
        return {Grade::Unanswered, {}, Tr::tr("No answer.")};
    if (text.isEmpty() || text.size() > longestAnswer ||
        given.isArray() != (question.kind == Question::Kind::Words))
        return {Grade::ForTeacher, text.left(longestAnswer),
                Tr::tr("The page cannot have saved this answer.")};
    switch (question.kind) {
    case Question::Kind::Verdict:
        return markChoice(worked, text);
    case Question::Kind::Words:
        return markWords(worked.step, text);
    case Question::Kind::Sentence:
        break;
    }
    return markSentence(worked.step, text, tools, work);
}

} // namespace subsume::lessons
