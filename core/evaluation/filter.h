#pragma once

#include "core/corpus/dataset.h"
#include "core/evaluation/pair_lists.h"
#include "core/evaluation/pattern_index.h"

#include <QJsonArray>

namespace subsume {

/// One test of a pair.
struct Condition {
    enum class Kind : std::uint8_t {
        Text,    ///< A sentence, the id, a tag or the note contains `value`.
        Label,   ///< The gold label is `value`; "non-entailment" takes in neutral and contradiction.
        Score,   ///< The score column `column` is in `range`.
        Tag,     ///< The pair has the tag `value`.
        Column,  ///< The file's column `column` equals `value`, or is a number in `range` if that is empty.
        Pattern, ///< The graph pattern `value` occurs.
        Edited,
        Disputed,
    };

    Kind kind = Kind::Text;
    QString value = {};
    QString column = {};
    Interval range = {0, 1};
    std::optional<Side> side = {}; ///< For text and patterns; none means either side.
    bool negated = false;

    /// A few words, for its chip.
    [[nodiscard]] QString describe() const;
    bool operator==(const Condition&) const = default;
};

/// A pair passes if it meets every condition.
using Filter = std::vector<Condition>;

QJsonArray filterToJson(const Filter& filter);
/// Throws InputError for a condition of an unknown kind.
Filter filterFromJson(const QJsonArray& json);

/// Those of `candidates` that pass, in the same order. Throws InputError for a bad pattern.
/// With an `index`, a pattern reads no graph a second time.
PairList applyFilter(const Filter& filter, const Dataset& dataset, const ColumnSet& columns,
                     PairList candidates, const Work& work = {}, PatternIndex* index = nullptr);

PairList allPairs(const Dataset& dataset);

enum class SortKey { Listed, Premise, Gold, Score };

/// A stable sort. Pairs with no label or score come last in either direction.
void sortPairs(PairList& pairs, SortKey key, bool descending, const Dataset& dataset,
               const ScoreColumn* scores);

} // namespace subsume
