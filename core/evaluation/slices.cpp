#include "core/evaluation/slices.h"

#include "core/amr/graph.h"
#include "core/annotation/closed_words.h"
#include "core/annotation/numerals.h"
#include "core/annotation/splitting.h"
#include "core/evaluation/confusion.h"
#include "core/support/messages.h"
#include "core/text/words.h"

#include <algorithm>
#include <bitset>
#include <map>

namespace subsume {
namespace {

enum Construction : std::uint8_t {
    Negation,
    Numbers,
    Names,
    Coordination,
    Reentrancy,
    Short,
    Medium,
    Long,
    ConstructionCount
};
using Constructions = std::bitset<ConstructionCount>;

constexpr std::size_t shortestMedium = 16;
constexpr std::size_t shortestLong = 30;

bool isOneOf(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::ranges::find(words, word) != words.end();
}

Constructions constructionsIn(const amr::Graph& graph) {
    Constructions found;
    std::vector<int> mentions(graph.nodes.size());
    for (const amr::Edge& edge : graph.edges) {
        const amr::Node& target = graph.nodes[edge.target];
        found[Negation] = found[Negation] || graph.isNegation(edge);
        found[Names] = found[Names] || edge.role == "name";
        found[Numbers] = found[Numbers] || (target.isConstant() && parseNumber(target.label));
        found[Reentrancy] = found[Reentrancy] || edge.child() == 0 || ++mentions[edge.child()] > 1;
    }
    for (const amr::Node& node : graph.nodes) {
        if (node.isConstant())
            continue;
        found[Coordination] = found[Coordination] || isOneOf(node.label, {"and", "or"});
        found[Negation] =
            found[Negation] || english::isNegation(node.label) || node.label == "have-polarity-91";
    }
    return found;
}

Constructions constructionsIn(std::string_view text) {
    Constructions found;
    const Words words = splitWords(text);
    // "One" and "second" are as often no numbers.
    found[Numbers] = std::ranges::any_of(readNumerals(words), [&](const Numeral& numeral) {
        return numeral.end > numeral.first + 1 ||
               !isOneOf(words[numeral.first].form, {"one", "first", "second"});
    });
    for (const WordRange sentence : sentencesOf(words))
        for (const Word& word : sentence) {
            found[Negation] = found[Negation] || english::isNegation(word.form);
            found[Coordination] = found[Coordination] || isOneOf(word.form, {"and", "or"});
            found[Names] = found[Names] || (&word != sentence.data() && word.form.size() > 1 &&
                                            isCapitalised(word.span.in(text)));
        }
    return found;
}

Constructions constructionsIn(const Pair& pair) {
    Constructions found;
    std::size_t length = 0;
    for (const Side side : bothSides) {
        const std::optional<amr::Graph> graph =
            pair[side].penman.empty() ? std::nullopt : amr::readGraph(pair[side].penman).graph;
        found |= graph ? constructionsIn(*graph) : constructionsIn(pair[side].sentence);
        length += splitTokens(pair[side].sentence).size();
    }
    if (length > 0)
        found.set(length < shortestMedium ? Short : (length < shortestLong ? Medium : Long));
    return found;
}

std::vector<Slice> quartileSlices(const ExtraColumn& column, std::vector<std::pair<double, int>> numbered) {
    std::ranges::sort(numbered);
    std::vector<Slice> slices;
    for (std::size_t quarter = 1, next = 0; next < numbered.size(); ++quarter) {
        const double lowest = numbered[next].first;
        const double highest =
            std::max(lowest, numbered[std::min(numbered.size(), numbered.size() * quarter / 4) - 1].first);
        Slice& slice = slices.emplace_back(Slice{fill(Tr::tr("%1 from %2 to %3"), column.name,
                                                      QString::number(lowest), QString::number(highest))});
        for (; next < numbered.size() && numbered[next].first <= highest; ++next)
            slice.pairs.push_back(numbered[next].second);
        std::ranges::sort(slice.pairs);
    }
    return slices;
}

Ranking rankSlice(const PairList& pairs, const ScoreColumn& column, std::span<const Gold> gold) {
    ScoreColumn part({}, pairs.size(), ScoreStatus::Pending);
    std::vector<Gold> partGold;
    for (const int pair : pairs) {
        part.set(partGold.size(), column.values[pair], column.statuses[pair]);
        partGold.push_back(gold[pair]);
    }
    return {part, partGold};
}

Confusion confusionIn(const PairList& pairs, const DecisionRule& rule, std::span<const Gold> gold) {
    Confusion counts;
    for (const int pair : pairs)
        if (gold[pair] != Gold::Unlabelled && rule.column->at(pair))
            counts.add(gold[pair] == Gold::Entailed, rule.predictsEntailment(pair), 1);
    return counts;
}

} // namespace

std::vector<Slice> slicesByConstruction(const Dataset& dataset, const Work& work) {
    std::vector<Constructions> found(dataset.size());
    parallelFor(found.size(), work, [&](std::size_t pair) {
        found[pair] = constructionsIn(dataset.pair(static_cast<int>(pair)));
    });
    std::vector<Slice> slices{{Tr::tr("negation")},
                              {Tr::tr("numbers")},
                              {Tr::tr("names")},
                              {Tr::tr("coordination")},
                              {Tr::tr("re-entrancy")},
                              {fill(Tr::tr("under %1 tokens"), shortestMedium)},
                              {fill(Tr::tr("%1 to %2 tokens"), shortestMedium, shortestLong - 1)},
                              {fill(Tr::tr("%1 tokens or more"), shortestLong)}};
    for (int pair = 0; pair < std::ssize(found); ++pair)
        for (std::size_t construction = 0; construction < slices.size(); ++construction)
            if (found[pair][construction])
                slices[construction].pairs.push_back(pair);
    return slices;
}

std::vector<Slice> slicesByTag(const Dataset& dataset) {
    std::map<QString, PairList> tagged;
    for (auto entry = dataset.annotations.begin(); entry != dataset.annotations.end(); ++entry) {
        for (const QString& tag : entry->tags)
            tagged[u'#' + tag].push_back(entry.key());
        if (entry->disputed)
            tagged[Tr::tr("gold disputed")].push_back(entry.key());
    }
    std::vector<Slice> slices;
    slices.reserve(tagged.size());
    for (auto& [name, pairs] : tagged)
        slices.push_back({name, std::move(pairs)});
    return slices;
}

std::vector<Slice> slicesByColumn(const ExtraColumn& column) {
    std::unordered_map<std::string_view, PairList> byValue;
    std::vector<std::pair<double, int>> numbered;
    for (int pair = 0; pair < std::ssize(*column.cells); ++pair) {
        byValue[column.at(pair)].push_back(pair);
        if (const std::optional<double> number = parseNumber(column.at(pair)))
            numbered.emplace_back(*number, pair);
    }
    constexpr std::size_t fewValues = 12;
    if (byValue.size() > fewValues && 2 * numbered.size() > column.cells->size())
        return quartileSlices(column, std::move(numbered));

    std::vector<std::pair<std::string_view, PairList>> groups(std::make_move_iterator(byValue.begin()),
                                                              std::make_move_iterator(byValue.end()));
    std::ranges::sort(groups, {},
                      [](const auto& group) { return std::pair(-std::ssize(group.second), group.first); });
    constexpr std::size_t mostSlices = 50;
    std::vector<Slice> slices;
    for (auto& [value, pairs] : groups) {
        if (slices.size() < mostSlices)
            slices.push_back({column.name + " = " + toQString(value.substr(0, 200))});
        else if (slices.size() == mostSlices)
            slices.push_back({Tr::tr("all other values")});
        slices.back().pairs.insert(slices.back().pairs.end(), pairs.begin(), pairs.end());
    }
    return slices;
}

SliceTable evaluateSlices(std::vector<Slice> slices, const std::vector<DecisionRule>& rules,
                          std::span<const Gold> gold, const Work& work) {
    struct Row {
        Slice slice;
        std::vector<Cell> cells;
        double errorRate = -1;
    };
    std::vector<Row> rows;
    for (Slice& slice : slices) {
        std::erase_if(slice.pairs,
                      [&](int pair) { return pair >= std::ssize(gold) || gold[pair] == Gold::Excluded; });
        if (slice.pairs.empty())
            continue;
        Row row{{}, {{slice.name}, Cell::number(slice.pairs.size(), 0)}};
        for (const DecisionRule& rule : rules) {
            work.throwIfStopped();
            const Ranking ranking = rankSlice(slice.pairs, *rule.column, gold);
            const std::optional<double> errorRate = confusionIn(slice.pairs, rule, gold).errorRate();
            row.cells.insert(row.cells.end(), {Cell::percent(ranking.auc()), Cell::percent(errorRate)});
            if (&rule == &rules.front())
                row.errorRate = errorRate.value_or(-1);
        }
        row.slice = std::move(slice);
        rows.push_back(std::move(row));
    }
    std::ranges::stable_sort(rows, std::greater(), &Row::errorRate);

    SliceTable table{{{}, {Tr::tr("Slice"), Tr::tr("Pairs")}}, {}};
    QStringList described;
    for (const DecisionRule& rule : rules) {
        described << rule.describe();
        table.grid.header << fill(Tr::tr("%1 AUC"), rule.column->name)
                          << fill(Tr::tr("%1 errors"), rule.column->name);
    }
    table.grid.title = fill(Tr::tr("Slices: AUC × 100, and errors in % of %1"), described.join(", "));
    for (Row& row : rows) {
        table.grid.rows.push_back(std::move(row.cells));
        table.slices.push_back(std::move(row.slice));
    }
    return table;
}

} // namespace subsume
