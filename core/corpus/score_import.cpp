#include "core/corpus/score_import.h"

#include "core/corpus/column_roles.h"
#include "core/corpus/prediction_columns.h"
#include "core/corpus/row_join.h"
#include "core/support/input_file.h"
#include "core/support/messages.h"

#include <QFileInfo>

#include <algorithm>

namespace subsume {
namespace {

/// A list of scores or labels as a table of one column, or nothing if the text is a table of its own.
std::optional<Table> readPlainList(std::string_view text, const QString& path) {
    Table list;
    list.file = path;
    list.addColumn("score");
    std::size_t words = 0;
    for (int line = 1; !text.empty(); ++line) {
        const std::string_view cell = trimmed(takeLine(text));
        const bool isLabel = labelFromWord(cell.substr(0, 40)).has_value();
        const bool isHeading =
            list.rowCount() == 0 && !isLabel && !parseNumber(cell) && !meansUnlabelled(cell);
        // Under "id,score" the line "7,1" is two cells, not a decimal comma. Ids alone are no scores.
        if (isHeading && isKnownColumnName(cell.substr(0, cell.find(','))) &&
            (cell.find(',') != std::string_view::npos || isIdColumnName(cell)))
            return std::nullopt;
        if (isHeading && (plainColumnName(cell).starts_with("pred") || plainColumnName(cell) == "label"))
            return std::nullopt;
        if (cell.empty() || isHeading)
            continue;
        words += isLabel ? 1 : 0;
        list.addRow(line);
        list.setCell("score", cell);
    }
    if (2 * words > list.rowCount())
        list.names = QStringList{"prediction"};
    else if (!mostlyNumbers(list.columns.front()))
        return std::nullopt;
    return list;
}

} // namespace

ScoreColumn importPredictions(const QString& name, const QString& path, const Corpus& corpus,
                              Problems& problems, const LabelOrder& order) {
    std::string text = readTextFile(path);
    std::optional<Table> list = readPlainList(text, path);
    const Table table = list ? std::move(*list) : parseTable(std::move(text), path);
    if (table.rowCount() == 0)
        throw InputError(Tr::tr("has a header but no rows"), path);
    problems.insert(problems.end(), table.problems.begin(), table.problems.end());

    const std::optional<int> ids = ColumnRoles(table)[ColumnRole::Id];
    const RowOfPair rows =
        ids ? joinById(corpus, table, *ids, problems) : joinByPosition(corpus, table.rowCount(), path);
    std::vector<std::optional<Label>> gold(table.rowCount());
    for (std::size_t pair = 0; pair < rows.size(); ++pair)
        if (rows[pair] >= 0)
            gold[rows[pair]] = corpus.pairs[pair].label;
    const ScoreColumn byRow = readPredictionColumns(table, name, order, gold, problems);

    ScoreColumn byPair(name, rows.size(), ScoreStatus::NotImported);
    byPair.provenance = fill(Tr::tr("imported from %1"), QFileInfo(path).fileName());
    for (std::size_t pair = 0; pair < rows.size(); ++pair)
        if (rows[pair] >= 0)
            byPair.copy(pair, byRow, rows[pair]);
    return byPair;
}

ScoreColumn scoresFromColumn(const Corpus& corpus, const ExtraColumn& column, Problems& problems) {
    ScoreColumn scores(column.name, corpus.pairs.size(), ScoreStatus::NotImported);
    scores.provenance = fill(Tr::tr("a column of %1"), corpus.name);
    CappedProblems bad(problems);
    for (std::size_t pair = 0; pair < corpus.pairs.size(); ++pair) {
        if (const std::optional<double> value = parseNumber(column.at(pair)))
            scores.set(pair, *value);
        else if (!meansUnlabelled(column.at(pair)))
            bad.add(
                {Severity::Error,
                 fill(Tr::tr("%1 in the column %2 is not a number"), inQuotes(column.at(pair)), column.name),
                 corpus.name, 0, 0, static_cast<int>(pair)});
    }
    return scores;
}

} // namespace subsume
