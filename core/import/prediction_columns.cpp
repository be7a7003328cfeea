#include "core/import/prediction_columns.h"

#include "core/import/column_roles.h"
#include "core/import/label_column.h"
#include "core/support/messages.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace subsume {
namespace {

class PredictionReader {
public:
    PredictionReader(const Table& table, const LabelOrder& order, Problems& problems)
        : m_table(table),
          m_order(order),
          m_problems(problems),
          m_badCells(problems),
          m_read({}, table.rowCount(), ScoreStatus::NotImported) {}

    ScoreColumn read(const QString& name, const std::vector<std::optional<Label>>& gold) {
        std::optional<int> scores =
            m_table.names.contains(name, Qt::CaseInsensitive) ? m_table.findColumn(name) : std::nullopt;
        std::optional<int> labels;
        if (scores && !mostlyNumbers(m_table.columns[*scores]))
            std::swap(scores, labels);
        if (!scores && !labels && (readClassColumns() || readClassLists()))
            return std::move(m_read);

        const std::optional<int> prediction =
            columnMatching("^(pred|predicted|predictions?|pred(icted)?(label|class))$");
        if (!labels && prediction && holdsClasses(*prediction))
            labels = prediction;
        if (!scores)
            scores = findScores(labels);
        const std::optional<int> plainLabels = columnMatching("^labels?$");
        if (labels || plainLabels)
            readLabels(labels.value_or(plainLabels.value_or(0)));
        if (scores && !labels && plainLabels && repeatsGold(gold)) {
            note(fill(Tr::tr("the column %1 repeats the gold labels, so it is not read as predictions"),
                      m_table.names[*plainLabels]));
            std::ranges::fill(m_read.verdicts, std::nullopt);
        }

        if (scores)
            readScores(*scores);
        else if (labels || plainLabels)
            scoreByLabel();
        else
            throw InputError(
                fill(Tr::tr("cannot tell which column holds the scores; name the scores after one of: %1"),
                     m_table.names.join(", ")),
                m_table.file);
        return std::move(m_read);
    }

private:
    [[nodiscard]] std::optional<int> columnMatching(const QString& pattern) const {
        const QRegularExpression expression(pattern);
        for (int column = 0; column < m_table.names.size(); ++column)
            if (toQString(plainColumnName(m_table.names[column].toStdString())).contains(expression))
                return column;
        return std::nullopt;
    }

    [[nodiscard]] bool holdsClasses(int column) const {
        return std::ranges::all_of(m_table.columns[column], [](std::string_view cell) {
            const double number = parseNumber(cell).value_or(0);
            return number == -1 || number == 0 || number == 1 || number == 2;
        });
    }

    [[nodiscard]] std::optional<int> findScores(std::optional<int> labels) {
        if (const auto named =
                columnMatching("^(scores?|prob|probability|confidence|logit|(p|prob)entail(ment)?)$"))
            return named;
        const ColumnRoles roles(m_table);
        std::vector<int> numeric;
        for (int column = startsWithRowNumbers() ? 1 : 0; column < m_table.names.size(); ++column)
            if ((!roles.uses(column) || (roles[ColumnRole::Label] == column && !holdsClasses(column))) &&
                column != labels && mostlyNumbers(m_table.columns[column]))
                numeric.push_back(column);
        if (numeric.size() > 1 && !labels)
            throw InputError(fill(Tr::tr("several columns hold numbers; name the scores after one of: %1"),
                                  m_table.names.join(", ")),
                             m_table.file);
        if (numeric.size() != 1)
            return std::nullopt;
        if (labels)
            note(fill(Tr::tr("the column %1 is read as the score"), m_table.names[numeric.front()]));
        return numeric.front();
    }

    /// pandas and R write them under an empty name, which the table has as "1".
    [[nodiscard]] bool startsWithRowNumbers() const {
        return m_table.names.size() > 1 &&
               (m_table.names.front() == "1" || m_table.names.front() == "Unnamed: 0");
    }

    void note(const QString& message) { m_problems.push_back({Severity::Note, message, m_table.file}); }

    std::optional<double> numberIn(std::string_view cell, std::size_t row) {
        const std::optional<double> value = parseNumber(cell);
        if (!value && !meansUnlabelled(cell))
            m_badCells.add({Severity::Error, fill(Tr::tr("%1 is not a number"), inQuotes(cell)), m_table.file,
                            m_table.lines[row]});
        return value;
    }

    void readLabels(int column) {
        m_read.verdicts = readLabelColumn(m_table, column, m_order, m_problems).labels;
    }

    [[nodiscard]] bool repeatsGold(const std::vector<std::optional<Label>>& gold) const {
        return std::ranges::any_of(gold, [](auto known) { return known.has_value(); }) &&
               std::ranges::equal(m_read.verdicts, gold,
                                  [](auto read, auto known) { return !known || read == known; });
    }

    void setScore(std::size_t row, double score) {
        m_read.set(row, score, ScoreStatus::Exact, m_read.verdicts[row]);
    }

    void scoreByLabel() {
        for (std::size_t row = 0; row < m_table.rowCount(); ++row)
            if (m_read.verdicts[row])
                setScore(row, m_read.verdicts[row] == Label::Entailment ? 1 : 0);
    }

    void readScores(int column) {
        for (std::size_t row = 0; row < m_table.rowCount(); ++row)
            if (const std::optional<double> value = numberIn(m_table.columns[column][row], row))
                setScore(row, *value);
        if (!isConfidenceInLabel())
            return;
        note(fill(Tr::tr("the column %1 is read as confidence in the predicted label, so a pair that is not "
                         "predicted to be entailed gets 1 minus it"),
                  m_table.names[column]));
        for (std::size_t row = 0; row < m_table.rowCount(); ++row)
            if (m_read.verdicts[row] != Label::Entailment)
                m_read.values[row] = 1 - m_read.values[row];
    }

