#include "core/import/row_join.h"

#include "core/import/cells.h"
#include "core/import/column_roles.h"
#include "core/support/messages.h"

#include <cmath>
#include <numeric>
#include <unordered_set>

namespace subsume {
namespace {

RowOfPair joinById(const PairIndex& index, std::size_t pairs, const Table& table, int idColumn,
                   Problems& problems) {
    RowOfPair rows(pairs, -1);
    CappedProblems unmatched(problems);
    for (std::size_t row = 0; row < table.rowCount(); ++row) {
        if (table.broken[row])
            continue;
        const std::string_view id = table.columns[idColumn][row];
        const int pair = index.find(id);
        if (pair >= 0 && rows[pair] < 0) {
            rows[pair] = static_cast<int>(row);
            continue;
        }
        QString cause = Tr::tr("the id %1 stands on an earlier row too, so this row is not used");
        if (pair == PairIndex::unknown)
            cause = Tr::tr("no pair has the id %1");
        else if (pair == PairIndex::ambiguous)
            cause = Tr::tr("several pairs have the id %1, so this row is not used");
        unmatched.add({Severity::Error, fill(cause, inQuotes(id)), table.file, table.lines[row]});
    }
    return rows;
}

RowOfPair joinByPosition(const Corpus& corpus, std::size_t rows, const QString& file) {
    RowOfPair rowOfPair(corpus.pairs.size());
    const bool followsGraphs = rows == corpus.join.graphCount && rows != corpus.pairs.size() && rows > 0;
    if (followsGraphs) {
        rowOfPair = corpus.join.positions;
        rowOfPair.resize(corpus.pairs.size(), -1);
    } else if (rows == corpus.pairs.size()) {
        std::iota(rowOfPair.begin(), rowOfPair.end(), 0);
    } else if (corpus.join.graphCount > 0) {
        throw InputError(fill(Tr::tr("has %1 scores, but %2 has %3 pairs and its graph files have %4 graphs"),
                              rows, corpus.name, corpus.pairs.size(), corpus.join.graphCount),
                         file);
    } else {
        throw InputError(
            fill(Tr::tr("has %1 scores, but %2 has %3 pairs"), rows, corpus.name, corpus.pairs.size()), file);
    }
    return rowOfPair;
}

/// The corpus's pairs under other ids.
template <typename IdOf>
Corpus withIds(const Corpus& corpus, IdOf idOf) {
    Corpus renamed;
    renamed.pairs.resize(corpus.pairs.size());
    for (std::size_t pair = 0; pair < corpus.pairs.size(); ++pair)
        renamed.pairs[pair].id = renamed.store->copy(idOf(pair));
    return renamed;
}

/// Tokenisers change the spaces, the letter case and the quotation marks.
std::string comparable(std::string_view sentence) {
    std::string plain = isAscii(sentence) ? lowerCase(sentence)
                                          : toQString(sentence)
                                                .normalized(QString::NormalizationForm_KC)
                                                .toLower()
                                                .remove(u'’')
                                                .remove(u'‘')
                                                .remove(u'“')
                                                .remove(u'”')
                                                .toStdString();
    std::erase_if(plain, [](char c) { return isAsciiSpace(c) || c == '"' || c == '\'' || c == '`'; });
    return plain;
}

/// Compares rows with pairs by whichever sentences the rows carry.
class SentenceKeys {
public:
    SentenceKeys(const Corpus& corpus, const Table& table, const ImportSpec& spec)
        : m_corpus(corpus),
          m_table(table),
          m_columns{spec[ColumnRole::Premise], spec[ColumnRole::Hypothesis]} {
        if (m_columns.premise && !m_columns.hypothesis)
            m_areRunTogether =
                std::ranges::any_of(corpus.pairs, [first = withoutSeparators(ofRow(0))](const Pair& pair) {
                    return !pair.hypothesis.sentence.empty() && runTogether(pair) == first;
                });
    }

