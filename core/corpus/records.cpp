#include "core/corpus/records.h"

#include "core/support/limits.h"
#include "core/support/strings.h"

#include <QScopeGuard>

#include <csv.h>

#include <algorithm>
#include <vector>

namespace subsume {
namespace {

using Cells = std::vector<std::string_view>;

struct QuotedRecord {
    TextStore& store;
    Cells& cells;
    bool complete = false;
};

/// Reads one record that may span lines, and moves `text` past it only if it is well-formed.
bool takeQuotedRecord(std::string_view& text, char separator, TextStore& store, Cells& cells) {
    csv_parser parser{};
    csv_init(&parser, CSV_STRICT);
    const auto release = qScopeGuard([&] { csv_free(&parser); });
    csv_set_delim(&parser, separator);
    csv_set_blk_size(&parser, 4096);
    csv_set_space_func(&parser, [](unsigned char c) -> int { return c == ' ' ? 1 : 0; });
    const auto onCell = [](void* bytes, std::size_t size, void* context) {
        auto& record = *static_cast<QuotedRecord*>(context);
        record.cells.push_back(record.store.copy(trimmed({static_cast<const char*>(bytes), size})));
    };
    const auto onRecord = [](int, void* context) { static_cast<QuotedRecord*>(context)->complete = true; };

    cells.clear();
    QuotedRecord record{store, cells};
    std::string_view rest = text;
    while (!record.complete) {
        if (rest.empty() || text.size() - rest.size() > limits::lineBytes)
            return false;
        const std::string_view line = takeLine(rest);
        if (csv_parse(&parser, line.data(), line.size(), onCell, onRecord, &record) != line.size())
            return false;
        csv_parse(&parser, "\n", 1, onCell, onRecord, &record);
    }
    text = rest;
    return true;
}

} // namespace

int visitRecords(std::string_view text, Dialect dialect, TextStore& store, const RecordVisitor& visit) {
    int malformed = 0;
    Cells cells;
    for (int line = 1; !text.empty();) {
        const int firstLine = line;
        const std::string_view before = text;
        const std::string_view physicalLine = takeLine(text);
        const bool hasQuotes = dialect.quoted && physicalLine.find('"') != std::string_view::npos;
        if (std::string_view rest = before;
            hasQuotes && takeQuotedRecord(rest, dialect.separator, store, cells)) {
            text = rest;
            line += static_cast<int>(std::count(before.data(), text.data(), '\n'));
        } else {
            malformed += static_cast<int>(hasQuotes);
            splitTrimmed(physicalLine, dialect.separator, cells);
            ++line;
        }
        if (!std::ranges::all_of(cells, &std::string_view::empty) && !visit(cells, firstLine))
            break;
    }
    return malformed;
}

} // namespace subsume
