#include "core/evaluation/discovery/traits.h"

#include "core/evaluation/discovery/pair_traits.h"

#include <algorithm>
#include <cmath>

namespace subsume::discovery {
namespace {

/// Numbers traits in the order in which they are met.
class TraitIndex {
public:
    int numberOf(Trait::Kind kind, int number, std::string_view text) {
        m_key.assign({static_cast<char>(kind), static_cast<char>(number), static_cast<char>(number >> 8)});
        m_key += text;
        const auto [entry, isNew] = m_numbers.try_emplace(m_key, static_cast<int>(traits.size()));
        if (isNew)
            traits.push_back({kind, std::string(text), number});
        return entry->second;
    }

    std::vector<Trait> traits;

private:
    std::string m_key;
    std::unordered_map<std::string, int> m_numbers;
};

/// A run of pairs that one thread reads, with a numbering of its own.
struct TraitBlock {
    static constexpr int pairs = 1024;
    struct Entry {
        unsigned trait : 30;
        unsigned sides : 2; ///< One more than its cell.
    };

    std::vector<Trait> traits;
    std::vector<Entry> entries;
    std::vector<std::size_t> rowEnds;
    std::vector<int> sharedNumbers;
};

/// A number for each pair; NaN where it has none.
struct NumericTrait {
    Trait trait;
    std::vector<double> values;

    /// A range for each value if there are few, and else for about as many pairs each.
    void cutIntoRanges() {
        std::vector<double> sorted = values;
        std::erase_if(sorted, [](double value) { return std::isnan(value); });
        std::ranges::sort(sorted);
        std::size_t distinct = 0;
        for (std::size_t index = 0; index < sorted.size(); ++index)
            distinct += index == 0 || sorted[index] != sorted[index - 1] ? 1 : 0;
        const std::size_t share =
            distinct <= TraitTable::mostCells ? 1 : sorted.size() / TraitTable::mostCells + 1;
        for (auto first = sorted.begin(); first != sorted.end();) {
            const double last = first[std::min<std::ptrdiff_t>(share, sorted.end() - first) - 1];
            trait.ranges.emplace_back(*first, last);
            first = std::upper_bound(first, sorted.end(), last);
        }
    }

    [[nodiscard]] int cellOf(double value) const {
        const auto range =
            std::ranges::lower_bound(trait.ranges, value, {}, &std::pair<double, double>::second);
        return trait.firstCell + static_cast<int>(range - trait.ranges.begin());
    }
};

/// Nothing unless most of its cells are numbers, and more than two different ones.
std::optional<NumericTrait> numbersIn(const ExtraColumn& column, int place, int pairs) {
    NumericTrait numeric{{Trait::Kind::ColumnNumber, {}, place}, std::vector<double>(pairs, NAN)};
    int numbers = 0;
    for (int pair = 0; pair < pairs; ++pair)
        if (const std::optional<double> number = parseNumber(column.at(pair))) {
            numeric.values[pair] = *number;
            ++numbers;
        }
    if (2 * numbers > pairs)
        numeric.cutIntoRanges();
    return numeric.trait.ranges.size() > 2 ? std::optional(std::move(numeric)) : std::nullopt;
}

class TableBuilder {
public:
    TableBuilder(const Dataset& dataset, const std::vector<WordLink>& links)
        : m_dataset(dataset), m_size(dataset.size()), m_vocabulary(links) {
        for (int measure = 0; measure < static_cast<int>(Measure::Count); ++measure)
            m_numeric.push_back({{Trait::Kind::Measure, {}, measure}, std::vector<double>(m_size, NAN)});
        for (int place = 0; const ExtraColumn& column : dataset.corpus->columns) {
            m_table.columnNames << column.name;
            if (std::optional<NumericTrait> numeric = numbersIn(column, place, m_size))
                m_numeric.push_back(std::move(*numeric));
            else
                m_categorical.push_back(place);
            ++place;
        }
    }

