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
           !sameStatements(dataset.pair(pair), dataset.corpus->pairs[pair]);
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

Predictions ImportedColumn::current(const Dataset& dataset) const {
    Predictions now = original;
    now.scores.resize(dataset.size(), ScoreStatus::NotImported);
    if (!now.labels.empty())
        now.labels.resize(dataset.size());
    for (auto edit = dataset.edits.begin(); edit != dataset.edits.end(); ++edit) {
        const int pair = edit.key();
        if (!hasNewText(dataset, pair))
            continue;
        const auto again = rescored.constFind(pair);
        const bool isFresh = again != rescored.constEnd() && again->fingerprint == fingerprintOf(*edit);
        if (isFresh)
            now.scores.set(pair, again->score);
        else if (again != rescored.constEnd() || now.scores.at(pair))
            now.scores.statuses[pair] = ScoreStatus::Stale;
        if (!now.labels.empty())
            now.labels[pair] = isFresh ? again->label : std::nullopt;
    }
    now.scores = scaled(std::move(now.scores), scaling);
    return now;
}

void ImportedColumn::update(const Predictions& fresh, const Dataset& dataset) {
    if (!fresh.labels.empty())
        original.labels.resize(original.scores.size());
    for (int pair = 0; pair < std::ssize(fresh.scores.values); ++pair) {
        const std::optional<double> score = fresh.scores.at(pair);
        if (!score)
            continue;
        const std::optional<Label> label = fresh.labels.empty() ? std::nullopt : fresh.labels[pair];
        if (hasNewText(dataset, pair)) {
            rescored.insert(pair, {fingerprintOf(dataset.pair(pair)), *score, label});
            continue;
        }
        original.scores.set(pair, *score);
        if (!original.labels.empty())
            original.labels[pair] = label;
    }
}

ImportedColumn ImportedColumn::first(const Predictions& fresh, const Dataset& dataset) {
    const std::size_t read = dataset.corpus->pairs.size();
    ImportedColumn column{fresh};
    column.original.scores.resize(read, ScoreStatus::NotImported);
    if (!fresh.labels.empty())
        column.original.labels.resize(read);

    Predictions added = fresh;
    std::fill_n(added.scores.statuses.begin(), read, ScoreStatus::NotImported);
    column.update(added, dataset);
    return column;
}

} // namespace subsume