    [[nodiscard]] bool exist() const {
        return (m_columns.premise || m_columns.hypothesis) &&
               std::ranges::any_of(m_corpus.pairs,
                                   [](const Pair& pair) { return !pair.premise.sentence.empty(); });
    }
    [[nodiscard]] bool areWhole() const {
        return (m_columns.premise && m_columns.hypothesis) || m_areRunTogether;
    }
    [[nodiscard]] bool tellPairsApart() const {
        std::unordered_set<std::string> seen;
        for (std::size_t pair = 0; pair < m_corpus.pairs.size(); ++pair)
            if (!seen.insert(ofPair(pair)).second)
                return false;
        return true;
    }

    /// The share of the joined rows that have their pair's sentences.
    [[nodiscard]] double agreement(const RowOfPair& rows) const {
        double joined = 0;
        double agreeing = 0;
        for (std::size_t pair = 0; pair < rows.size(); ++pair)
            if (rows[pair] >= 0) {
                ++joined;
                agreeing += ofPair(pair) == ofRow(rows[pair]) ? 1 : 0;
            }
        return joined == 0 ? 0 : agreeing / joined;
    }

    /// Rows with the same sentences go to the pairs with those sentences in turn.
    RowOfPair join(Problems& problems) const {
        std::unordered_map<std::string, std::vector<int>> waiting;
        for (int pair = static_cast<int>(m_corpus.pairs.size()) - 1; pair >= 0; --pair)
            waiting[ofPair(pair)].push_back(pair);
        RowOfPair rows(m_corpus.pairs.size(), -1);
        CappedProblems unmatched(problems);
        for (std::size_t row = 0; row < m_table.rowCount(); ++row) {
            if (m_table.broken[row])
                continue;
            if (const auto pairs = waiting.find(ofRow(row));
                pairs != waiting.end() && !pairs->second.empty()) {
                rows[pairs->second.back()] = static_cast<int>(row);
                pairs->second.pop_back();
            } else {
                unmatched.add(
                    {Severity::Error,
                     pairs == waiting.end()
                         ? Tr::tr("no pair has the sentences of this row")
                         : Tr::tr("these sentences stand on an earlier row too, so this row is not used"),
                     m_table.file, m_table.lines[row]});
            }
        }
        return rows;
    }

private:
    static std::string withoutSeparators(const std::string& key) {
        return toQString(key).remove("[sep]").remove("</s>").remove("|||").remove(u'\n').toStdString();
    }
    static std::string runTogether(const Pair& pair) {
        return comparable(pair.premise.sentence) + comparable(pair.hypothesis.sentence);
    }

    template <typename SentenceOf>
    [[nodiscard]] std::string key(SentenceOf sentenceOf) const {
        std::string key;
        for (const Side side : bothSides)
            if (const std::optional<int> column = m_columns[side])
                key += comparable(sentenceOf(side, *column)) + '\n';
        return key;
    }
    [[nodiscard]] std::string ofPair(std::size_t pair) const {
        if (m_areRunTogether)
            return runTogether(m_corpus.pairs[pair]);
        return key([&](Side side, int) { return m_corpus.pairs[pair][side].sentence; });
    }
    [[nodiscard]] std::string ofRow(std::size_t row) const {
        const std::string own = key([&](Side, int column) { return sentenceIn(m_table, column, row); });
        return m_areRunTogether ? withoutSeparators(own) : own;
    }

