#pragma once

#include <string_view>

namespace subsume {

/// A range of bytes in a text.
struct Span {
    int offset = 0;
    int length = 0;

    /// `part` must be a view into `text`.
    static Span of(std::string_view part, std::string_view text) {
        return {static_cast<int>(part.data() - text.data()), static_cast<int>(part.size())};
    }

    [[nodiscard]] int end() const { return offset + length; }
    [[nodiscard]] std::string_view in(std::string_view text) const { return text.substr(offset, length); }
    bool operator==(const Span&) const = default;
};

} // namespace subsume
