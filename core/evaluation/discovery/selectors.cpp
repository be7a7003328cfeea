#include "core/evaluation/discovery/selectors.h"

#include "core/evaluation/discovery/constructions.h"

#include <algorithm>
#include <cmath>

namespace subsume::discovery {
namespace {

enum Family : std::uint8_t { OfGrammar, OfMeasures, OfColumns, OfWords, OfGraphs, FamilyCount };
constexpr std::array<double, FamilyCount> familyShares{0.5, 0.04, 0.08, 0.28, 0.1};

Family familyOf(Trait::Kind kind) {
    using Kind = Trait::Kind;
    switch (kind) {
    case Kind::Construction:
    case Kind::Reentrancy:
    case Kind::Change:
    case Kind::Gold:
        return OfGrammar;
    case Kind::Measure:
        return OfMeasures;
    case Kind::ColumnValue:
    case Kind::ColumnNumber:
        return OfColumns;
    default:
        return kind < Kind::Concept ? OfWords : OfGraphs;
    }
}

using AddSelector = std::function<void(std::uint64_t cells, bool isNegated, double weight)>;

void addSides(const Trait& trait, const AddSelector& add) {
    using Kind = Trait::Kind;
    // Of two descriptions of the same pairs, "is passive" says more than "has a preposition".
    const bool isPlain = trait.kind == Kind::Word || (trait.kind == Kind::Construction &&
                                                      trait.number < static_cast<int>(Construction::Name));
    const double plainness = trait.kind == Kind::Role ? 10 : isPlain ? 1 : 0.5;
    constexpr std::uint64_t premise = Selector::onlyPremise | Selector::both;
    constexpr std::uint64_t hypothesis = Selector::onlyHypothesis | Selector::both;
    for (const std::uint64_t cells : {hypothesis, premise, premise | hypothesis}) {
        add(cells, false, plainness);
        add(cells, true, plainness * (trait.kind == Kind::Construction ? 0.4 : 0.1));
    }
    for (const std::uint64_t cells : {Selector::onlyHypothesis, Selector::onlyPremise, Selector::both,
                                      Selector::onlyPremise | Selector::onlyHypothesis})
        add(cells, false, plainness / 2);
}

void addRanges(int count, const AddSelector& add) {
    const auto below = [](int cell) { return (std::uint64_t{1} << cell) - 1; };
    for (int first = 0; first < count; ++first)
        for (int end = first + 1; end <= count; ++end)
            if (first > 0 || end < count)
                add(below(end) - below(first), false,
                    first == 0 || end == count ? 10.0 / count : 10.0 / count / count);
}

} // namespace

bool Selector::holds(const TraitTable& table, int pair) const {
    const int first = table.traits[trait].firstCell;
    return isNegated != std::ranges::any_of(table.cellsOf(pair), [&](int cell) {
               return cell >= first && cell < first + TraitTable::mostCells &&
                      (cells >> (cell - first) & 1) != 0;
           });
}

std::vector<Selector> selectorsOf(const TraitTable& table, const QStringList& withoutColumns) {
    std::vector<Selector> selectors;
    std::array<double, FamilyCount> totals{};
    for (int index = 0; index < std::ssize(table.traits); ++index) {
        const Trait& trait = table.traits[index];
        const Family family = familyOf(trait.kind);
        const AddSelector add = [&](std::uint64_t cells, bool isNegated, double weight) {
            selectors.push_back({index, cells, isNegated, -std::log(weight)});
            totals.at(family) += weight;
        };
        if (family == OfColumns &&
            withoutColumns.contains(table.columnNames[trait.number], Qt::CaseInsensitive))
            continue;
        if (trait.isOfSide()) {
            addSides(trait, add);
        } else if (trait.isNumeric()) {
            addRanges(trait.cellCount(), add);
        } else {
            const double weight = trait.kind == Trait::Kind::Gold ? 5 : 1;
            add(1, false, weight);
            add(1, true, weight / 3);
        }
    }
    for (Selector& selector : selectors) {
        const Family family = familyOf(table.traits[selector.trait].kind);
        selector.cost += std::log(totals.at(family) / familyShares.at(family));
    }
    return selectors;
}

} // namespace subsume::discovery