    TraitTable build(const Work& work) {
        m_blocks.resize((m_size + TraitBlock::pairs - 1) / TraitBlock::pairs);
        parallelFor(m_blocks.size(), work, [&](std::size_t block) { read(static_cast<int>(block), work); });
        const std::vector<int> firstCells = numberCells(work);
        for (int pair = 0; TraitBlock & block : m_blocks) {
            work.throwIfStopped();
            for (std::size_t next = 0; const std::size_t end : block.rowEnds) {
                for (; next < end; ++next)
                    if (const int first = firstCells[block.sharedNumbers[block.entries[next].trait]];
                        first >= 0)
                        m_table.cells.push_back(first + static_cast<int>(block.entries[next].sides) - 1);
                for (const NumericTrait& numeric : m_numeric)
                    if (!std::isnan(numeric.values[pair]))
                        m_table.cells.push_back(numeric.cellOf(numeric.values[pair]));
                m_table.rowStarts.push_back(m_table.cells.size());
                ++pair;
            }
            block = {};
        }
        return std::move(m_table);
    }

private:
    void read(int place, const Work& work) {
        TraitBlock& block = m_blocks[place];
        TraitIndex index;
        std::vector<std::size_t> afterLastEntry; // Of each trait.
        std::size_t rowStart = 0;
        const TraitSink add = [&](Trait::Kind kind, int number, std::string_view text,
                                  std::optional<Side> side) {
            const auto trait = static_cast<unsigned>(index.numberOf(kind, number, text));
            afterLastEntry.resize(index.traits.size());
            if (afterLastEntry[trait] <= rowStart) {
                block.entries.push_back({trait, 0});
                afterLastEntry[trait] = block.entries.size();
            }
            block.entries[afterLastEntry[trait] - 1].sides |= side == Side::Hypothesis ? 2U : 1U;
        };
        const int first = place * TraitBlock::pairs;
        for (int pair = first; pair < std::min(m_size, first + TraitBlock::pairs); ++pair) {
            work.throwIfStopped();
            if (const Measures measures = readTraits(m_dataset.pair(pair), m_vocabulary, add))
                for (std::size_t measure = 0; measure < measures->size(); ++measure)
                    m_numeric[measure].values[pair] = measures->at(measure);
            constexpr std::size_t longestValue = 80;
            for (const int column : m_categorical)
                if (const std::string_view value = m_dataset.corpus->columns[column].at(pair);
                    !value.empty() && value.size() <= longestValue)
                    add(Trait::Kind::ColumnValue, column, value, {});
            block.rowEnds.push_back(rowStart = block.entries.size());
        }
        block.traits = std::move(index.traits);
    }

    void keep(Trait& trait) {
        trait.firstCell = m_table.cellCount;
        m_table.cellCount += trait.cellCount();
        m_table.traits.push_back(trait);
    }

    /// By the blocks' shared numbers; -1 for a trait that is too rare.
    std::vector<int> numberCells(const Work& work) {
        TraitIndex shared;
        std::vector<int> counts;
        for (TraitBlock& block : m_blocks) {
            work.throwIfStopped();
            for (const Trait& trait : std::exchange(block.traits, {}))
                block.sharedNumbers.push_back(shared.numberOf(trait.kind, trait.number, trait.text));
            counts.resize(shared.traits.size());
            for (const TraitBlock::Entry entry : block.entries)
                ++counts[block.sharedNumbers[entry.trait]];
        }
        // The traits of a large corpus are no more than those of a small one, so time stays linear.
        const int fewest = std::max(TraitTable::smallestGroup, m_size / 5000);
        std::vector<int> firstCells(counts.size(), -1);
        std::size_t entries = m_numeric.size() * m_size;
        for (std::size_t trait = 0; trait < counts.size(); ++trait)
            if (counts[trait] >= fewest) {
                keep(shared.traits[trait]);
                firstCells[trait] = shared.traits[trait].firstCell;
                entries += counts[trait];
            }
        m_table.cells.reserve(entries);
        for (NumericTrait& numeric : m_numeric) {
            if (numeric.trait.ranges.empty())
                numeric.cutIntoRanges();
            keep(numeric.trait);
        }
        return firstCells;
    }

    const Dataset& m_dataset;
    int m_size;
    Vocabulary m_vocabulary;
    std::vector<NumericTrait> m_numeric;
    std::vector<int> m_categorical;
    std::vector<TraitBlock> m_blocks;
    TraitTable m_table;
};

} // namespace

TraitTable TraitTable::of(const Dataset& dataset, const std::vector<WordLink>& links, const Work& work) {
    return TableBuilder(dataset, links).build(work);
}

} // namespace subsume::discovery
