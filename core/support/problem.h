#pragma once

#include <QString>

#include <stdexcept>
#include <vector>

namespace subsume {

enum class Severity {
    Note,    ///< An assumption that the user should know of.
    Warning, ///< Odd input that was read all the same.
    Error,   ///< Input that could not be used.
};

/// Something to tell the user about their input, with where it is.
struct Problem {
    Severity severity = Severity::Error;
    QString message;
    QString file = {};
    int line = 0;   ///< From 1; 0 when the problem has no line.
    int column = 0; ///< In characters, from 1; 0 when the problem has no column.
    int pair = -1;  ///< The index of the pair that it concerns, if any.

    /// "file:line:column: cause", leaving out what is unknown.
    [[nodiscard]] QString toString() const;
};

using Problems = std::vector<Problem>;

bool hasErrors(const Problems& problems);

/// Thrown when an input cannot be used at all.
class InputError : public std::runtime_error {
public:
    explicit InputError(const QString& message, const QString& file = {}, int line = 0);
    [[nodiscard]] const Problem& problem() const { return m_problem; }

private:
    explicit InputError(Problem problem);
    Problem m_problem;
};

/// Lists the first problems of one kind and counts the rest, so that a wrong file does not bury
/// the user in half a million lines.
class CappedProblems {
public:
    explicit CappedProblems(Problems& problems) : m_problems(problems) {}
    void add(Problem problem);

private:
    Problems& m_problems;
    int m_count = 0;
    std::size_t m_summary = 0;
};

} // namespace subsume
