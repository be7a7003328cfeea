#include "core/lessons/lesson_check.h"

#include "core/lessons/questions.h"
#include "core/lessons/reveal.h"
#include "core/lessons/task.h"
#include "core/metrics/graph_check.h"
#include "core/support/edit_distance.h"
#include "core/support/messages.h"

#include <QRegularExpression>

namespace subsume::lessons {
namespace {

/// A teacher who changes a sentence in the file easily forgets the graph under it.
QStringList misfitGraphs(const Step& step, const WordNet* wordNet) {
    QStringList found;
    for (const Side side : bothSides) {
        const std::string& sentence = step.sentences[side];
        const std::optional<amr::Graph> graph = amr::readGraph(step.graphs[side]).graph;
        if (sentence.empty() || step.graphs[side].empty() || !graph)
            continue;
        if (const GraphCheck check = GraphCheck::of(*graph, sentence, wordNet);
            check.isEnglish && !check.remarks(*graph, sentence).isEmpty())
            found << fill(Tr::tr("The graph may not fit %1: %2."), inQuotes(sentence),
                          check.remarks(*graph, sentence).join("; "));
    }
    return found;
}

QStringList unknownFigures(const Step& step) {
    static const QRegularExpression nameLike("^[A-Za-z ]{3,}$"); // And not a set: {x : x is a dog}.
    QStringList found;
    for (const QString& name : step.namesInBraces())
        if (figureKey(name, step.display).isEmpty() && name.contains(nameLike))
            found << fill(Tr::tr("%1 is no figure of this step, and is shown as it is."), u'{' + name + u'}');
    return found;
}

/// A line with a misspelt key is read as text, and may give the answer away.
QStringList misspeltKeys(const Step& step) {
    static const QRegularExpression keyed(R"(^(\w[\w ]{2,18}):)", QRegularExpression::MultilineOption);
    QStringList found;
    for (const QRegularExpressionMatch& match : keyed.globalMatch(step.text + u'\n' + step.explanation))
        for (const QString& key : LessonDraft::keys())
            if (const std::size_t slips = editDistance(match.captured(1).toLower(), key.toLower());
                match.captured(1) != "Note" && match.captured(1) != "Word" && slips > 0 &&
                slips <= (key.size() > 5 ? 2U : 1U))
                found << fill(Tr::tr("“%1:” is shown as text. Did you mean “%2:”?"), match.captured(1), key);
    return found;
}

QStringList absentWords(const Step& step) {
    const QStringList present =
        comparedWords({toQString(step.sentences.premise), toQString(step.sentences.hypothesis)}, step);
    QStringList found;
    for (const QString& word : comparedWords(step.words, step))
        if (!present.contains(word))
            found << fill(Tr::tr("The word %1 is in neither sentence, so nobody can mark it."),
                          inQuotes(word.toStdString()));
    return found;
}

QString emptyView(const WorkedStep& worked) {
    const Display display = worked.step.display;
    if (shownDisplay(worked) == display || worked.teacherDisagrees())
        return {};
    return display == Display::Readings
               ? Tr::tr("Subsume finds only one reading here, so the graphs are shown instead.")
           : display == Display::CounterExample
               ? Tr::tr("Subsume has no counter-example here, so the graphs are shown instead.")
               : Tr::tr("Only Cover has boxes, so the graphs are shown instead.");
}

} // namespace

QStringList checkStep(const Step& step, const Tools& tools, const Work& work) {
    const WorkedStep worked = WorkedStep::of(step, Attempt::untouched(step), tools, work);
    QStringList found = worked.faults;
    if (worked.teacherDisagrees())
        found << fill(Tr::tr("Your answer is %1, but Subsume's is %2."), worked.answer(), worked.ownAnswer());
    if (step.answer && step.display == Display::Partial)
        found << Tr::tr("The class is asked for, but your answer is a verdict.");
    if (step.goal && !step.solution.isEmpty())
        if (const TaskResult result = checkTask(WorkedStep::of(step, Attempt::solving(step), tools, work));
            !result.isSolved)
            found << (result.remark.isEmpty()
                          ? Tr::tr("Your solution changes nothing.")
                          : fill(Tr::tr("Your solution gets the reply “%1”"), result.remark));
    if (!step.goal)
        found << emptyView(worked);
    found << misfitGraphs(step, tools.wordNet.get()) << absentWords(step) << unknownFigures(step)
          << misspeltKeys(step);
    found.removeAll(QString());
    return found;
}

Grid checkLesson(const Lesson& lesson, const Tools& tools, const Work& work) {
    Grid findings{lesson.title, {Tr::tr("Step"), Tr::tr("Finding")}};
    for (std::size_t index = 0; index < lesson.steps.size(); ++index) {
        work.throwIfStopped();
        work.report(index, lesson.steps.size());
        for (const QString& finding : checkStep(lesson.steps[index], tools, work.quiet()))
            findings.rows.push_back({Cell::number(index + 1, 0), {finding, false, finding}});
    }
    return findings;
}

} // namespace subsume::lessons
