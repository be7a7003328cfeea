#include "core/corpus/score_import.h"

#include "core/corpus/column_roles.h"
#include "core/corpus/row_join.h"
#include "core/support/input_file.h"
#include "core/support/messages.h"

#include <QFileInfo>

#include <algorithm>

namespace subsume {
namespace {

bool mostlyNumbers(const std::vector<std::string_view>& cells) {
    return 2 * std::ranges::count_if(cells, [](auto cell) { return parseNumber(cell).has_value(); }) >=
               std::ssize(cells) - std::ranges::count_if(cells, meansUnlabelled) &&
           !std::ranges::all_of(cells, &std::string_view::empty);
}

/// A list of numbers as a table of one column, or nothing if the text is a table of its own.
std::optional<Table> readScoreList(std::string_view text, const QString& path) {
    Table list;
    list.file = path;
    list.addColumn("score");
    for (int line = 1; !text.empty(); ++line) {
        const std::string_view cell = trimmed(takeLine(text));
        const bool isNumber = parseNumber(cell).has_value();
        const bool isHeading = list.rowCount() == 0 && !isNumber && !meansUnlabelled(cell);
        // Under "id,score" the line "7,1" is two cells, not a decimal comma.
        if (isHeading && cell.find(',') != std::string_view::npos &&
            isKnownColumnName(cell.substr(0, cell.find(','))))
            return std::nullopt;
        if (cell.empty() || isHeading)
            continue;
        list.addRow(line);
        list.setCell("score", cell);
    }
    return mostlyNumbers(list.columns.front()) ? std::optional(std::move(list)) : std::nullopt;
}

int findScoreColumn(const Table& table, const QString& name) {
    for (const QString& candidate : {name, QString("score")})
        if (const auto column = table.findColumn(candidate))
            return *column;
    const ColumnRoles roles(table);
    QStringList numeric;
    for (int column = 0; column < table.names.size(); ++column)
        if (!roles.uses(column) && mostlyNumbers(table.columns[column]))
            numeric << table.names[column];
    if (numeric.size() == 1)
        return static_cast<int>(table.names.indexOf(numeric.front()));
    throw InputError(
        fill(Tr::tr("cannot tell which column holds the scores; name the scores after one of: %1"),
             (numeric.isEmpty() ? table.names : numeric).join(", ")),
        table.file);
}

void setScore(ScoreColumn& scores, std::size_t pair, std::string_view cell, const QString& file, int line,
              CappedProblems& problems) {
    if (const std::optional<double> value = parseNumber(cell))
        scores.set(pair, *value);
    else if (!meansUnlabelled(cell))
        problems.add({Severity::Error, fill(Tr::tr("%1 is not a number"), inQuotes(cell)), file, line, 0,
                      static_cast<int>(pair)});
}

} // namespace

ScoreColumn importScores(const QString& name, const QString& path, const Corpus& corpus, Problems& problems) {
    std::string text = readTextFile(path);
    std::optional<Table> list = readScoreList(text, path);
    const Table table = list ? std::move(*list) : parseTable(std::move(text), path);
    problems.insert(problems.end(), table.problems.begin(), table.problems.end());

    const int column = findScoreColumn(table, name);
    const std::optional<int> ids = ColumnRoles(table)[ColumnRole::Id];
    const RowOfPair rows =
        ids ? joinById(corpus, table, *ids, problems) : joinByPosition(corpus, table.rowCount(), path);

    ScoreColumn scores(name, corpus.pairs.size(), ScoreStatus::NotImported);
    scores.provenance = fill(Tr::tr("imported from %1"), QFileInfo(path).fileName());
    CappedProblems bad(problems);
    for (std::size_t pair = 0; pair < rows.size(); ++pair)
        if (rows[pair] >= 0)
            setScore(scores, pair, table.columns[column][rows[pair]], path, table.lines[rows[pair]], bad);
    return scores;
}

ScoreColumn scoresFromColumn(const Corpus& corpus, const ExtraColumn& column, Problems& problems) {
    ScoreColumn scores(column.name, corpus.pairs.size(), ScoreStatus::NotImported);
    scores.provenance = fill(Tr::tr("a column of %1"), corpus.name);
    CappedProblems bad(problems);
    for (std::size_t pair = 0; pair < corpus.pairs.size(); ++pair)
        setScore(scores, pair, column.at(pair), corpus.name, 0, bad);
    return scores;
}

} // namespace subsume
