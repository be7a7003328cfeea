#include "core/import/records.h"

#include "core/support/limits.h"
#include "core/support/strings.h"

#include <csv.h>

#include <algorithm>
#include <cstring>
#include <vector>

namespace subsume {
namespace {

/// Reads records with libcsv, which is given one line at a time so that a bad record costs only its first.
class RecordReader {
public:
    RecordReader(char separator, TextStore& store) : m_store(store) {
        csv_init(&m_parser, CSV_STRICT | CSV_REPALL_NL); // An empty line is then a record too.
        csv_set_delim(&m_parser, separator);
        csv_set_blk_size(&m_parser, 4096);
        csv_set_space_func(&m_parser, [](unsigned char c) -> int { return c == ' ' ? 1 : 0; });
        csv_set_term_func(&m_parser, [](unsigned char c) -> int { return c == '\n' ? 1 : 0; });
    }
    ~RecordReader() { csv_free(&m_parser); }
    Q_DISABLE_COPY_MOVE(RecordReader)

    [[nodiscard]] std::span<const std::string_view> cells() const { return m_cells; }

    /// Reads a record that may span lines, and moves `text` past it only if it is well-formed.
    bool takeQuoted(std::string_view& text) {
        begin(text, '"');
        std::string_view rest = text;
        while (!m_isComplete) {
            if (rest.empty() || text.size() - rest.size() > limits::lineBytes || !feedLine(rest)) {
                csv_fini(&m_parser, nullptr, nullptr, nullptr);
                return false;
            }
            feed("\n");
        }
        text = rest;
        return true;
    }

    /// Reads one line in which quotation marks are text.
    void takePlain(std::string_view& text) {
        begin(text, '\n'); // libcsv must have a quotation mark, so it gets one that no line holds.
        if (!feedLine(text))
            throw std::bad_alloc();
        csv_fini(&m_parser, onCell, nullptr, this);
    }

private:
    void begin(std::string_view text, char quote) {
        csv_set_quote(&m_parser, quote);
        m_cells.clear();
        m_source = text.substr(0, 0);
        m_isComplete = false;
    }

    bool feedLine(std::string_view& text) {
        const std::string_view line = takeLine(text);
        m_source = {m_source.data(), line.data() + line.size()};
        return feed(line);
    }

    bool feed(std::string_view bytes) {
        const auto onRecord = [](int, void* self) { static_cast<RecordReader*>(self)->m_isComplete = true; };
        return csv_parse(&m_parser, bytes.data(), bytes.size(), onCell, onRecord, this) == bytes.size();
    }

    static void onCell(void* bytes, std::size_t size, void* self) {
        static_cast<RecordReader*>(self)->addCell(trimmed({static_cast<const char*>(bytes), size}));
    }

    /// A cell that stands in the text as it is points there, so that a corpus is kept only once.
    void addCell(std::string_view cell) {
        if (cell.empty()) {
            m_cells.emplace_back();
        } else if (csv_get_quote(&m_parser) == '"' && cell.find_first_of("\"\n") != std::string_view::npos) {
            m_cells.push_back(m_store.copy(cell));
        } else {
            const void* found = memmem(m_source.data(), m_source.size(), cell.data(), cell.size());
            m_cells.emplace_back(static_cast<const char*>(found), cell.size());
            m_source.remove_prefix(m_cells.back().data() + cell.size() - m_source.data());
        }
    }

    csv_parser m_parser{};
    TextStore& m_store;
    std::vector<std::string_view> m_cells;
    std::string_view m_source; ///< What has been fed since the last cell that points into it.
    bool m_isComplete = false;
};

} // namespace

int visitRecords(std::string_view text, Dialect dialect, TextStore& store, const RecordVisitor& visit) {
    int malformed = 0;
    RecordReader reader(dialect.separator, store);
    for (int line = 1; !text.empty();) {
        const char* start = text.data();
        if (!dialect.quoted || !reader.takeQuoted(text)) {
            malformed += static_cast<int>(dialect.quoted);
            reader.takePlain(text);
        }
        if (!std::ranges::all_of(reader.cells(), &std::string_view::empty) && !visit(reader.cells(), line))
            break;
        line += static_cast<int>(std::count(start, text.data(), '\n'));
    }
    return malformed;
}

} // namespace subsume
