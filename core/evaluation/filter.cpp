#include "core/evaluation/filter.h"

#include "core/amr/pattern.h"
#include "core/support/messages.h"

#include <QJsonObject>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <unordered_map>

namespace subsume {
namespace {

using Kind = Condition::Kind;
using PairTest = std::function<bool(int)>;

const QStringList& conditionKeys() {
    static const QStringList keys{"text", "label", "score", "tag", "column", "pattern", "edited", "disputed"};
    return keys;
}

bool isWithin(std::optional<double> value, const Interval& range) {
    return value && *value >= range.low && *value <= range.high;
}

template <typename Test>
bool onChosenSide(const Condition& condition, const Pair& pair, Test test) {
    return std::ranges::any_of(
        bothSides, [&](Side side) { return condition.side.value_or(side) == side && test(pair[side]); });
}

PairTest textTest(const Condition& condition, const Dataset& dataset) {
    return [&, text = lowerCase(condition.value.toStdString())](int index) {
        const Pair& pair = dataset.pair(index);
        if (onChosenSide(condition, pair,
                         [&](const Statement& side) { return containsIgnoringCase(side.sentence, text); }))
            return true;
        if (condition.side || std::ranges::equal(pair.id, text, {}, asciiLower))
            return !condition.side;
        const auto annotation = dataset.annotations.constFind(index);
        return annotation != dataset.annotations.constEnd() &&
               (annotation->note.contains(condition.value, Qt::CaseInsensitive) ||
                std::ranges::any_of(annotation->tags, [&](const QString& tag) {
                    return QString(u'#' + tag).contains(condition.value, Qt::CaseInsensitive);
                }));
    };
}

PairTest columnTest(const Condition& condition, const Dataset& dataset) {
    return [&, column = dataset.corpus->findColumn(condition.column),
            text = lowerCase(condition.value.toStdString())](int index) {
        return column != nullptr && (text.empty() ? isWithin(parseNumber(column->at(index)), condition.range)
                                                  : lowerCase(column->at(index)) == text);
    };
}

PairTest testFor(const Condition& condition, const Dataset& dataset, const ColumnSet& columns) {
    switch (condition.kind) {
    case Kind::Text:
        return textTest(condition, dataset);
    case Kind::Label:
        return [&, wanted = labelFromWord(condition.value.toStdString())](int index) {
            const std::optional<Label> label = dataset.pair(index).label;
            return wanted ? verdictFits(label, *wanted) : !label;
        };
    case Kind::Score:
        return [&, column = columns.find(condition.column)](int index) {
            return column != columns.end() && isWithin(column->second->at(index), condition.range);
        };
    case Kind::Tag:
        return [&](int index) { return dataset.annotations.value(index).tags.contains(condition.value); };
    case Kind::Column:
        return columnTest(condition, dataset);
    case Kind::Pattern:
        return [&, pattern = amr::Pattern(condition.value.toStdString())](int index) {
            return onChosenSide(condition, dataset.pair(index),
                                [&](const Statement& side) { return pattern.occursIn(side.penman); });
        };
    case Kind::Edited:
        return [&](int index) { return dataset.edits.contains(index); };
    case Kind::Disputed:
        return [&](int index) { return dataset.annotations.value(index).disputed; };
    }
    return {};
}

PairTest indexedTest(const Condition& condition, const Dataset& dataset, PatternIndex& index,
                     const Work& work) {
    const amr::Pattern pattern(condition.value.toStdString());
    return [&, found = index.occurrences(dataset.corpus, pattern, condition.side, work),
            ofEdited = testFor(condition, dataset, {})](int pair) {
        return dataset.edits.contains(pair) ? ofEdited(pair) : found[pair] != 0;
    };
}

QString describeRange(const QString& name, const Interval& range) {
    if (range.low == range.high)
        return name + " = " + QString::number(range.low);
    return fill(Tr::tr("%1 from %2 to %3"), name, QString::number(range.low), QString::number(range.high));
}

QString describeTest(const Condition& condition) {
    switch (condition.kind) {
    case Kind::Text:
        return inQuotes(condition.value.toStdString());
    case Kind::Label:
        return fill(Tr::tr("gold: %1"), labelName(labelFromWord(condition.value.toStdString())));
    case Kind::Score:
        return describeRange(condition.column, condition.range);
    case Kind::Tag:
        return u'#' + condition.value;
    case Kind::Column:
        return condition.value.isEmpty() ? describeRange(condition.column, condition.range)
                                         : condition.column + " = " + condition.value;
    case Kind::Pattern:
        return condition.value.simplified();
    case Kind::Edited:
        return Tr::tr("edited");
    case Kind::Disputed:
        return Tr::tr("gold disputed");
    }
    return {};
}

/// Sorts by keys that are looked up once, not in every comparison.
template <typename KeyOf>
void sortByKey(PairList& pairs, bool descending, KeyOf keyOf) {
    using Key = typename std::invoke_result_t<KeyOf, int>::value_type;
    std::vector<std::pair<Key, int>> keyed;
    PairList keyless;
    for (const int pair : pairs) {
        if (const std::optional<Key> key = keyOf(pair))
            keyed.emplace_back(*key, pair);
        else
            keyless.push_back(pair);
    }
    std::ranges::stable_sort(keyed, [&](const auto& left, const auto& right) {
        return descending ? right.first < left.first : left.first < right.first;
    });
    std::ranges::copy(keyless,
                      std::ranges::transform(keyed, pairs.begin(), &std::pair<Key, int>::second).out);
}

/// Corpora repeat their premises, so each different one is compared only once.
void sortByPremise(PairList& pairs, bool descending, const Dataset& dataset) {
    std::unordered_map<std::string_view, PairList> groups;
    for (const int pair : pairs)
        groups[dataset.pair(pair).premise.sentence].push_back(pair);
    std::vector<std::pair<std::string_view, PairList>> sorted(std::make_move_iterator(groups.begin()),
                                                              std::make_move_iterator(groups.end()));
    std::ranges::sort(sorted, [&](const auto& left, const auto& right) {
        return descending ? right.first < left.first : left.first < right.first;
    });
    pairs.clear();
    for (const auto& [sentence, group] : sorted)
        pairs.insert(pairs.end(), group.begin(), group.end());
}

} // namespace

QString Condition::describe() const {
    QString text = describeTest(*this);
    if (side)
        text =
            fill(side == Side::Premise ? Tr::tr("%1 in the premise") : Tr::tr("%1 in the hypothesis"), text);
    return negated ? fill(Tr::tr("not %1"), text) : text;
}

QJsonArray filterToJson(const Filter& filter) {
    QJsonArray json;
    for (const Condition& condition : filter)
        json << QJsonObject{{"kind", conditionKeys()[static_cast<int>(condition.kind)]},
                            {"value", condition.value},
                            {"column", condition.column},
                            {"low", condition.range.low},
                            {"high", condition.range.high},
                            {"side", condition.side ? toQString(sideKey(*condition.side)) : "either"},
                            {"negated", condition.negated}};
    return json;
}

Filter filterFromJson(const QJsonArray& json) {
    Filter filter;
    for (const auto entry : json) {
        const QJsonObject object = entry.toObject();
        const qsizetype kind = conditionKeys().indexOf(object["kind"].toString());
        if (kind < 0)
            throw InputError(fill(Tr::tr("a filter has the unknown kind %1"),
                                  inQuotes(object["kind"].toString().toStdString())));
        Condition& condition =
            filter.emplace_back(Condition{static_cast<Kind>(kind),
                                          object["value"].toString(),
                                          object["column"].toString(),
                                          {object["low"].toDouble(), object["high"].toDouble()}});
        condition.negated = object["negated"].toBool();
        for (const Side side : bothSides)
            if (object["side"] == toQString(sideKey(side)))
                condition.side = side;
    }
    return filter;
}

PairList applyFilter(const Filter& filter, const Dataset& dataset, const ColumnSet& columns,
                     PairList candidates, const Work& work, PatternIndex* index) {
    std::erase_if(candidates, [size = dataset.size()](int pair) { return pair >= size; });
    Filter cheapFirst = filter;
    std::ranges::stable_partition(cheapFirst,
                                  [](const Condition& condition) { return condition.kind != Kind::Pattern; });
    for (const Condition& condition : cheapFirst) {
        const PairTest test = condition.kind == Kind::Pattern && index != nullptr
                                  ? indexedTest(condition, dataset, *index, work)
                                  : testFor(condition, dataset, columns);
        parallelFor(candidates.size(), work, [&](std::size_t place) {
            if (test(candidates[place]) == condition.negated)
                candidates[place] = -1;
        });
        std::erase(candidates, -1);
    }
    return candidates;
}

PairList allPairs(const Dataset& dataset) {
    PairList pairs(dataset.size());
    std::iota(pairs.begin(), pairs.end(), 0);
    return pairs;
}

void sortPairs(PairList& pairs, SortKey key, bool descending, const Dataset& dataset,
               const ScoreColumn* scores) {
    if (key == SortKey::Premise)
        sortByPremise(pairs, descending, dataset);
    else if (key == SortKey::Gold)
        sortByKey(pairs, descending, [&](int pair) { return dataset.pair(pair).label; });
    else if (key == SortKey::Score && scores != nullptr)
        sortByKey(pairs, descending, [&](int pair) { return scores->at(pair); });
    else if (descending)
        std::ranges::reverse(pairs);
}

} // namespace subsume
