#include "core/import/prediction_spec.h"

#include "core/import/cells.h"
#include "core/import/class_order.h"
#include "core/import/column_roles.h"
#include "core/import/distributions.h"
#include "core/import/label_column.h"
#include "core/import/row_join.h"
#include "core/support/messages.h"

#include <QRegularExpression>

namespace subsume {
namespace {

using Topic = Question::Topic;

constexpr auto scoreNames = "^(scores?|prob|probability|confidence|logit|(p|prob)entail(ment)?)$";
/// What people compute from a model's output and keep beside it.
constexpr auto bookkeepingNames =
    "correct|^(is)?(right|wrong|error|match)$|loss|entropy|len(gth)?$|^(run)?time$|epoch|seed";
constexpr auto goldNames =
    "^(gold.*|true.*|ytrue|y|target|references?|truth|groundtruth|labelids|labels?|labeltext|"
    "majoritylabel|oldlabel|annotatorlabels|label[1-5]|entailment(judge?ment|label))$";

class PredictionDecider {
public:
    PredictionDecider(const Table& table, const Corpus& corpus, const QString& name,
                      const ImportChoices& choices)
        : m_table(table),
          m_corpus(corpus),
          m_name(name),
          m_choices(choices),
          m_spec(findColumns(table, choices.columns)),
          m_gold(table.rowCount()) {}

    ImportSpec decide() && {
        if (m_table.rowCount() == 0)
            throw InputError(Tr::tr("has a header but no rows"), m_table.file);
        m_spec.columns.erase(ColumnRole::Label);
        decideJoin(m_corpus, m_table, m_choices, m_spec);
        if (m_spec.join) {
            Problems unheard;
            const RowOfPair rows = joinRows(m_corpus, m_table, m_spec, unheard);
            for (std::size_t pair = 0; pair < rows.size(); ++pair)
                if (rows[pair] >= 0)
                    m_gold[rows[pair]] = m_corpus.pairs[pair].label;
        }
        m_hasChoice = m_table.columns.size() >
                      m_spec.columns.size() + (startsWithRowNumbers(m_table) && !m_spec.uses(0) ? 2 : 1);
        findGoldCopy();
        chooseColumns();
        if (m_spec.scoreColumns.empty() && !m_spec[ColumnRole::Prediction] && m_spec.questions.empty())
            askForAnyColumn();
        decideClassOrder(m_table, m_choices.classOrder, {m_gold, {m_copyOrder, m_corpus.integerLabels}},
                         m_spec);
        decideNumbers();
        return std::move(m_spec);
    }

private:
    [[nodiscard]] const Cells& cells(int column) const { return m_table.columns[column]; }
    [[nodiscard]] bool isNamed(int column, const QString& pattern) const {
        return m_table.hasHeader && nameMatches(m_table.names[column].section(u'.', -1), pattern);
    }
    [[nodiscard]] bool isBookkeeping(int column) const {
        return m_hasChoice && isNamed(column, bookkeepingNames) && !bearsTheName(column);
    }
    [[nodiscard]] bool isFree(int column) const {
        return !m_spec.uses(column) && !isBookkeeping(column) &&
               (column > 0 || !startsWithRowNumbers(m_table)) &&
               std::ranges::count(m_spec.scoreColumns, column) == 0 &&
               std::ranges::count(m_goldCopies, column) == 0;
    }
    [[nodiscard]] bool holdsClasses(int column) const {
        return mostlyLabels(cells(column)) ||
               (holdsClassNumbers(cells(column)) && !isNamed(column, scoreNames));
    }
    [[nodiscard]] Distribution distribution() const { return {m_spec.scoreColumns, m_spec.scoreClasses}; }
    [[nodiscard]] std::size_t scoredClasses() const {
        return m_spec.scoreColumns.empty() ? 0 : distribution().classCount(m_table);
    }
    void note(const QString& message) { m_spec.notes.push_back({Severity::Note, message, m_table.file}); }
    void ask(Topic topic, const QString& text) { m_spec.questions.push_back({topic, text}); }

    [[nodiscard]] Labels wordsIn(int column) const {
        Problems unheard;
        return readLabelColumn(m_table, column, {}, unheard);
    }

