#include "core/corpus/imported_column.h"

#include "core/corpus/dataset.h"
#include "core/support/messages.h"
#include "core/support/random.h"

#include <algorithm>
#include <cmath>

namespace subsume {
namespace {

std::uint64_t fingerprintOf(const Pair& pair) {
    std::string text;
    for (const Side side : bothSides)
        text.append(pair[side].sentence).append(1, '\0').append(pair[side].penman).append(1, '\0');
    return stableHash(text);
}

bool hasNewText(const Dataset& dataset, int pair) {
    return pair >= std::ssize(dataset.corpus->pairs) ||
           !sameTexts(dataset.pair(pair), dataset.corpus->pairs[pair]);
}

std::vector<double> presentValues(const ScoreColumn& column) {
    std::vector<double> values;
    for (std::size_t pair = 0; pair < column.size(); ++pair)
        if (const std::optional<double> value = column.at(pair))
            values.push_back(*value);
    return values;
}

} // namespace

QString scalingKey(Scaling scaling) {
    return std::array{"none", "minmax", "logistic", "rank"}.at(static_cast<std::size_t>(scaling));
}

std::optional<Scaling> scalingFromKey(const QString& key) {
    const auto* found = std::ranges::find(allScalings, key, scalingKey);
    return found == allScalings.end() ? std::nullopt : std::optional(*found);
}

QString describeScaling(Scaling scaling) {
    return std::array{Tr::tr("as they are"), Tr::tr("lowest to 0 and highest to 1"),
                      Tr::tr("through the logistic function, for logits"),
                      Tr::tr("by rank, evenly from 0 to 1")}
        .at(static_cast<std::size_t>(scaling));
}

bool leavesUnitRange(const ScoreColumn& column) {
    return std::ranges::any_of(presentValues(column), [](double value) { return value < 0 || value > 1; });
}

ScoreColumn scaled(ScoreColumn column, Scaling scaling) {
    std::vector<double> sorted = scaling == Scaling::None ? std::vector<double>() : presentValues(column);
    if (sorted.empty())
        return column;
    std::ranges::sort(sorted);
    for (double& value : column.values) {
        if (scaling == Scaling::Logistic) {
            value = 1 / (1 + std::exp(-value));
        } else if (sorted.front() == sorted.back()) {
            value = 0.5;
        } else if (scaling == Scaling::MinMax) {
            value = (value / 2 - sorted.front() / 2) / (sorted.back() / 2 - sorted.front() / 2);
        } else {
            const auto ties = std::ranges::equal_range(sorted, value);
            const auto doubledRank = (ties.begin() - sorted.begin()) + (ties.end() - sorted.begin()) - 1;
            value = static_cast<double>(doubledRank) / (2.0 * static_cast<double>(sorted.size() - 1));
        }
    }
    column.provenance += fill(Tr::tr(", scaled: %1"), describeScaling(scaling));
    return column;
}

ScoreColumn ImportedColumn::current(const Dataset& dataset) const {
    ScoreColumn now = original;
    now.resize(dataset.size(), ScoreStatus::NotImported);
    for (auto edit = dataset.edits.begin(); edit != dataset.edits.end(); ++edit) {
        const int pair = edit.key();
        if (!hasNewText(dataset, pair))
            continue;
        const auto again = rescored.constFind(pair);
        if (again != rescored.constEnd() && again->fingerprint == fingerprintOf(*edit))
            now.set(pair, again->score, ScoreStatus::Exact, again->label);
        else if (again != rescored.constEnd() || now.at(pair))
            now.set(pair, 0, ScoreStatus::Stale);
    }
    if (scaling != Scaling::None)
        now.scaling = scalingKey(scaling);
    return scaled(std::move(now), scaling);
}

void ImportedColumn::update(const ScoreColumn& fresh, const Dataset& dataset) {
    for (int pair = 0; pair < std::ssize(fresh.values); ++pair) {
        if (!fresh.at(pair))
            continue;
        if (hasNewText(dataset, pair))
            rescored.insert(pair,
                            {fingerprintOf(dataset.pair(pair)), fresh.values[pair], fresh.verdicts[pair]});
        else
            original.copy(pair, fresh, pair);
    }
}

ImportedColumn ImportedColumn::first(const ScoreColumn& fresh, const Dataset& dataset) {
    const std::size_t read = dataset.corpus->pairs.size();
    ImportedColumn column{fresh};
    column.original.resize(read, ScoreStatus::NotImported);
    ScoreColumn added = fresh;
    std::fill_n(added.statuses.begin(), read, ScoreStatus::NotImported);
    column.update(added, dataset);
    return column;
}

} // namespace subsume
