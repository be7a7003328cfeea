#pragma once

#include "core/corpus/label.h"

#include <QString>
#include <algorithm>

#include <cstdint>
#include <limits>
#include <map>
#include <memory>
#include <optional>
#include <vector>

namespace subsume {

enum class ScoreStatus : std::uint8_t {
    // There is a value.
    Exact,
    NotProven, ///< A lower bound: the search ran out of budget.
    Truncated, ///< The model read only the start of an over-long text.
    Outdated,  ///< A graph was made for another sentence.
    // There is none.
    Pending,
    NoSentence,
    LongSentence,
    NoGraph,
    BadGraph,
    EmptyGraph,
    NotImported,
    Stale, ///< The pair was edited after its score was imported.
};

constexpr bool hasValue(ScoreStatus status) {
    return status < ScoreStatus::Pending;
}

/// Why a score is missing or in doubt; empty for an exact one.
QString describeStatus(ScoreStatus status);

/// One score for each pair of a corpus: a metric, an imported model's output or the hybrid.
struct ScoreColumn {
    QString name;
    QString provenance; ///< The settings, model or file behind the scores.
    /// What the name leaves open: a hybrid's formula. Columns that differ in it are never averaged.
    QString definition;
    QString scaling; ///< How an import was scaled, which changes a hybrid of it but none of its own figures.
    std::vector<double> values;
    std::vector<ScoreStatus> statuses;
    std::vector<std::optional<Label>> verdicts; ///< From a metric or model that also names a class.

    ScoreColumn() = default;
    ScoreColumn(QString columnName, std::size_t pairs, ScoreStatus status)
        : name(std::move(columnName)), values(pairs), statuses(pairs, status), verdicts(pairs) {}

    [[nodiscard]] std::size_t size() const { return values.size(); }
    [[nodiscard]] std::optional<double> at(std::size_t pair) const {
        return hasValue(statuses[pair]) ? std::optional(values[pair]) : std::nullopt;
    }
    [[nodiscard]] bool hasVerdicts() const {
        return std::ranges::any_of(verdicts, &std::optional<Label>::has_value);
    }
    void set(std::size_t pair, double value, ScoreStatus status = ScoreStatus::Exact,
             std::optional<Label> verdict = {}) {
        values[pair] = value;
        statuses[pair] = status;
        verdicts[pair] = verdict;
    }
    void copy(std::size_t pair, const ScoreColumn& source, std::size_t row) {
        set(pair, source.values[row], source.statuses[row], source.verdicts[row]);
    }
    void resize(std::size_t pairs, ScoreStatus status) {
        values.resize(pairs);
        statuses.resize(pairs, status);
        verdicts.resize(pairs);
    }
};

/// The score columns of one data set, by name.
using ColumnSet = std::map<QString, std::shared_ptr<const ScoreColumn>>;

} // namespace subsume