    /// Only a column that says that it is a model's may be always right.
    void findGoldCopy() {
        std::vector<int> candidates =
            columnsWhere(m_table, [&](int it) { return isFree(it) && holdsClasses(it); });
        for (const Distribution& ofClasses : findDistributions(m_table))
            for (const int column : ofClasses.columns)
                std::erase(candidates, column);
        for (const int column : candidates) {
            const bool isGoldNamed = isNamed(column, goldNames);
            const bool isAsPipeline = std::ranges::any_of(
                cells(column), [](auto it) { return classNumber(it) && !parseNumber(it); });
            if (isAsPipeline || isNamed(column, "pred") ||
                (!isGoldNamed && (candidates.size() == 1 || bearsTheName(column))))
                continue;
            const std::size_t classes = numberedClasses(m_table, column);
            const std::optional<LabelOrder> order =
                classes > 0 ? orderThatFits(classNumbersIn(m_table, column), m_gold, classes) : std::nullopt;
            const auto [compared, agreeing] =
                classes > 0 ? std::pair(0, 0) : agreementOf(m_gold, wordsIn(column));
            if (!order && (compared == 0 || agreeing < compared))
                continue;
            m_goldCopies.push_back(column);
            m_spec.columns.try_emplace(ColumnRole::Label, column);
            m_copyOrder = order.value_or(m_copyOrder);
            note(fill(Tr::tr("the column %1 repeats the gold labels, so it is not read as predictions"),
                      m_table.names[column]));
        }
    }

    /// "big" and "big_probs" bear the name big, and "bigger" does not.
    [[nodiscard]] bool bearsTheName(int column) const {
        return m_table.hasHeader && !m_name.isEmpty() &&
               m_table.names[column].contains(QRegularExpression(
                   "(^|[^[:alnum:]])" + QRegularExpression::escape(m_name) + "($|[^[:alnum:]])",
                   QRegularExpression::CaseInsensitiveOption));
    }

    /// Keeps the columns that pass the test, if any does.
    template <typename Columns, typename Test>
    static void narrow(Columns& columns, Test test) {
        if (std::ranges::any_of(columns, test))
            std::erase_if(columns, std::not_fn(test));
    }

    void chooseColumns() {
        const std::vector<int> own = columnsWhere(m_table, [&](int it) {
            return isFree(it) && m_table.hasHeader &&
                   m_table.names[it].compare(m_name, Qt::CaseInsensitive) == 0;
        });
        const bool mayFindLabels = !m_choices.columns.contains(ColumnRole::Prediction);
        if (m_choices.scoreColumns) {
            for (const QString& name : *m_choices.scoreColumns)
                m_spec.scoreColumns.push_back(m_table.requireColumn(name));
            for (const Distribution& known : findDistributions(m_table))
                if (std::ranges::is_permutation(known.columns, m_spec.scoreColumns) && !known.classes.empty())
                    take(known);
        } else if (!own.empty() && holdsClasses(own[0]) && !m_choices.numbers && mayFindLabels) {
            m_spec.columns[ColumnRole::Prediction] = own[0];
        } else if (!own.empty() && (mostlyNumbers(cells(own[0])) || listLength(cells(own[0])) > 0)) {
            m_spec.scoreColumns = {own[0]};
        } else if (mayFindLabels || !m_spec[ColumnRole::Prediction]) {
            chooseDistribution();
        }
        if (mayFindLabels && !m_spec[ColumnRole::Prediction])
            chooseLabels();
        if (!m_choices.scoreColumns && m_spec.scoreColumns.empty() && m_spec.questions.empty())
            chooseScores();
    }

    void take(const Distribution& chosen) {
        m_spec.scoreColumns = chosen.columns;
        m_spec.scoreClasses = chosen.classes;
    }

