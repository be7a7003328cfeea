#pragma once

#include "core/corpus/pair.h"

#include <compare>

namespace subsume {

enum class PartKind : std::uint8_t { Node, Edge, Word };

/// A node or edge of one side's graph, or one of Explanation::words.
struct Part {
    Side side;
    PartKind kind;
    int index;

    auto operator<=>(const Part&) const = default;
};

} // namespace subsume
