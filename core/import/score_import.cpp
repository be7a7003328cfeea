#include "core/import/score_import.h"

#include "core/import/distributions.h"
#include "core/import/label_column.h"
#include "core/import/prediction_spec.h"
#include "core/import/row_join.h"
#include "core/support/messages.h"

#include <QFileInfo>

#include <algorithm>
#include <cmath>

namespace subsume {
namespace {

void readDistributions(const Table& table, const ImportSpec& spec, ScoreColumn& read, Problems& problems) {
    const Distribution distribution{spec.scoreColumns};
    const LabelOrder& order = spec.scoreClasses.empty() ? spec.classOrder : spec.scoreClasses;
    CappedProblems bad(problems);
    for (std::size_t row = 0; row < table.rowCount(); ++row) {
        const std::vector<double> numbers = distribution.at(table, row);
        if (numbers.size() != order.size()) {
            if (!std::ranges::all_of(spec.scoreColumns,
                                     [&](int it) { return meansUnlabelled(table.columns[it][row]); }))
                bad.add({Severity::Error,
                         fill(Tr::tr("expected %1 numbers, one for each class"), order.size()), table.file,
                         table.lines[row]});
            continue;
        }
        const auto highest = std::ranges::max_element(numbers);
        double total = 0;
        double entailment = 0;
        for (std::size_t index = 0; index < numbers.size(); ++index) {
            const double weight =
                spec.numbers == Numbers::Logits ? std::exp(numbers[index] - *highest) : numbers[index];
            total += weight;
            entailment += order[index] == Label::Entailment ? weight : 0;
        }
        // Rounded probabilities stay as they are, so that those that tie in the file tie here.
        const double whole = spec.numbers == Numbers::Logits ? total : total > 50 ? 100 : 1;
        read.set(row, entailment / whole, ScoreStatus::Exact, order[highest - numbers.begin()]);
    }
}

void readScores(const Table& table, const ImportSpec& spec, ScoreColumn& read, Problems& problems) {
    CappedProblems bad(problems);
    for (std::size_t row = 0; row < table.rowCount(); ++row) {
        const std::string_view cell = table.columns[spec.scoreColumns.front()][row];
        const std::optional<Label> verdict = read.verdicts[row];
        if (const std::optional<double> value = parseNumber(cell)) {
            if (spec.numbers != Numbers::Confidence || verdict)
                read.set(row,
                         spec.numbers == Numbers::Confidence && verdict != Label::Entailment ? 1 - *value
                                                                                             : *value,
                         ScoreStatus::Exact, verdict);
        } else if (!meansUnlabelled(cell)) {
            bad.add({Severity::Error, fill(Tr::tr("%1 is not a number"), inQuotes(cell)), table.file,
                     table.lines[row]});
        }
    }
}

} // namespace

ScoreColumn readPredictionRows(const Table& table, const ImportSpec& spec, Problems& problems) {
    ScoreColumn read({}, table.rowCount(), ScoreStatus::NotImported);
    if (spec.numbers == Numbers::Probabilities || spec.numbers == Numbers::Logits) {
        readDistributions(table, spec, read, problems);
        return read;
    }
    if (const std::optional<int> column = spec[ColumnRole::Prediction])
        read.verdicts = readLabelColumn(table, *column, spec.classOrder, problems);
    if (spec.numbers)
        readScores(table, spec, read, problems);
    else
        for (std::size_t row = 0; row < table.rowCount(); ++row)
            if (const std::optional<Label> verdict = read.verdicts[row])
                read.set(row, verdict == Label::Entailment ? 1 : 0, ScoreStatus::Exact, verdict);
    return read;
}

ScoreColumn importPredictions(const QString& name, const QString& path, const Corpus& corpus,
                              Problems& problems, const ImportChoices& choices) {
    const Table table = readPredictionTable(path, choices.table);
    const ImportSpec spec = decidePredictions(table, corpus, name, choices);
    if (!spec.questions.empty())
        throw OpenQuestion(spec.questions.front(), path);
    for (const Problems& found : {table.problems, spec.notes})
        problems.insert(problems.end(), found.begin(), found.end());
    const RowOfPair rows = joinRows(corpus, table, spec, problems);
    const ScoreColumn byRow = readPredictionRows(table, spec, problems);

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
