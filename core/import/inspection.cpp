#include "core/import/inspection.h"

#include "core/import/column_roles.h"
#include "core/import/corpus_spec.h"
#include "core/import/prediction_spec.h"
#include "core/import/row_join.h"
#include "core/import/score_import.h"
#include "core/support/messages.h"

namespace subsume {
namespace {

QString describeLayout(const Table& table, const ImportSpec& spec) {
    QStringList parts{table.format == TableFormat::Json  ? QStringLiteral("JSON")
                      : table.format == TableFormat::Xml ? QStringLiteral("XML")
                      : table.format == TableFormat::Workbook
                          ? fill(Tr::tr("The sheet %1 of a workbook"), inQuotes(table.sheet.toStdString()))
                      : table.columns.size() == 1 ? Tr::tr("A list")
                      : table.separator == '\t'
                          ? Tr::tr("A table with tabs")
                          : fill(Tr::tr("A table with %1"), inQuotes({&table.separator, 1}))};
    if (!table.encoding.isEmpty())
        parts << table.encoding;
    if (!table.hasHeader)
        parts << Tr::tr("no header");
    if (!spec.preset.isEmpty())
        parts << fill(Tr::tr("as %1 has it"), spec.preset);
    return fill(Tr::tr("%1. Rows: %2."), parts.join(", "), table.rowCount());
}

QString describeCounts(const Labels& labels) {
    QStringList counts;
    for (const std::optional<Label> label : everyLabelOrNone)
        if (const auto count = std::count(labels.begin(), labels.end(), label); count > 0)
            counts << labelName(label) + u' ' + QString::number(count);
    return counts.join(", ");
}

Inspection inspectionOf(const Table& table, const ImportSpec& spec) {
    constexpr std::size_t shownRows = 20;
    Inspection seen{spec, {describeLayout(table, spec)}, {Tr::tr("Preview"), table.names}};
    QStringList roles;
    for (const auto& [role, column] : spec.columns)
        roles << describeRole(role) + ": " + table.names[column] + u'.';
    if (!roles.isEmpty())
        seen.statements << roles.join(u' ');
    if (!spec.classOrder.empty())
        seen.statements << fill(Tr::tr("Classes, %1: %2."), spec.orderSource,
                                describeLabelOrder(spec.classOrder));
    for (std::size_t row = 0; row < std::min(shownRows, table.rowCount()); ++row) {
        std::vector<Cell>& cells = seen.firstRows.rows.emplace_back();
        for (const auto& column : table.columns) {
            const QString text = toQString(column[row].substr(0, 400)).simplified();
            cells.push_back({text.size() > 40 ? text.left(39) + u'…' : text, false, text});
        }
    }
    return seen;
}

} // namespace

Inspection Inspection::ofCorpus(const Table& table, const ImportChoices& choices, bool hasGraphFiles) {
    Inspection seen = inspectionOf(table, decideCorpus(table, choices, hasGraphFiles));
    const ImportSpec& spec = seen.spec;
    if (!spec.scoreColumns.empty())
        seen.statements << fill(Tr::tr("The gold label is the class with the highest number in: %1."),
                                listColumns(table, spec.scoreColumns));
    if (spec.answerColumn)
        seen.statements << Tr::tr(
            "A rejected entailment is a non-entailment; other labels count only if accepted.");
    if (Problems unheard; spec.questions.empty())
        seen.statements << fill(Tr::tr("Gold labels: %1."),
                                describeCounts(readGoldLabels(table, spec, unheard)));
    return seen;
}

Inspection Inspection::ofPredictions(const Table& table, const Corpus& corpus, const QString& name,
                                     const ImportChoices& choices) {
    Inspection seen = inspectionOf(table, decidePredictions(table, corpus, name, choices));
    const ImportSpec& spec = seen.spec;
    Problems unheard;
    if (spec.numbers)
        seen.statements << fill(Tr::tr("The numbers in %1 are %2."), listColumns(table, spec.scoreColumns),
                                describeNumbers(*spec.numbers));
    if (spec.join)
        seen.statements << fill(
            Tr::tr("Rows find their pairs %1: %2 of %3 pairs have one."), describeJoin(*spec.join),
            std::ranges::count_if(joinRows(corpus, table, spec, unheard), [](int row) { return row >= 0; }),
            corpus.pairs.size());
    if (spec.questions.empty())
        if (const ScoreColumn read = readPredictionRows(table, spec, unheard); read.hasVerdicts())
            seen.statements << fill(Tr::tr("Predicted labels: %1."), describeCounts(read.verdicts));
    for (const Problem& note : spec.notes)
        if (note.severity != Severity::Note)
            seen.statements << "⚠ " + note.message;
    return seen;
}

QString describeRole(ColumnRole role) {
    const std::array names{Tr::tr("Id"),
                           Tr::tr("Premise"),
                           Tr::tr("Hypothesis"),
                           Tr::tr("Premise graph"),
                           Tr::tr("Hypothesis graph"),
                           Tr::tr("Gold label"),
                           Tr::tr("Predicted label")};
    return names.at(static_cast<std::size_t>(role));
}

QString describeJoin(Join join) {
    const std::array names{Tr::tr("by position"), Tr::tr("by id"), Tr::tr("by their sentences"),
                           Tr::tr("by number, from 0"), Tr::tr("by number, from 1")};
    return names.at(static_cast<std::size_t>(join));
}

QString describeNumbers(Numbers numbers) {
    const std::array names{Tr::tr("scores for entailment"), Tr::tr("confidence in the predicted label"),
                           Tr::tr("probabilities of the classes"), Tr::tr("logits of the classes")};
    return names.at(static_cast<std::size_t>(numbers));
}

} // namespace subsume
