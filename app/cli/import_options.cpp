#include "app/cli/import_options.h"

#include "core/support/messages.h"

namespace subsume::cli {
namespace {

constexpr auto columnOptions = std::to_array<std::pair<ColumnRole, const char*>>({
    {ColumnRole::Id, "id-column"},
    {ColumnRole::Premise, "premise-column"},
    {ColumnRole::Hypothesis, "hypothesis-column"},
    {ColumnRole::PremiseGraph, "premise-amr-column"},
    {ColumnRole::HypothesisGraph, "hypothesis-amr-column"},
    {ColumnRole::Label, "label-column"},
});

template <std::size_t Count>
QStringList listOfKeys(const std::array<const char*, Count>& keys) {
    return {keys.begin(), keys.end()};
}

QString flagsFor(Question::Topic topic, FileOf kind) {
    const bool isOfPairs = kind == FileOf::Pairs;
    switch (topic) {
    case Question::Topic::Encoding:
        return isOfPairs ? "--encoding windows-1252" : "--scores-encoding windows-1252";
    case Question::Topic::Sheet:
        return isOfPairs ? "--sheet NAME" : "--scores-sheet NAME";
    case Question::Topic::Sentences:
        return "--premise-column NAME --hypothesis-column NAME";
    case Question::Topic::GoldColumn:
        return "--label-column NAME";
    case Question::Topic::ClassOrder:
        return isOfPairs ? "--label-order A,B" : "--class-order A,B,C";
    case Question::Topic::Prediction:
        return "--prediction-column NAME";
    case Question::Topic::Scores:
        return "--score-columns A,B,C";
    case Question::Topic::Join:
        break;
    }
    return "--join " + listOfKeys(joinKeys).join(u'|');
}

} // namespace

void addTableOptions(Command& command) {
    for (const auto& [role, option] : columnOptions)
        command.addOption(option, "COLUMN", Tr::tr("That column of the table, by name or number."));
    command.addFlag("no-header", Tr::tr("The table's first row is a pair; its columns are 1, 2, …"));
    command.addFlag("header", Tr::tr("The table's first row names its columns, whatever it looks like."));
    command.addOption("label-order", "A,B,C", Tr::tr("What the integer labels 0, 1, 2 stand for."));
    command.addOption("encoding", "NAME", Tr::tr("The file's encoding, if it is not UTF-8."));
    command.addOption("sheet", "NAME", Tr::tr("The sheet to read of a workbook."));
}

void addPredictionOptions(Command& command) {
    command.addOption("scores", "NAME=FILE", Tr::tr("Scores of your own: one a line, or a table."));
    command.addOption("class-order", "A,B,C",
                      Tr::tr("The order of the classes in those scores, if unnamed."));
    command.addOption("prediction-column", "COLUMN", Tr::tr("Their column of predicted labels."));
    command.addOption("score-columns", "A,B,C", Tr::tr("Their column of scores, or one for each class."));
    command.addOption("scores-id-column", "COLUMN", Tr::tr("Their column of ids."));
    command.addOption("numbers", listOfKeys(numbersKeys).join(u'|'), Tr::tr("What their numbers are."));
    command.addOption("join", listOfKeys(joinKeys).join(u'|'), Tr::tr("How their rows find the pairs."));
    command.addOption("scores-encoding", "NAME", Tr::tr("The file's encoding, if it is not UTF-8."));
    command.addOption("scores-sheet", "NAME", Tr::tr("The sheet to read of a workbook."));
}

ImportChoices tableChoices(const Command& command) {
    ImportChoices choices{.table = {.encoding = command.value("encoding"), .sheet = command.value("sheet")},
                          .classOrder = labelOrderOption(command, "label-order")};
    for (const auto& [role, option] : columnOptions)
        if (command.has(option))
            choices.columns[role] = command.value(option);
    if (command.has("header") || command.has("no-header"))
        choices.table.hasHeader = !command.has("no-header");
    return choices;
}

ImportChoices predictionChoices(const Command& command) {
    ImportChoices choices{
        .table = {.encoding = command.value("scores-encoding"), .sheet = command.value("scores-sheet")},
        .classOrder = labelOrderOption(command, "class-order")};
    for (const auto& [role, option] : {std::pair(ColumnRole::Prediction, "prediction-column"),
                                       std::pair(ColumnRole::Id, "scores-id-column")})
        if (command.has(option))
            choices.columns[role] = command.value(option);
    if (command.has("score-columns"))
        choices.scoreColumns = command.list("score-columns");
    if (command.has("numbers"))
        choices.numbers =
            valueWithKey<Numbers>(numbersKeys, command.choice("numbers", listOfKeys(numbersKeys)));
    if (command.has("join"))
        choices.join = valueWithKey<Join>(joinKeys, command.choice("join", listOfKeys(joinKeys)));
    return choices;
}

LabelOrder labelOrderOption(const Command& command, const QString& option) {
    if (!command.has(option))
        return {};
    if (const std::optional<LabelOrder> order = parseLabelOrder(command.value(option).toStdString()))
        return *order;
    throw UsageError{fill(Tr::tr("--%1 takes labels such as contradiction,entailment,neutral"), option)};
}

InputError withFlag(const OpenQuestion& question, FileOf kind) {
    const Problem& problem = question.problem();
    QString message =
        fill(Tr::tr("%1. Settle it with %2"), problem.message, flagsFor(question.topic(), kind));
    if (question.topic() == Question::Topic::ClassOrder)
        message += fill(Tr::tr(", such as %1 or %2"), "non-entailment,entailment",
                        "entailment,neutral,contradiction");
    return InputError(message, problem.file, problem.line);
}

} // namespace subsume::cli
