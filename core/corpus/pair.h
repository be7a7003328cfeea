#pragma once

#include "core/corpus/label.h"

#include <array>
#include <optional>
#include <string_view>

namespace subsume {

enum class Side : std::uint8_t { Premise, Hypothesis };

inline constexpr std::array bothSides{Side::Premise, Side::Hypothesis};

constexpr Side opposite(Side side) {
    return side == Side::Premise ? Side::Hypothesis : Side::Premise;
}

/// "premise" or "hypothesis", as written in files and JSON.
constexpr std::string_view sideKey(Side side) {
    return side == Side::Premise ? "premise" : "hypothesis";
}

template <typename Value>
struct BySide {
    Value premise{};
    Value hypothesis{};

    Value& operator[](Side side) { return side == Side::Premise ? premise : hypothesis; }
    const Value& operator[](Side side) const { return side == Side::Premise ? premise : hypothesis; }
    bool operator==(const BySide&) const = default;
};

/// One side of a pair. The graph stays text until it is scored or shown: reading it takes
/// microseconds, and read graphs are ten times the size.
struct Statement {
    std::string_view sentence = {};
    std::string_view penman = {};   ///< Empty when there is no graph.
    std::string_view comments = {}; ///< The comment lines that stood above the graph.
    int line = 0;                   ///< Where the graph starts in its file; 0 if it is from none.
    int column = 1;

    bool operator==(const Statement&) const = default;
};

/// Its text lives in the TextStore of its corpus.
struct Pair : BySide<Statement> {
    std::string_view id = {};
    std::optional<Label> label = {};

    bool operator==(const Pair&) const = default;
};

} // namespace subsume
