#include "core/import/corpus_spec.h"

#include "core/import/cells.h"
#include "core/import/column_roles.h"
#include "core/import/distributions.h"
#include "core/import/presets.h"
#include "core/support/messages.h"

namespace subsume {
namespace {

using Topic = Question::Topic;

void checkSentences(const Table& table, bool hasGraphFiles, ImportSpec& spec) {
    if (!spec.makesPairs() && !(hasGraphFiles && spec[ColumnRole::Label]))
        spec.questions.push_back(
            {Topic::Sentences,
             fill(Tr::tr("cannot tell which columns hold the premise and the hypothesis; its "
                         "columns are: %1"),
                  listColumns(table))});
    for (const ColumnRole role : {ColumnRole::Premise, ColumnRole::Hypothesis})
        if (const std::optional<int> column = spec[role];
            column &&
            2 * std::ranges::count_if(table.columns[*column], isStructure) > std::ssize(table.lines))
            spec.questions.push_back(
                {Topic::Sentences,
                 fill(Tr::tr("the column %1 holds objects, not sentences"), table.names[*column])});
}

/// Where no column has a usual name for it.
void findGoldElsewhere(const Table& table, ImportSpec& spec) {
    const std::vector<int> candidates = columnsWhere(table, [&](int column) {
        return !spec.uses(column) &&
               nameMatches(table.names[column], "gold|label|judge?ment|class|relation") &&
               !nameMatches(table.names[column], "pred") &&
               (mostlyLabels(table.columns[column]) || holdsClassNumbers(table.columns[column]));
    });
    std::vector<Distribution> shares = findDistributions(table);
    std::erase_if(shares, [](const Distribution& it) {
        return !nameMatches(it.stem, "^(gold|human|soft)?labels?(dist|distribution|counts?|counter|probs)?$");
    });
    if (candidates.size() == 1 && nameMatches(table.names[candidates[0]], "^(gold|true|majority)")) {
        spec.columns[ColumnRole::Label] = candidates[0];
    } else if (!shares.empty() && shares[0].columns.size() == 1) {
        spec.columns[ColumnRole::Label] = shares[0].columns[0];
    } else if (!shares.empty() && !shares[0].classes.empty()) {
        spec.scoreColumns = shares[0].columns;
        spec.scoreClasses = shares[0].classes;
    } else if (!candidates.empty()) {
        spec.questions.push_back(
            {Topic::GoldColumn,
             fill(Tr::tr("cannot tell whether the gold labels are in: %1"), listColumns(table, candidates))});
    }
}

std::optional<KnownOrder> statedOrder(const Table& table, int column, std::size_t classes) {
    for (const int words : columnsWhere(table, [&](int other) {
             return other != column && nameMatches(table.names[other], "^label(text|name|str)$");
         })) {
        Problems unheard;
        if (const auto order = orderThatFits(classNumbersIn(table, column),
                                             readLabelColumn(table, words, {}, unheard), classes))
            return KnownOrder{*order, fill(Tr::tr("as the column %1 shows"), table.names[words])};
    }
    return orderFromDatasetInfo(table.file, table.names[column]);
}

std::optional<KnownOrder> goldOrder(const Table& table, int column, std::size_t classes) {
    const auto fits = [&](const std::optional<KnownOrder>& known) {
        return known && known->order.size() >= classes;
    };
    if (auto stated = statedOrder(table, column, classes); fits(stated))
        return stated;
    const bool isDistribution = listLength(table.columns[column]) > 0;
    const bool isFromHuggingFace = nameMatches(table.names[column], "^labels?$") &&
                                   (table.format == TableFormat::Json || table.findColumn("idx"));
    if (auto named = orderFromPath(table.file); isFromHuggingFace && fits(named))
        return named;
    if (const Preset* preset = findPreset(table); preset != nullptr && !preset->classOrder.empty())
        if (KnownOrder known{parseLabelOrder(preset->classOrder).value_or(LabelOrder()),
                             fill(Tr::tr("as in %1"), toQString(preset->name))};
            fits(known))
            return known;
    // Hugging Face's two-class sets number entailment 0 or 1, as it happens. Elsewhere, 1 means yes.
    if (isDistribution || (classes == 2 && isFromHuggingFace))
        return std::nullopt;
    return KnownOrder{usualOrder(classes), {}};
}

void decideGoldOrder(const Table& table, int column, const LabelOrder& chosen, ImportSpec& spec) {
    const std::size_t classes = numberedClasses(table, column);
    spec.needsOrder = classes > 0;
    if (!spec.needsOrder)
        return;
    if (!chosen.empty()) {
        spec.classOrder = chosen;
        spec.orderSource = Tr::tr("as you chose");
    } else if (const std::optional<KnownOrder> known = goldOrder(table, column, classes)) {
        spec.classOrder = known->order;
        spec.orderSource = known->source.isEmpty() ? Tr::tr("assumed") : known->source;
        spec.notes.push_back({Severity::Note,
                              known->source.isEmpty()
                                  ? fill(Tr::tr("the labels are integers, and this order is assumed: %1"),
                                         describeLabelOrder(known->order))
                                  : fill(Tr::tr("the labels are integers, %1: %2"), known->source,
                                         describeLabelOrder(known->order)),
                              table.file});
    } else {
        spec.questions.push_back(
            {Topic::ClassOrder,
             fill(listLength(table.columns[column]) > 0
                      ? Tr::tr("cannot tell which class each number in the lists of the column %1 is for")
                      : Tr::tr("cannot tell whether 0 or 1 means entailment in the column %1: it is 0 in RTE "
                               "and QNLI, "
                               "but 1 in MRPC, QQP and WNLI"),
                  table.names[column])});
    }
}

/// Prodigy keeps the label that was offered, and beside it what the annotator made of it.
std::optional<Label> afterAnswer(std::optional<Label> offered, std::string_view answer) {
    if (lowerCase(answer) == "accept")
        return offered;
    if (lowerCase(answer) != "reject")
        return std::nullopt;
    return offered == Label::Entailment      ? std::optional(Label::NonEntailment)
           : offered == Label::NonEntailment ? std::optional(Label::Entailment)
                                             : std::nullopt;
}

} // namespace

ImportSpec decideCorpus(const Table& table, const ImportChoices& choices, bool hasGraphFiles) {
    ImportSpec spec = findColumns(table, choices.columns);
    checkSentences(table, hasGraphFiles, spec);
    if (const std::optional<int> premise = spec[ColumnRole::Premise];
        premise && table.names[*premise].toInt() > 0 && !choices.columns.contains(ColumnRole::Premise))
        spec.notes.push_back(
            {Severity::Note,
             Tr::tr("has no header, so the first of its two columns of sentences is read as the premise"),
             table.file});
    if (!spec[ColumnRole::Label] && !choices.columns.contains(ColumnRole::Label))
        findGoldElsewhere(table, spec);
    if (const std::optional<int> column = spec[ColumnRole::Label])
        decideGoldOrder(table, *column, choices.classOrder, spec);
    return spec;
}

Labels readGoldLabels(const Table& table, const ImportSpec& spec, Problems& problems) {
    const std::optional<int> column = spec[ColumnRole::Label];
    Labels labels =
        column ? readLabelColumn(table, *column, spec.classOrder, problems) : Labels(table.rowCount());
    if (!spec.scoreColumns.empty())
        for (std::size_t row = 0; row < labels.size(); ++row) {
            // A counter leaves out the classes that nobody chose.
            std::vector<double> shares;
            shares.reserve(spec.scoreColumns.size());
            for (const int share : spec.scoreColumns)
                shares.push_back(parseNumber(table.columns[share][row]).value_or(0));
            if (const std::optional<std::size_t> most = placeOfHighest(shares))
                labels[row] = spec.scoreClasses[*most];
        }
    if (column && spec.answerColumn)
        for (std::size_t row = 0; row < labels.size(); ++row) {
            const std::string_view answer = table.columns[*spec.answerColumn][row];
            // A choice among options that is then rejected is no label.
            labels[row] = table.names[*column] == "accept" && answer != "accept"
                              ? std::nullopt
                              : afterAnswer(labels[row], answer);
        }
    return labels;
}

} // namespace subsume
