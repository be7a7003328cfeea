// CSV and TSV: finds the separator, the quoting and the header row, then reads the rows.

#include "core/corpus/label.h"
#include "core/import/cells.h"
#include "core/import/column_roles.h"
#include "core/import/records.h"
#include "core/import/table_formats.h"
#include "core/support/grid.h"
#include "core/support/messages.h"

#include <algorithm>
#include <map>
#include <set>

namespace subsume {
namespace {

using Record = std::span<const std::string_view>;

struct SampledRecord {
    std::vector<std::string_view> cells;
    int line;

    [[nodiscard]] std::ptrdiff_t knownNames() const {
        // Each counts once: a row of MNLI may say "entailment", which is also a column's name, six times.
        std::set<std::string> names;
        for (const std::string_view cell : cells)
            if (isKnownColumnName(cell))
                names.insert(plainColumnName(cell));
        return std::ssize(names);
    }
    [[nodiscard]] std::size_t filled() const { return cells.size() - std::ranges::count(cells, ""); }
    /// pandas and R leave the name of their first column, the rows' numbers, empty.
    [[nodiscard]] bool fills(std::size_t width) const {
        return cells.size() >= width && (2 * filled() > width || (cells[0].empty() && filled() + 1 == width));
    }
    [[nodiscard]] bool isMostlyNames() const {
        const auto isName = [](std::string_view cell) {
            return (isKnownColumnName(cell) && !labelFromWord(cell)) || plainColumnName(cell) == "prediction";
        };
        return 2 * std::ranges::count_if(cells, isName) >= static_cast<std::ptrdiff_t>(filled());
    }
};

/// The first records of a file as one separator would cut them.
struct Sample {
    char separator;
    std::vector<SampledRecord> records = {};
    std::size_t usualWidth = 1;
    std::size_t usualShare = 0; ///< The percentage of records that have the usual width.
    std::ptrdiff_t knownNames = 0;

    Sample(std::string_view text, char candidate, TextStore& scratch) : separator(candidate) {
        constexpr std::size_t sampleSize = 50;
        std::map<std::size_t, std::size_t> widths;
        visitRecords(text, {separator, true}, scratch, [&](Record cells, int line) {
            records.push_back({{cells.begin(), cells.end()}, line});
            if (cells.size() > 1) {
                ++widths[cells.size()];
                knownNames = std::max(knownNames, records.back().knownNames());
            }
            return records.size() < sampleSize;
        });
        for (const auto& [width, count] : widths)
            if (100 * count / records.size() >= usualShare)
                std::tie(usualWidth, usualShare) = std::pair(width, 100 * count / records.size());
    }

    [[nodiscard]] auto merit() const {
        // Sentences hold commas by chance, but hardly ever tabs.
        return std::pair(knownNames, separator == '\t' && usualShare > 50 ? 101 : usualShare);
    }

    /// Whether a row has labels and numbers wherever the rows below it have, which a header would not.
    [[nodiscard]] bool isLikeTheRest(const SampledRecord& first) const {
        bool isAlike = false;
        bool countsColumns = true;
        const std::size_t unnamed = first.cells.front().empty() ? 1 : 0;
        for (std::size_t column = unnamed; column < first.cells.size(); ++column) {
            const Cells own{first.cells[column]};
            Cells below;
            for (const SampledRecord& record : records)
                if (record.line > first.line && column < record.cells.size())
                    below.push_back(record.cells[column]);
            if (isKnownColumnName(own[0]) && !labelFromWord(own[0]))
                return false;
            for (const auto holds : {mostlyNumbers, mostlyLabels})
                if (holds(below) && !meansUnlabelled(own[0])) {
                    if (!holds(own))
                        return false;
                    isAlike = true;
                }
            // pandas names the columns of an array 0, 1, 2.
            countsColumns = countsColumns && own[0] == std::to_string(column - unnamed) &&
                            mostlyNumbers(below) && std::ranges::any_of(below, [](auto cell) {
                                return cell.find_first_of(".,") != std::string_view::npos;
                            });
        }
        return isAlike && !countsColumns;
    }

