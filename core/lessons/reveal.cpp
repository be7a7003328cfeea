#include "core/lessons/reveal.h"

#include "core/lessons/step_html.h"
#include "core/support/messages.h"

#include <algorithm>
#include <set>

namespace subsume::lessons {
namespace {

/// Nodes in the order of their badges, and each edge as soon as both its ends are there.
std::vector<LedgerRow> rowsInTeachingOrder(const ExplainedPair& explained) {
    const Side judged = judgedSide(explained.metric.direction);
    std::vector<LedgerRow> rows = explained.explanation.ledger;
    std::erase_if(rows, [](const LedgerRow& row) { return row.parts.empty(); });
    std::ranges::stable_sort(rows, {}, [&](const LedgerRow& row) {
        std::pair<int, bool> place{std::numeric_limits<int>::max(), false};
        for (const Part& part : row.parts)
            if (part.side == judged && part.kind == PartKind::Edge) {
                const amr::Edge& edge = explained.readings[judged].graph->edges[part.index];
                place = std::min(place, {std::max(edge.source, edge.target), true});
            } else if (part.side == judged) {
                place = std::min(place, {part.index, false});
            }
        return place;
    });
    return rows;
}

std::shared_ptr<const ExplainedPair> withRows(const ExplainedPair& whole, std::span<const LedgerRow> rows) {
    auto shown = std::make_shared<ExplainedPair>(whole);
    Explanation& explanation = shown->explanation;
    explanation.matrix.reset();
    explanation.ledger.assign(rows.begin(), rows.end());
    std::set<Part> parts;
    for (const LedgerRow& row : rows)
        parts.insert(row.parts.begin(), row.parts.end());
    std::erase_if(explanation.links, [&](const Link& link) {
        return !parts.contains(link.hypothesis) || !parts.contains(link.premise);
    });
    for (Link& link : explanation.links)
        link.row = -1;
    if (rows.empty())
        explanation.negated = explanation.downward = {};
    return shown;
}

/// A stage for each reason, with the marks of all that it and those before it speak of.
void addArgument(const ExplainedPair& whole, std::vector<Stage>& stages) {
    std::set<Part> spoken;
    for (int number = 0; const Reason& reason : whole.explanation.reasons) {
        spoken.insert(reason.parts.begin(), reason.parts.end());
        std::vector<LedgerRow> rows = whole.explanation.ledger;
        if (++number < std::ssize(whole.explanation.reasons))
            std::erase_if(rows, [&](const LedgerRow& row) {
                return row.parts.empty() || !spoken.contains(row.parts.front());
            });
        stages.push_back(
            {Stage::Kind::Link, withRows(whole, rows), reason.parts, fill("%1. %2", number, reason.text)});
    }
}

Stage answerStage(const WorkedStep& worked) {
    const Step& step = worked.step;
    const auto figure = [&](const QString& name) { return worked.filled(u'{' + name + u'}'); };
    Stage stage{Stage::Kind::Answer,
                worked.teacherDisagrees() ? bareGraphs(*worked.explained) : worked.explained};
    if (step.display == Display::Roc)
        stage.headline = fill(Tr::tr("Threshold %1: precision %2, recall %3"), figure("threshold"),
                              figure("precision"), figure("recall"));
    else if (step.display == Display::Hybrid)
        stage.headline = fill(Tr::tr("α = %1: AUC %2"), figure("alpha"), figure("auc"));
    else if (step.display == Display::Partial || worked.teacherDisagrees() || step.metrics.empty())
        stage.headline = worked.answer();
    else
        stage.headline =
            worked.answer() + "  (" + step.metric().name() + u' ' + figure(step.metric().name()) + u')';

    stage.detail = htmlElement("p", worked.faults.join(u' '));
    if (!worked.isEdited() && !step.explanation.isEmpty())
        stage.detail += proseAsHtml(worked, step.explanation);
    else if (step.display == Display::Partial && worked.partialClass && !worked.teacherDisagrees())
        stage.detail += htmlElement("p", describePartialClass(*worked.partialClass));
    else if (const Explanation& own = worked.explained->explanation;
             !step.hasSlider() && !worked.teacherDisagrees() &&
             std::ranges::count(own.ledger, Support::None, &LedgerRow::support) > 0 && !own.reasons.empty())
        stage.detail += htmlElement("p", (own.forms ? own.reasons.front() : own.reasons.back()).text);
    if (worked.teacherDisagrees())
        stage.aside = fill(Tr::tr("(Subsume's own answer is %1.)"), worked.ownAnswer());
    return stage;
}

void addReadings(const ExplainedPair& whole, std::vector<Stage>& stages) {
    for (int shown = 0; const Ambiguity& ambiguity : whole.explanation.ambiguities)
        for (const Ambiguity::Reading& reading : ambiguity.readings)
            stages.push_back({.kind = Stage::Kind::Link,
                              .explained = bareGraphs(whole),
                              .parts = reading.parts,
                              .headline = ambiguity.question,
                              .shown = ++shown});
}

void addStatements(const ExplainedPair& whole, std::vector<Stage>& stages) {
    for (int shown = 0; const Reason& statement : whole.explanation.counterExample->statements)
        stages.push_back({.kind = Stage::Kind::Link,
                          .explained = bareGraphs(whole),
                          .parts = statement.parts,
                          .headline = Tr::tr("The premise can be true while the hypothesis is false"),
                          .shown = ++shown});
}

void addLinks(const ExplainedPair& whole, std::vector<Stage>& stages) {
    // A very long ledger would take a class all day, and its copies much memory.
    constexpr std::size_t mostLinks = 40;
    const std::vector<LedgerRow> rows = rowsInTeachingOrder(whole);
    for (std::size_t count = 1; count <= std::min(rows.size(), mostLinks); ++count) {
        const LedgerRow& row = rows[count - 1];
        stages.push_back({Stage::Kind::Link, withRows(whole, std::span(rows).first(count)), row.parts,
                          row.shownSign() + u' ' + row.text});
    }
}

} // namespace

std::shared_ptr<const ExplainedPair> bareGraphs(const ExplainedPair& whole) {
    return withRows(whole, {});
}

Display shownDisplay(const WorkedStep& worked) {
    const Display display = worked.step.display;
    if (display < Display::Boxes || !worked.explained)
        return display;
    const Explanation& own = worked.explained->explanation;
    const bool hasContent =
        display == Display::Boxes
            ? own.forms.has_value()
            : !worked.teacherDisagrees() &&
                  (display == Display::Readings ? !own.ambiguities.empty() : own.counterExample.has_value());
    return hasContent ? display : Display::Graphs;
}

std::vector<Stage> stagesOf(const WorkedStep& worked) {
    const Step& step = worked.step;
    if (step.isText())
        return {{Stage::Kind::Text}};
    if (step.goal || step.hasSlider())
        return {answerStage(worked)};
    std::vector<Stage> stages{{Stage::Kind::Question, {}, {}, step.question()}};
    const ExplainedPair& whole = *worked.explained;
    const Display display = shownDisplay(worked);
    if (display == Display::Readings) {
        addReadings(whole, stages);
    } else if (display == Display::CounterExample) {
        addStatements(whole, stages);
    } else {
        if (whole.readings.premise.graph && whole.readings.hypothesis.graph)
            stages.push_back({Stage::Kind::Graphs, bareGraphs(whole), {}, Tr::tr("What the sentences mean")});
        if (display != Display::Partial && !worked.teacherDisagrees())
            (whole.explanation.forms ? addArgument : addLinks)(whole, stages);
    }
    stages.push_back(answerStage(worked));
    return stages;
}

} // namespace subsume::lessons
