#pragma once

#include "core/support/problem.h"

#include <string_view>
#include <vector>

namespace subsume {

/// A range of bytes in a text.
struct Span {
    int offset = 0;
    int length = 0;

    [[nodiscard]] int end() const { return offset + length; }
    [[nodiscard]] std::string_view in(std::string_view text) const { return text.substr(offset, length); }
    bool operator==(const Span&) const = default;
};

namespace amr {

enum class Cause {
    // The graph cannot be read.
    MissingGraph,
    UnexpectedToken,
    UnclosedParenthesis,
    ExtraClosingParenthesis,
    UnclosedString,
    MissingValue,
    VariableRedefined,
    OverLimit,
    // The graph is read, with a warning.
    MissingConcept,
    NodeReopened,
    UndefinedVariable,
};

struct Diagnostic {
    Cause cause;
    Span span;
    QString message;

    [[nodiscard]] bool isError() const { return cause <= Cause::OverLimit; }
    /// `text` is what the span points into; it starts at `line` and `column` of `file`.
    [[nodiscard]] Problem toProblem(std::string_view text, const QString& file = {}, int line = 1,
                                    int column = 1) const;
};

using Diagnostics = std::vector<Diagnostic>;

int characterCount(std::string_view utf8);

} // namespace amr
} // namespace subsume
