#include "core/amr/diagnostic.h"

#include <algorithm>

namespace subsume::amr {

int characterCount(std::string_view utf8) {
    return static_cast<int>(std::ranges::count_if(utf8, [](char c) { return (c & 0xc0) != 0x80; }));
}

Problem Diagnostic::toProblem(std::string_view text, const QString& file, int line, int column) const {
    std::string_view before = text.substr(0, span.offset);
    if (const std::size_t lineEnd = before.rfind('\n'); lineEnd != std::string_view::npos) {
        line += static_cast<int>(std::ranges::count(before, '\n'));
        column = 1;
        before.remove_prefix(lineEnd + 1);
    }
    return {isError() ? Severity::Error : Severity::Warning, message, file, line,
            column + characterCount(before)};
}

} // namespace subsume::amr