    const Corpus& m_corpus;
    const Table& m_table;
    BySide<std::optional<int>> m_columns;
    bool m_areRunTogether = false; ///< One column has both sentences, as the model was given them.
};

bool areDistinct(const Cells& cells) {
    return std::unordered_set(cells.begin(), cells.end()).size() == cells.size();
}

/// The lowest and the highest, if the cells are different whole numbers.
std::optional<std::pair<double, double>> rangeOfRowNumbers(const Cells& cells) {
    std::vector<double> numbers;
    for (const std::string_view cell : cells) {
        const double number = parseNumber(cell).value_or(-1);
        if (number < 0 || number != std::floor(number))
            return std::nullopt;
        numbers.push_back(number);
    }
    if (numbers.empty() || !areDistinct(cells))
        return std::nullopt;
    return std::pair(std::ranges::min(numbers), std::ranges::max(numbers));
}

/// As those of a table that has no ids are. Pairs that the user added come last.
bool idsAreRowNumbers(const Corpus& corpus) {
    for (std::size_t pair = 0; pair < corpus.pairs.size(); ++pair)
        if (corpus.pairs[pair].id != std::to_string(pair + 1) && !corpus.pairs[pair].id.starts_with("new-"))
            return false;
    return true;
}

void findIdColumn(const Corpus& corpus, const Table& table, const ImportChoices& choices, ImportSpec& spec) {
    const bool isChosen = choices.columns.contains(ColumnRole::Id);
    const std::optional<int> usual = spec[ColumnRole::Id];
    if (usual && corpus.findColumn(table.names[*usual]) == nullptr && (isChosen || !idsAreRowNumbers(corpus)))
        return;
    for (int column = 0; column < table.names.size(); ++column)
        if (const ExtraColumn* shared = corpus.findColumn(table.names[column]);
            shared != nullptr && table.hasHeader && (column > 0 || !table.startsUnnamed) &&
            (isChosen
                 ? column == usual
                 : nameMatches(shared->name, "(id|idx|index|key|number)$") && areDistinct(*shared->cells))) {
            spec.columns[ColumnRole::Id] = column;
            spec.corpusIdColumn = shared->name;
            return;
        }
    if (usual || isChosen || table.names.size() < 2)
        return;
    const auto range = rangeOfRowNumbers(table.columns.front());
    const auto count = static_cast<double>(corpus.pairs.size());
    const bool numbersAllPairs = range && table.rowCount() == corpus.pairs.size() && range->first <= 1 &&
                                 range->second - range->first + 1 == count;
    const auto holdsIds = [&](int column) {
        const PairIndex index(corpus);
        return areDistinct(table.columns[column]) &&
               std::ranges::all_of(table.columns[column],
                                   [&](std::string_view id) { return index.find(id) >= 0; });
    };
    // A column of another name, or of none, is taken for ids only if it cannot be anything else.
    for (int column = 0; column < table.names.size() && !spec[ColumnRole::Id]; ++column) {
        const bool isUnnamed =
            column == 0 && (startsWithRowNumbers(table) || (!table.hasHeader && table.rowCount() > 3));
        if (!spec.uses(column) &&
            ((isUnnamed && numbersAllPairs) || ((isUnnamed || nameMatches(table.names[column], "id$")) &&
                                                !idsAreRowNumbers(corpus) && holdsIds(column))))
            spec.columns[ColumnRole::Id] = column;
    }
}

/// Nothing if the ids may as well count the rows from 0 as from 1.
std::optional<Join> joinForIds(const Corpus& corpus, const Table& table, int column) {
    const auto range = rangeOfRowNumbers(table.columns[column]);
    const auto count = static_cast<double>(corpus.pairs.size());
    if (!range || range->second > count)
        return Join::Id;
    const bool isComplete =
        table.rowCount() == corpus.pairs.size() && range->second - range->first + 1 == count;
    const bool countsRows = nameMatches(table.names[column], "^(idx|index)$");
    if (column == 0 && startsWithRowNumbers(table) && isComplete)
        return range->first == 0 ? Join::RowFromZero : Join::RowFromOne;
    if (idsAreRowNumbers(corpus)) {
        if (range->first == 0 && range->second < count)
            return Join::RowFromZero;
        return countsRows && range->second < count ? std::nullopt : std::optional(Join::Id);
    }
    const PairIndex index(corpus);
    const bool areKnown =
        std::ranges::all_of(table.columns[column], [&](auto id) { return index.find(id) >= 0; });
    return !areKnown && isComplete && range->first == 0 && (countsRows || !table.hasHeader)
               ? Join::RowFromZero
               : Join::Id;
}

/// What the rows' sentences make of the join that ids, or their absence, suggest.
std::optional<Join> joinBySentences(const Corpus& corpus, const Table& table, const ImportSpec& spec) {
    const SentenceKeys keys(corpus, table, spec);
    if (!keys.exist())
        return spec.join;
    Problems unheard;
    if (spec.join && (spec.join != Join::Position || table.rowCount() == corpus.pairs.size())) {
        // Real ids outweigh a few sentences that have been edited since.
        const bool hasRealIds =
            spec.join == Join::Id && (!spec.corpusIdColumn.isEmpty() || !idsAreRowNumbers(corpus));
        if (keys.agreement(joinRows(corpus, table, spec, unheard)) >= (hasRealIds ? 0.5 : 1))
            return spec.join == Join::Position && keys.areWhole() ? Join::Sentences : spec.join;
    }
    if (keys.agreement(keys.join(unheard)) > 0)
        return keys.areWhole() || keys.tellPairsApart() ? std::optional(Join::Sentences) : std::nullopt;
    // One column of other text may be a prompt.
    return keys.areWhole() && spec.join == Join::Position ? std::nullopt : spec.join;
}

} // namespace

void decideJoin(const Corpus& corpus, const Table& table, const ImportChoices& choices, ImportSpec& spec) {
    findIdColumn(corpus, table, choices, spec);
    const std::optional<int> ids = spec[ColumnRole::Id];
    if (choices.join) {
        spec.join = choices.join;
        if (spec.join == Join::Sentences ? !SentenceKeys(corpus, table, spec).exist()
                                         : spec.join != Join::Position && !ids) {
            spec.join.reset();
            spec.questions.push_back(
                {Question::Topic::Join, Tr::tr("has no column for that way of joining")});
        }
        return;
    }
    spec.join = !ids                            ? Join::Position
                : spec.corpusIdColumn.isEmpty() ? joinForIds(corpus, table, *ids)
                                                : Join::Id;
    const bool isOneOff = !spec.join;
    spec.join = joinBySentences(corpus, table, spec);
    if (!spec.join)
        spec.questions.push_back({Question::Topic::Join,
                                  isOneOff
                                      ? Tr::tr("cannot tell whether its ids count the pairs from 0 or from 1")
                                      : Tr::tr("its sentences do not tell which pair each row is for")});
    else if (spec.join == Join::RowFromZero && !startsWithRowNumbers(table))
        spec.notes.push_back(
            {Severity::Note, Tr::tr("its ids are read as the numbers of the pairs, from 0"), table.file});
}

RowOfPair joinRows(const Corpus& corpus, const Table& table, const ImportSpec& spec, Problems& problems) {
    if (spec.join == Join::Sentences)
        return SentenceKeys(corpus, table, spec).join(problems);
    const std::optional<int> ids = spec[ColumnRole::Id];
    if (spec.join == Join::Position || !ids)
        return joinByPosition(corpus, table.rowCount(), table.file);
    const ExtraColumn* shared =
        spec.corpusIdColumn.isEmpty() ? nullptr : corpus.findColumn(spec.corpusIdColumn);
    const Corpus renamed = withIds(corpus, [&](std::size_t pair) {
        return spec.join != Join::Id
                   ? std::to_string(pair + (spec.join == Join::RowFromOne ? 1 : 0))
                   : std::string(shared != nullptr ? shared->at(pair) : corpus.pairs[pair].id);
    });
    return joinById(PairIndex(renamed), corpus.pairs.size(), table, *ids, problems);
}

std::vector<int> pairsInSubset(const Corpus& corpus, const Table& subset, Problems& problems) {
    const std::optional<int> ids = findColumns(subset, {})[ColumnRole::Id];
    if (!ids)
        throw InputError(Tr::tr("a subset needs a column named id or pairID"), subset.file);
    const std::vector<int> rows = joinById(PairIndex(corpus), corpus.pairs.size(), subset, *ids, problems);
    std::vector<int> pairs;
    for (int pair = 0; pair < std::ssize(rows); ++pair)
        if (rows[pair] >= 0)
            pairs.push_back(pair);
    return pairs;
}

} // namespace subsume