    /// Pipelines write the winning class's probability, which is never below a third. A probability
    /// of entailment is never above a half where another class wins.
    [[nodiscard]] bool isConfidenceInLabel() const {
        bool highForAnotherClass = false;
        for (std::size_t row = 0; row < m_table.rowCount(); ++row) {
            const double score = m_read.at(row).value_or(0.5);
            if (score < 0.33 || score > 1)
                return false;
            highForAnotherClass |=
                score > 0.5 && m_read.verdicts[row] && m_read.verdicts[row] != Label::Entailment;
        }
        return highForAnotherClass;
    }

    [[nodiscard]] LabelOrder assumedOrder() {
        if (m_order.size() == 3)
            return m_order;
        LabelOrder usual{Label::Entailment, Label::Neutral, Label::Contradiction};
        note(fill(Tr::tr("the three classes are not named, and this order is assumed: %1"),
                  describeLabelOrder(usual)));
        return usual;
    }

    bool readClassColumns() {
        const QString number = "(p|probs?|probability|logits?|scores?)";
        for (const auto& names :
             {std::array{"(entailment|entail|e)", "(neutral|n)", "(contradiction|contradict|c)"},
              std::array{"(label|class)?0", "(label|class)?1", "(label|class)?2"}}) {
            std::vector<int> columns;
            for (const char* name : names)
                if (const auto column = columnMatching(u'^' + number + u'?' + name + number + "?$");
                    column && mostlyNumbers(m_table.columns[*column]))
                    columns.push_back(*column);
            if (columns.size() < 3)
                continue;
            const bool named = QByteArrayView(names[0]).startsWith("(entailment");
            readDistributions(named ? LabelOrder{Label::Entailment, Label::Neutral, Label::Contradiction}
                                    : assumedOrder(),
                              [&](std::size_t row) {
                                  std::vector<std::string> cells;
                                  cells.reserve(columns.size());
                                  for (const int column : columns)
                                      cells.emplace_back(m_table.columns[column][row]);
                                  return cells;
                              });
            return true;
        }
        return false;
    }

    /// One cell with all three: [0.1, 0.2, 0.7].
    bool readClassLists() {
        const std::optional<int> column = columnMatching("^(probs|probabilities|logits|scores|predictions)$");
        if (!column ||
            std::ranges::none_of(m_table.columns[*column], [](auto cell) { return cell.starts_with('['); }))
            return false;
        readDistributions(assumedOrder(), [&](std::size_t row) {
            static const QRegularExpression gaps(R"([\[\],\s]+)");
            std::vector<std::string> cells;
            for (const QString& cell :
                 toQString(m_table.columns[*column][row]).split(gaps, Qt::SkipEmptyParts))
                cells.push_back(cell.toStdString());
            return cells;
        });
        return true;
    }

    template <typename CellsOf>
    void readDistributions(const LabelOrder& order, CellsOf cellsOf) {
        std::vector<std::optional<std::array<double, 3>>> rows(m_table.rowCount());
        bool areLogits = false;
        for (std::size_t row = 0; row < rows.size(); ++row) {
            std::vector<double> numbers;
            for (const std::string& cell : cellsOf(row))
                if (const std::optional<double> number = numberIn(cell, row))
                    numbers.push_back(*number);
            if (numbers.size() == 3) {
                rows[row] = {numbers[0], numbers[1], numbers[2]};
                areLogits |= std::ranges::min(numbers) < 0 ||
                             std::abs(std::reduce(numbers.begin(), numbers.end()) - 1) > 0.02;
            } else if (!numbers.empty()) {
                m_badCells.add({Severity::Error, Tr::tr("expected three numbers, one for each class"),
                                m_table.file, m_table.lines[row]});
            }
        }
        if (areLogits)
            note(Tr::tr("the three numbers of a row do not add up to 1, so they are read as logits"));

        for (std::size_t row = 0; row < rows.size(); ++row) {
            if (!rows[row])
                continue;
            const std::array<double, 3>& numbers = *rows[row];
            const auto* highest = std::ranges::max_element(numbers);
            double total = 0;
            double entailment = 0;
            for (std::size_t index = 0; index < numbers.size(); ++index) {
                const double weight = areLogits ? std::exp(numbers.at(index) - *highest) : numbers.at(index);
                total += weight;
                entailment += order[index] == Label::Entailment ? weight : 0;
            }
            m_read.set(row, areLogits ? entailment / total : entailment, ScoreStatus::Exact,
                       order[highest - numbers.begin()]);
        }
    }

    const Table& m_table;
    const LabelOrder& m_order;
    Problems& m_problems;
    CappedProblems m_badCells;
    ScoreColumn m_read;
};

} // namespace

bool mostlyNumbers(const std::vector<std::string_view>& cells) {
    const auto numbers =
        std::ranges::count_if(cells, [](auto cell) { return parseNumber(cell).has_value(); });
    return numbers > 0 && 2 * numbers > std::ssize(cells) - std::ranges::count_if(cells, meansUnlabelled);
}

ScoreColumn readPredictionColumns(const Table& table, const QString& name, const LabelOrder& order,
                                  const std::vector<std::optional<Label>>& gold, Problems& problems) {
    return PredictionReader(table, order, problems).read(name, gold);
}

} // namespace subsume