    void chooseDistribution() {
        std::vector<Distribution> found = findDistributions(m_table);
        std::erase_if(found, [&](const Distribution& it) {
            return !std::ranges::all_of(it.columns, [&](int column) { return isFree(column); }) ||
                   nameMatches(it.stem, "^(gold|human)|^label(dist|count)|ids$");
        });
        narrow(found, [&](const Distribution& it) { return bearsTheName(it.columns.front()); });
        if (found.empty())
            return;
        // AllenNLP writes both the logits and the probabilities of one model.
        const auto probabilities =
            std::ranges::find_if(found, [&](const auto& it) { return it.holdsProbabilities(m_table); });
        if (found.size() == 1)
            take(found[0]);
        else if (found.size() == 2 && probabilities != found.end() &&
                 found[0].holdsProbabilities(m_table) != found[1].holdsProbabilities(m_table) &&
                 found[0].winners(m_table) == found[1].winners(m_table))
            take(*probabilities);
        else
            ask(Topic::Scores, fill(Tr::tr("several columns hold numbers; name the scores after one of: %1"),
                                    listColumns(m_table)));
    }

    void chooseLabels() {
        const bool hasScoreColumn =
            !m_spec.scoreColumns.empty() ||
            !columnsWhere(m_table, [&](int it) { return isFree(it) && isNamed(it, scoreNames); }).empty();
        std::vector<int> found = columnsWhere(m_table, [&](int it) {
            const bool mayBeScores =
                mostlyNumbers(cells(it)) && !isNamed(it, "pred|label|class") &&
                (hasScoreColumn || m_choices.numbers || std::ranges::count(cells(it), "-1") > 0);
            return isFree(it) && holdsClasses(it) && !mayBeScores &&
                   !(hasScoreColumn && isNamed(it, "^gold")) &&
                   (m_corpus.findColumn(m_table.names[it]) == nullptr || !isNamed(it, goldNames));
        });
        narrow(found, [&](int it) { return bearsTheName(it); });
        if (!m_spec.scoreColumns.empty())
            narrow(found, [&](int it) {
                return m_table.names[it].section(u'_', 0, 0) ==
                           m_table.names[m_spec.scoreColumns[0]].section(u'_', 0, 0) &&
                       !isNamed(it, goldNames);
            });
        narrow(found, [&](int it) { return isNamed(it, predictionNames); });
        narrow(found, [&](int it) { return !isNamed(it, goldNames); });
        narrow(found, [&](int it) { return isNamed(it, "pred|label|class"); });
        if (found.size() == 1 && isNearlyGold(found[0]))
            ask(Topic::Prediction,
                fill(Tr::tr("the column %1 has nearly the gold labels, and may not be the model's"),
                     m_table.names[found[0]]));
        else if (found.size() == 1)
            m_spec.columns[ColumnRole::Prediction] = found[0];
        else if (found.size() > 1 && m_spec.scoreColumns.empty())
            ask(Topic::Prediction, fill(Tr::tr("cannot tell which column holds the predicted labels: %1"),
                                        listColumns(m_table, found)));
    }

    /// A copy of the corpus, from before some labels were corrected.
    [[nodiscard]] bool isNearlyGold(int column) const {
        if (!m_spec.makesPairs() || !isNamed(column, goldNames))
            return false;
        Problems unheard;
        const auto [compared, agreeing] =
            agreementOf(m_gold, readLabelColumn(m_table, column, m_corpus.integerLabels, unheard));
        return compared > 0 && agreeing >= 0.95 * compared;
    }

    void chooseScores() {
        const std::vector<int> numeric =
            columnsWhere(m_table, [&](int it) { return isFree(it) && mostlyNumbers(cells(it)); });
        if (const auto named = std::ranges::find_if(numeric, [&](int it) { return isNamed(it, scoreNames); });
            named != numeric.end()) {
            m_spec.scoreColumns = {*named};
            return;
        }
        std::vector<int> own = numeric;
        std::erase_if(own, [&](int it) {
            return (m_table.hasHeader && m_corpus.findColumn(m_table.names[it]) != nullptr &&
                    numeric.size() > 1) ||
                   (holdsClassNumbers(cells(it)) &&
                    (isNamed(it, goldNames) || m_spec[ColumnRole::Prediction]));
        });
        narrow(own, [&](int it) { return bearsTheName(it); });
        const bool hasLabels = m_spec[ColumnRole::Prediction].has_value();
        const bool isOneForEachClass = (own.size() == 2 || own.size() == 3) &&
                                       (!m_table.hasHeader || own.size() == m_choices.classOrder.size() ||
                                        Distribution{own}.holdsProbabilities(m_table));
        if (own.size() == 1 || isOneForEachClass)
            m_spec.scoreColumns = own;
        else if (own.size() > 1 && !hasLabels)
            ask(Topic::Scores, fill(Tr::tr("several columns hold numbers; name the scores after one of: %1"),
                                    listColumns(m_table, own)));
        if (own.size() == 1 && hasLabels)
            note(fill(Tr::tr("the column %1 is read as the score"), m_table.names[own[0]]));
    }

