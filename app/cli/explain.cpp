#include "app/cli/inputs.h"
#include "core/metrics/scorer.h"
#include "core/support/messages.h"

#include <QJsonArray>

namespace subsume::cli {
namespace {

QJsonObject partJson(const ExplainedPair& explained, const Part& part) {
    constexpr std::array kinds{"node", "edge", "word"};
    QJsonObject json{{"side", toQString(sideKey(part.side))},
                     {"kind", kinds.at(static_cast<std::size_t>(part.kind))},
                     {"index", part.index},
                     {"text", explained.textOf(part)}};
    if (const auto& graph = explained.readings[part.side].graph; graph && part.kind == PartKind::Node)
        json["variable"] = toQString(graph->nodes[part.index].variable);
    return json;
}

QJsonArray partsJson(const ExplainedPair& explained, const std::vector<Part>& parts) {
    QJsonArray json;
    for (const Part& part : parts)
        json << partJson(explained, part);
    return json;
}

QJsonArray reasonsJson(const ExplainedPair& explained, const std::vector<Reason>& reasons) {
    QJsonArray json;
    for (const Reason& reason : reasons)
        json << QJsonObject{{"text", reason.text}, {"parts", partsJson(explained, reason.parts)}};
    return json;
}

QJsonArray readingsJson(const Explanation& explanation) {
    QJsonArray json;
    for (const Ambiguity& ambiguity : explanation.ambiguities)
        for (int index = 0; const Ambiguity::Reading& reading : ambiguity.readings)
            json << QJsonObject{{"side", toQString(sideKey(ambiguity.side))},
                                {"question", ambiguity.question},
                                {"text", reading.text},
                                {"verdict", labelToJson(reading.verdict)},
                                {"current", index++ == ambiguity.current}};
    return json;
}

QJsonObject explanationJson(const Pair& pair, const ExplainedPair& explained) {
    constexpr std::array supports{"full", "partial", "none"};
    const Explanation& explanation = explained.explanation;
    QJsonArray links;
    for (const Link& link : explanation.links)
        links << QJsonObject{{"hypothesis", partJson(explained, link.hypothesis)},
                             {"premise", partJson(explained, link.premise)},
                             {"exact", link.exact},
                             {"caption", link.caption},
                             {"mass", link.mass}};
    QJsonArray ledger;
    for (const LedgerRow& row : explanation.ledger) {
        QJsonObject entry{{"support", supports.at(static_cast<std::size_t>(row.support))},
                          {"sign", row.shownSign()},
                          {"text", row.text},
                          {"earned", row.earned},
                          {"worth", row.worth},
                          {"parts", partsJson(explained, row.parts)}};
        if (!row.rule.isEmpty())
            entry["rule"] = row.rule;
        if (!row.words.premise.isEmpty())
            entry["words"] = QJsonArray{row.words.premise, row.words.hypothesis};
        if (!row.detail.isEmpty())
            entry["detail"] = row.detail;
        ledger << entry;
    }
    QJsonObject json = explanation.details;
    json["id"] = toQString(pair.id);
    json["premise"] = toQString(pair.premise.sentence);
    json["hypothesis"] = toQString(pair.hypothesis.sentence);
    json["label"] = labelToJson(pair.label);
    json["metric"] = explained.metric.name();
    json["provenance"] = explained.provenance;
    json["score"] = explanation.score;
    json["links"] = links;
    json["ledger"] = ledger;
    json["reasons"] = reasonsJson(explained, explanation.reasons);
    if (explanation.counterExample)
        json["counter_example"] = reasonsJson(explained, explanation.counterExample->statements);
    if (explanation.verdict) {
        json["readings"] = readingsJson(explanation);
        json["negated"] = partsJson(explained, explanation.negated);
        json["downward"] = partsJson(explained, explanation.downward);
    }
    QStringList notes = explanation.notes;
    if (explained.status != ScoreStatus::Exact)
        notes.prepend(describeStatus(explained.status));
    json["notes"] = QJsonArray::fromStringList(notes);
    return json;
}

QStringList argumentLines(const Explanation& explanation) {
    QStringList lines;
    if (explanation.verdict)
        lines << fill(Tr::tr("Verdict: %1"), labelName(explanation.verdict)) +
                     (explanation.basis.isEmpty() ? "" : " (" + explanation.basis + u')');
    for (const Assumption& assumption : explanation.assumptions)
        lines << fill(assumption.isRefused ? Tr::tr("Refused: %1") : Tr::tr("Assumed: %1"), assumption.text);
    for (const QString& doubt : explanation.unsure)
        lines << fill(Tr::tr("Unsure: %1"), doubt);
    for (int number = 0; const Reason& reason : explanation.reasons)
        lines << fill("  %1. %2", ++number, reason.text);
    if (explanation.counterExample) {
        lines << Tr::tr("A counter-example:");
        for (const Reason& statement : explanation.counterExample->statements)
            lines << "  " + statement.text;
    }
    for (const Ambiguity& ambiguity : explanation.ambiguities) {
        lines << ambiguity.question;
        for (int index = 0; const Ambiguity::Reading& reading : ambiguity.readings)
            lines << fill("  %1 %2 (%3)", index++ == ambiguity.current ? "●" : "○", reading.text,
                          labelName(reading.verdict));
    }
    return lines;
}

QString explanationText(const Pair& pair, const ExplainedPair& explained) {
    const Explanation& explanation = explained.explanation;
    const auto shown = [](double value) { return QString::number(value, 'f', 3); };
    QStringList lines{fill(Tr::tr("Pair %1 (gold: %2)"), pair.id, labelName(pair.label)),
                      fill(Tr::tr("Premise:    %1"), pair.premise.sentence),
                      fill(Tr::tr("Hypothesis: %1"), pair.hypothesis.sentence),
                      {}};
    lines << argumentLines(explanation) << QString()
          << explained.metric.name() + " = " + shown(explanation.score) +
                 (explained.provenance.isEmpty() ? QString() : "  (" + explained.provenance + u')');
    for (const LedgerRow& row : explanation.ledger) {
        lines << fill(Tr::tr("%1 of %2  %3 %4"), shown(row.earned).rightJustified(7), shown(row.worth),
                      row.shownSign(), row.rule.isEmpty() ? row.text : row.text + "  [" + row.rule + u']');
        for (const QString& step : row.detail.split(u'\n', Qt::SkipEmptyParts))
            lines << QString(22, u' ') + step;
    }
    return (lines + explanation.notes).join(u'\n') + u'\n';
}

} // namespace

void runExplain(Command& command) {
    addInputOptions(command);
    addMetricOptions(command);
    addPairOption(command);
    command.parse(Tr::tr("Shows how one pair's score adds up."), "INPUT", {"text", "json"});
    if (!command.has("pair") || command.list("metric").size() != 1)
        throw UsageError{Tr::tr("explain needs --pair and one --metric")};
    const MetricId metric = metricNamed(command.list("metric").front());
    Scorer scorer(metricSettings(command));
    const Corpus corpus = loadChosenPair(command);
    const Pair& pair = corpus.pairs.front();
    const ExplainedPair explained = scorer.explain(pair, metric, chosenWork(command));
    for (const Side side : bothSides)
        for (const amr::Diagnostic& diagnostic : explained.readings[side].diagnostics)
            command.report(diagnostic.toProblem(pair[side].penman, corpus.graphFiles[side], pair[side].line,
                                                pair[side].column));
    if (!hasValue(explained.status))
        throw InputError(
            fill(Tr::tr("pair %1 has no %2: %3"), pair.id, metric.name(), describeStatus(explained.status)),
            corpus.name);
    if (command.format() == "json")
        print(QJsonDocument(explanationJson(pair, explained)));
    else
        print(explanationText(pair, explained));
}

} // namespace subsume::cli
