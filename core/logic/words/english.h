#pragma once

#include "core/support/strings.h"

#include <QStringList>

#include <array>
#include <deque>
#include <span>
#include <unordered_map>

namespace subsume::logic {

/// What Subsume knows of English beyond WordNet: the tables that docs/english.md describes.
class English {
public:
    enum Table : std::uint8_t {
        Determiners,
        Adverbs,
        Modals,
        Connectives,
        Signatures,
        Classes,
        Scales,
        Units,
        Changes,
        Words,
        Prepositions,
        Paraphrases,
        TableCount,
    };

    struct Row {
        std::vector<std::string> words;   ///< In lower case.
        std::array<std::string, 4> cells; ///< The columns between the words and the example.
        std::vector<std::string> others;  ///< The words of the last of those columns.
        QString example;
        QString place; ///< Its file and line.
    };

    /// Where a user's own tables go. It need not exist.
    static QString userFolder();
    static QString builtInFolder();

    /// The user's rows come first. Throws an InputError, with file and line, for a row that cannot be used.
    explicit English(const QString& ownFolder = userFolder());
    Q_DISABLE_COPY_MOVE(English)
    ~English() = default;

    [[nodiscard]] const std::deque<Row>& all(Table table) const { return m_rows.at(table); }
    [[nodiscard]] int userRows() const { return m_userRows; }
    [[nodiscard]] std::span<const Row* const> rows(Table table, std::string_view word) const;
    /// The paraphrases that hold in both directions and have the word among their others.
    [[nodiscard]] std::span<const Row* const> reversedParaphrases(std::string_view word) const {
        return rows(TableCount, word);
    }
    /// The first row that lists the word, or null.
    [[nodiscard]] const Row* find(Table table, std::string_view word) const;
    /// The first row that lists the word and has this first cell, or null.
    [[nodiscard]] const Row* find(Table table, std::string_view word, std::string_view kind) const;
    /// The first cell of the word's first row; empty if it has none.
    [[nodiscard]] std::string_view kind(Table table, std::string_view word) const;
    [[nodiscard]] bool is(std::string_view word, std::string_view wordClass) const {
        return find(Classes, word, wordClass) != nullptr;
    }
    /// Whether a row has `word`, `relation` and `other`. The words of a row of "same" are also each other's.
    [[nodiscard]] bool relates(Table table, std::string_view word, std::string_view relation,
                               std::string_view other) const;

private:
    void read(Table table, const QString& path);

    using Index = std::unordered_map<std::string, std::vector<const Row*>, StringHash, std::equal_to<>>;

    std::array<std::deque<Row>, TableCount> m_rows;
    std::array<Index, TableCount + 1> m_indexes; ///< The last is of the reversed paraphrases.
    int m_userRows = 0;
};

} // namespace subsume::logic