    void askForAnyColumn() {
        if (m_goldCopies.empty())
            ask(Topic::Scores,
                fill(Tr::tr("cannot tell which column holds the scores; name the scores after one of: %1"),
                     listColumns(m_table)));
        else
            ask(Topic::Prediction, fill(Tr::tr("has no predictions: the column %1 repeats the gold labels"),
                                        listColumns(m_table, m_goldCopies)));
    }

    void decideNumbers() {
        if (m_spec.scoreColumns.empty())
            return;
        const bool isOfClasses = scoredClasses() > 0;
        const std::optional<int> labels = m_spec[ColumnRole::Prediction];
        m_spec.numbers = m_choices.numbers;
        if (m_spec.numbers) {
            if (isOfClasses != (m_spec.numbers >= Numbers::Probabilities) ||
                (m_spec.numbers == Numbers::Confidence && !labels))
                ask(Topic::Scores, Tr::tr("a score is one number, a confidence needs a predicted label, and "
                                          "probabilities and logits need a number for each class"));
        } else if (isOfClasses) {
            m_spec.numbers =
                distribution().holdsProbabilities(m_table) ? Numbers::Probabilities : Numbers::Logits;
            if (m_spec.numbers == Numbers::Logits)
                note(Tr::tr("the numbers of a row do not add up to 1, so they are read as logits"));
        } else if (labels && isConfidenceIn(*labels)) {
            m_spec.numbers = Numbers::Confidence;
            note(fill(
                Tr::tr("the column %1 is read as confidence in the predicted label, so a pair that is not "
                       "predicted to be entailed gets 1 minus it"),
                m_table.names[m_spec.scoreColumns[0]]));
        } else {
            m_spec.numbers = Numbers::Score;
            // A pipeline that is right on every pair writes just this.
            if (!labels && m_goldCopies.size() == 1 && m_table.names == QStringList{"label", "score"} &&
                !m_choices.columns.contains(ColumnRole::Prediction) && isConfidenceIn(m_goldCopies[0]))
                ask(Topic::Prediction,
                    fill(Tr::tr("the column %1 has the gold labels, and may not be the model's"),
                         m_table.names[m_goldCopies[0]]));
        }
    }

    /// Pipelines write the winning class's probability, which is never below a third. A probability
    /// of entailment is never above a half where another class wins.
    [[nodiscard]] bool isConfidenceIn(int labelColumn) const {
        Problems unheard;
        const Labels labels = readLabelColumn(m_table, labelColumn, m_spec.classOrder, unheard);
        bool highForAnotherClass = false;
        for (std::size_t row = 0; row < m_table.rowCount(); ++row) {
            const double score = parseNumber(cells(m_spec.scoreColumns[0])[row]).value_or(0.5);
            if (score < 0.33 || score > 1)
                return false;
            highForAnotherClass |= score > 0.5 && labels[row] && labels[row] != Label::Entailment;
        }
        return highForAnotherClass;
    }

    const Table& m_table;
    const Corpus& m_corpus;
    const QString& m_name;
    const ImportChoices& m_choices;
    ImportSpec m_spec;
    Labels m_gold;            ///< Of each row's pair.
    bool m_hasChoice = false; ///< More than one column could be the model's.
    std::vector<int> m_goldCopies;
    LabelOrder m_copyOrder; ///< In which such a copy numbers the classes.
};

} // namespace

ImportSpec decidePredictions(const Table& table, const Corpus& corpus, const QString& name,
                             const ImportChoices& choices) {
    return PredictionDecider(table, corpus, name, choices).decide();
}

} // namespace subsume
