#pragma once

#include "core/corpus/label.h"
#include "core/support/problem.h"

#include <QJsonObject>
#include <QStringList>

#include <map>

namespace subsume {

enum class ColumnRole { Id, Premise, Hypothesis, PremiseGraph, HypothesisGraph, Label, Prediction };

inline constexpr std::array allColumnRoles{
    ColumnRole::Id,           ColumnRole::Premise,         ColumnRole::Hypothesis,
    ColumnRole::PremiseGraph, ColumnRole::HypothesisGraph, ColumnRole::Label,
    ColumnRole::Prediction};

/// How a row of predictions finds its pair.
enum class Join { Position, Id, Sentences, RowFromZero, RowFromOne };
inline constexpr std::array joinKeys{"position", "id", "sentences", "row-from-0", "row-from-1"};

/// What a model's numbers are.
enum class Numbers { Score, Confidence, Probabilities, Logits };
inline constexpr std::array numbersKeys{"score", "confidence", "probabilities", "logits"};

/// The value with that key in `keys`.
template <typename Value, std::size_t Count>
std::optional<Value> valueWithKey(const std::array<const char*, Count>& keys, const QString& key) {
    const auto found = std::ranges::find_if(keys, [&](const char* it) { return key == it; });
    return found == keys.end() ? std::nullopt : std::optional(static_cast<Value>(found - keys.begin()));
}

struct TableOptions {
    std::optional<bool> hasHeader = {}; ///< Without one, the columns are named 1, 2, …
    QString encoding = {};
    QString sheet = {};

    bool operator==(const TableOptions&) const = default;
};

/// Column names or numbers. An empty name means that no column has the role.
using ColumnChoices = std::map<ColumnRole, QString>;

/// What the user has said of a file. Whatever is left empty is decided from the file.
struct ImportChoices {
    TableOptions table = {};
    ColumnChoices columns = {};
    std::optional<QStringList> scoreColumns = {};
    LabelOrder classOrder = {};
    std::optional<Join> join = {};
    std::optional<Numbers> numbers = {};

    [[nodiscard]] QJsonObject toJson() const;
    static ImportChoices fromJson(const QJsonObject& json);
    bool operator==(const ImportChoices&) const = default;
};

/// Something that the file leaves open, and on which the figures depend.
struct Question {
    enum class Topic { Encoding, Sheet, Sentences, GoldColumn, ClassOrder, Prediction, Scores, Join };

    Topic topic;
    QString text;
};

/// Thrown in place of a guess.
class OpenQuestion : public InputError {
public:
    OpenQuestion(const Question& question, const QString& file, int line = 0)
        : InputError(question.text, file, line), m_topic(question.topic) {}
    [[nodiscard]] Question::Topic topic() const { return m_topic; }

private:
    Question::Topic m_topic;
};

/// How one table is to be read. The readers decide nothing themselves.
struct ImportSpec {
    QString preset = {}; ///< The name of a known layout.
    std::map<ColumnRole, int> columns = {};
    /// One column of scores or of lists, or a column for each class. In a corpus, its label distribution.
    std::vector<int> scoreColumns = {};
    LabelOrder scoreClasses = {}; ///< Of those columns, if their names tell.
    std::optional<Numbers> numbers = {};
    std::optional<int> answerColumn = {}; ///< Says whether the label was accepted.
    bool needsOrder = false;              ///< Some classes are only numbered.
    LabelOrder classOrder = {};
    QString orderSource = {};
    std::optional<Join> join = {};
    QString corpusIdColumn = {}; ///< The corpus's column that the ids refer to, if not its own ids.
    std::vector<Question> questions = {};
    Problems notes = {};

    [[nodiscard]] std::optional<int> operator[](ColumnRole role) const;
    [[nodiscard]] bool uses(int column) const;
    /// Whether both sides have a sentence or a graph.
    [[nodiscard]] bool makesPairs() const;
};

} // namespace subsume
