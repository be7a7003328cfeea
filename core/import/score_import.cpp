#include "core/import/score_import.h"

#include "core/import/column_roles.h"
#include "core/import/prediction_columns.h"
#include "core/import/row_join.h"
#include "core/support/input_file.h"
#include "core/support/messages.h"

#include <QFileInfo>

#include <algorithm>

namespace subsume {
namespace {

/// Under "id,score" the line "7,1" is two cells, not a decimal comma. In a title, a space follows a comma.
bool isTableHeader(std::string_view line) {
    if (const std::size_t comma = line.find(',');
        comma != std::string_view::npos &&
        (isKnownColumnName(line.substr(0, comma)) || (comma + 1 < line.size() && line[comma + 1] != ' ')))
        return true;
    return isIdColumnName(line) || plainColumnName(line).starts_with("pred") ||
           plainColumnName(line) == "label";
}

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
        if (isHeading && isTableHeader(cell))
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

/// GLUE's submissions number their rows from 0, and a table without ids has them numbered from 1.
bool isOneBehind(const Corpus& corpus, const std::vector<std::string_view>& ids) {
    if (ids.size() != corpus.pairs.size())
        return false;
    for (std::size_t row = 0; row < ids.size(); ++row)
        if (ids[row] != std::to_string(row) || corpus.pairs[row].id != std::to_string(row + 1))
            return false;
    return true;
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

    std::optional<int> ids = ColumnRoles(table)[ColumnRole::Id];
    if (ids && isOneBehind(corpus, table.columns[*ids])) {
        problems.push_back(
            {Severity::Note,
             Tr::tr("its ids count from 0 and those of the pairs from 1, so its rows are taken in order"),
             path});
        ids.reset();
    }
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
