#pragma once

#include "core/support/problem.h"
#include "core/support/span.h"

#include <vector>

namespace subsume::amr {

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

} // namespace subsume::amr
