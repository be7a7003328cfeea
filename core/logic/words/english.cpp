#include "core/logic/words/english.h"

#include "core/import/table.h"
#include "core/support/installation.h"
#include "core/support/messages.h"
#include "core/text/word_list.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QStandardPaths>

#include <algorithm>

namespace subsume::logic {
namespace {

constexpr std::string_view aNumber = "NUMBER";

struct Column {
    const char* name = nullptr;
    std::string_view values = {}; ///< Those allowed; empty allows any.
};

struct Layout {
    const char* file;
    std::array<Column, 4> columns;
};

constexpr std::string_view commitments = "yes no open given ongoing earlier ended later";

constexpr std::array<Layout, English::TableCount> layouts{{
    {"determiners",
     {{{"kind", "indefinite other definite every both neither no any most share number vague few more fewer "
                "at-least more-than at-most less-than exactly about almost"},
       {"value"}}}},
    {"adverbs",
     {{{"kind", "not empty certain evaluative hedge almost rarely frequency only again place degree"},
       {"value"}}}},
    {"modals",
     {{{"force", "possible necessary impossible"},
       {"flavour", "knowledge ability duty either advice habit likelihood"},
       {"negation", "above below"}}}},
    {"connectives", {{{"kind", "if unless when fact because before after open purpose without"}}}},
    {"signatures",
     {{{"complement"},
       {"affirmed", commitments},
       {"negated", commitments},
       {"content", "upward downward exact none"}}}},
    {"classes",
     {{{"class", "relative skill ranking non-subsective material group portion male female activity once "
                 "alternating shifting collective weather subject-control region alternatives exclusive "
                 "fiction container sleep restful"}}}},
    {"scales", {{{"end", "high low"}, {"scale"}}}},
    {"units", {{{"dimension"}, {"size", aNumber}}}},
    {"changes", {{{"bearer", "subject object"}, {"before"}, {"after"}}}},
    {"words", {{{"relation", "same near implies opposite contradictory unrelated governs"}, {"others"}}}},
    {"prepositions",
     {{{"relation", "same implies loose opposite converse transitive place setting"}, {"others"}}}},
    {"paraphrases", {{{"roles"}, {"direction", "both forward symmetric"}, {"their roles"}, {"others"}}}},
}};

std::vector<std::string> listedWords(std::string_view cell) {
    std::vector<std::string_view> parts;
    splitTrimmed(cell, ',', parts);
    std::erase(parts, "");
    return {parts.begin(), parts.end()};
}

bool isIncomplete(English::Table table, const English::Row& row) {
    const auto& [first, second, third, fourth] = row.cells;
    switch (table) {
    case English::Determiners:
        return among(first, "number share most vague few") && second.empty();
    case English::Adverbs:
        return first == "place" && second.empty();
    case English::Words:
        return !among(first, "same near") && row.others.empty();
    case English::Paraphrases:
        return first.empty() || third.empty() || (second != "symmetric" && row.others.empty());
    case English::Scales:
    case English::Changes:
        return second.empty();
    default:
        return row.words.empty() || first.empty();
    }
}

void checkCell(const Column& column, const std::string& cell, const QString& path, int line) {
    if (column.values == aNumber && !parseNumber(cell))
        throw InputError(fill(Tr::tr("%1 is not a number"), inQuotes(cell)), path, line);
    if (column.values != aNumber && !column.values.empty() && !among(cell, column.values))
        throw InputError(fill(Tr::tr("the column %1 takes one of: %2"), column.name,
                              toQString(column.values).replace(u' ', ", ")),
                         path, line);
}

} // namespace

QString English::userFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/subsume/english";
}

QString English::builtInFolder() {
    return installedPath("share/subsume/english");
}

English::English(const QString& ownFolder) {
    for (int index = 0; index < TableCount; ++index) {
        const auto table = static_cast<Table>(index);
        const QString name = u'/' + QString(layouts.at(table).file) + ".tsv";
        if (!ownFolder.isEmpty() && QFileInfo::exists(ownFolder + name))
            read(table, ownFolder + name);
        m_userRows += static_cast<int>(all(table).size());
        read(table, builtInFolder() + name);
    }
}

void English::read(Table table, const QString& path) {
    const subsume::Table file = readTable(path);
    for (const Problem& problem : file.problems)
        if (problem.severity == Severity::Error)
            throw InputError(problem.message, path, problem.line);
    static const QRegularExpression fullStop(R"(\.(?=,|$))");
    const auto cell = [&](const char* column, std::size_t row) {
        QString text = toQString(file.columns[file.requireColumn(column)][row])
                           .normalized(QString::NormalizationForm_KC)
                           .simplified();
        // The full stop of "oz." is no part of the word.
        return text.remove(fullStop).toLower().toStdString();
    };
    const std::optional<int> examples = file.findColumn("example");
    for (std::size_t line = 0; line < file.rowCount(); ++line) {
        Row& row = m_rows.at(table).emplace_back();
        row.words = listedWords(cell("words", line));
        for (std::size_t place = 0; const Column& column : layouts.at(table).columns)
            if (column.name != nullptr) {
                const std::string& text = row.cells.at(place++) = cell(column.name, line);
                checkCell(column, text, path, file.lines[line]);
                row.others = listedWords(text);
            }
        if (isIncomplete(table, row))
            throw InputError(Tr::tr("this row leaves empty a cell that it needs"), path, file.lines[line]);
        if (examples)
            row.example = toQString(file.columns[*examples][line]);
        row.place = QFileInfo(path).fileName() + u':' + QString::number(file.lines[line]);
        for (const std::string& word : row.words)
            m_indexes.at(table)[word].push_back(&row);
        for (const std::string& word : row.others)
            if (table == Paraphrases && row.cells[1] == "both")
                m_indexes.at(TableCount)[word].push_back(&row);
    }
}

std::span<const English::Row* const> English::rows(Table table, std::string_view word) const {
    const auto found = m_indexes.at(table).find(word);
    return found == m_indexes.at(table).end() ? std::span<const Row* const>() : found->second;
}

const English::Row* English::find(Table table, std::string_view word) const {
    const std::span<const Row* const> found = rows(table, word);
    return found.empty() ? nullptr : found.front();
}

const English::Row* English::find(Table table, std::string_view word, std::string_view kind) const {
    for (const Row* row : rows(table, word))
        if (row->cells.front() == kind)
            return row;
    return nullptr;
}

std::string_view English::kind(Table table, std::string_view word) const {
    const Row* row = find(table, word);
    return row == nullptr ? std::string_view() : row->cells.front();
}

bool English::relates(Table table, std::string_view word, std::string_view relation,
                      std::string_view other) const {
    return std::ranges::any_of(rows(table, word), [&](const Row* row) {
        return row->cells.front() == relation &&
               (std::ranges::count(row->others, other) > 0 ||
                (among(relation, "same near") && std::ranges::count(row->words, other) > 0));
    });
}

} // namespace subsume::logic