    /// The header, or the first row of data, below any title.
    [[nodiscard]] const SampledRecord& firstRow(bool hasHeader) const {
        const auto named = std::ranges::find_if(records, [&](const SampledRecord& record) {
            return record.cells.size() > 1 && record.knownNames() == knownNames;
        });
        const auto full = std::ranges::find_if(
            records, [&](const SampledRecord& record) { return record.fills(usualWidth); });
        // A row of data may hold two names by chance, such as the label "entailment" and the genre "text".
        if (knownNames >= 2 && (named <= full || (hasHeader && named->isMostlyNames())))
            return *named;
        if (full != records.end() && usualWidth > 1 && usualShare > 50)
            return *full;
        const auto alone = std::ranges::find_if(records, &SampledRecord::isMostlyNames);
        return alone == records.end() ? records.front() : *alone;
    }
};

/// SNLI, MNLI and GLUE never quote their TSV cells, while spreadsheets and pandas do. A file counts
/// as quoted only if all its quotes are well-formed and the plain reading leaves signs of quoting.
bool quotesEncloseCells(std::string_view text, int headerLine) {
    if (!text.starts_with('"') && text.find("\t\"") == std::string_view::npos &&
        text.find("\n\"") == std::string_view::npos)
        return false;
    TextStore scratch;
    if (visitRecords(text, {'\t', true}, scratch, [](Record, int) { return true; }) > 0)
        return false;
    bool signs = false;
    std::size_t width = 0;
    visitRecords(text, {'\t', false}, scratch, [&](Record cells, int line) {
        if (line == headerLine)
            width = cells.size();
        signs = (line > headerLine && cells.size() != width) || std::ranges::any_of(cells, [&](auto cell) {
                    const bool enclosed = cell.size() >= 2 && cell.starts_with('"') && cell.ends_with('"');
                    return enclosed && (line == headerLine || cell.find_first_of("\",", 1) < cell.size() - 1);
                });
        return !signs;
    });
    return signs;
}

/// The STS Benchmark has no header, and some of its rows end with two source notes.
QStringList stsColumnNames(const SampledRecord& first) {
    if (first.cells.size() < 7 || !first.cells.front().starts_with("main-") || !parseNumber(first.cells[4]))
        return {};
    return {"genre", "file", "year", "number", "score", "sentence1", "sentence2", "source1", "source2"};
}

/// Subsume's export of pairs guards every cell that needs it, so there no apostrophe is in doubt.
bool isPairExport(const Table& table) {
    return table.names.mid(0, 10).join(u',') ==
           "id,premise,hypothesis,premise_amr,hypothesis_amr,gold_label,tags,note,disputed,edited";
}

void addDelimitedRow(Table& table, Record cells, int line, bool isAlwaysGuarded, CappedProblems& problems) {
    const std::size_t width = table.columns.size();
    const bool tooWide =
        cells.size() > width && !std::ranges::all_of(cells.subspan(width), &std::string_view::empty);
    table.addRow(line, tooWide);
    if (tooWide) {
        problems.add({Severity::Error,
                      fill(Tr::tr("this row has %1 cells but the header has %2; put quotation marks round a "
                                  "cell that holds the separator"),
                           cells.size(), width),
                      table.file, line});
        return;
    }
    for (std::size_t column = 0; column < std::min(width, cells.size()); ++column)
        table.columns[column].back() = !isAlwaysGuarded && opensWithQuotation(cells[column])
                                           ? cells[column]
                                           : withoutFormulaGuard(cells[column]);
}

} // namespace

void readDelimitedTable(std::string_view text, const TableOptions& options, Table& table, const Work& work) {
    TextStore scratch;
    const bool isSheet = table.format == TableFormat::Workbook;
    Sample sample(text, isSheet ? ',' : '\t', scratch);
    for (const char separator : std::string_view(isSheet ? "" : ";,|"))
        if (Sample other(text, separator, scratch); other.merit() > sample.merit())
            sample = std::move(other);
    if (sample.records.empty())
        throw InputError(Tr::tr("is empty"), table.file);

    const QStringList stsNames = stsColumnNames(sample.records.front());
    const SampledRecord& first =
        stsNames.isEmpty() ? sample.firstRow(options.hasHeader.value_or(true)) : sample.records.front();
    const bool hasHeader = stsNames.isEmpty() && options.hasHeader.value_or(!sample.isLikeTheRest(first));
    table.hasHeader = hasHeader;
    table.startsUnnamed = hasHeader && first.cells.front().empty();
    table.separator = sample.separator;
    for (const QString& name : stsNames)
        table.addColumn(name);
    for (std::size_t column = table.columns.size(); column < first.cells.size(); ++column)
        table.addColumn(hasHeader && !first.cells[column].empty() ? toQString(first.cells[column])
                                                                  : QString::number(column + 1));

    const Dialect dialect{sample.separator, sample.separator != '\t' || quotesEncloseCells(text, first.line)};
    CappedProblems problems(table.problems);
    const bool isAlwaysGuarded = isPairExport(table);
    visitRecords(text, dialect, *table.store, [&](Record cells, int line) {
        work.throwIfStopped();
        if (line < first.line)
            problems.add(titleNote(cells.front(), table, line));
        else if (!hasHeader || !std::ranges::equal(cells, first.cells))
            addDelimitedRow(table, cells, line, isAlwaysGuarded, problems);
        return true;
    });
}

} // namespace subsume
