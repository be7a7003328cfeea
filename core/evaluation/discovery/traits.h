#pragma once

#include "core/corpus/dataset.h"
#include "core/logic/words/word_link.h"

#include <span>

namespace subsume::discovery {

/// How the hypothesis differs from the premise.
enum class Change : std::uint8_t {
    Reordered,
    Stretch, ///< It is a run of the premise's words.
    OnlyDrops,
    OnlyAdds,
    OneReplaced,
    OtherSubject,
    SwappedArguments,
    MoreGeneral,
    MoreSpecific,
    Synonym,
    Opposite,
    Sibling,
};

enum class Measure : std::uint8_t {
    PremiseLength,
    HypothesisLength,
    TotalLength,
    LongerBy, ///< The hypothesis; 0 if it is shorter.
    ShorterBy,
    Overlap,     ///< In percent of the hypothesis's words.
    SharedWords, ///< In percent of the different words of both.
    NewWords,
    LostWords,
    Count,
};

/// Something that can be said of a pair. It has one or more cells, and a pair is in at most one of them.
struct Trait {
    enum class Kind : std::uint8_t {
        // Of a side. Cell 0 is the premise alone, 1 the hypothesis alone, and 2 both.
        Construction,
        Word,
        Lemma,
        FirstWord,
        Subject,
        Concept,
        Role,
        RoleValue,   ///< "location beach".
        ConceptRole, ///< "location play".
        Reentrancy,
        // Of the pair, with one cell.
        Change,
        Gold,
        ColumnValue,
        // With a cell for each range of numbers, in rising order.
        Measure,
        ColumnNumber,
    };

    Kind kind;
    std::string text = {};
    int number = 0; ///< Its Construction, Change, Label or Measure, or the place of its column.
    int firstCell = 0;
    std::vector<std::pair<double, double>> ranges = {};

    [[nodiscard]] bool isOfSide() const { return kind < Kind::Change; }
    [[nodiscard]] bool isNumeric() const { return kind >= Kind::Measure; }
    [[nodiscard]] int cellCount() const {
        return isOfSide() ? 3 : isNumeric() ? static_cast<int>(ranges.size()) : 1;
    }
};

/// All that the search knows of a data set's pairs. Traits that hardly any pair has are left out.
struct TraitTable {
    /// No trait has more cells, so that a set of them fits a word.
    static constexpr int mostCells = 48;
    static constexpr int smallestGroup = 5;

    std::vector<Trait> traits;
    QStringList columnNames;
    int cellCount = 0;
    std::vector<std::size_t> rowStarts{0};
    std::vector<int> cells;

    /// Throws InputError if WordNet is missing.
    static TraitTable of(const Dataset& dataset, const std::vector<WordLink>& links, const Work& work = {});

    [[nodiscard]] std::span<const int> cellsOf(int pair) const {
        return std::span(cells).subspan(rowStarts[pair], rowStarts[pair + 1] - rowStarts[pair]);
    }
};

} // namespace subsume::discovery
