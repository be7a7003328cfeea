#include "core/support/problem.h"

#include "core/support/messages.h"

#include <algorithm>

namespace subsume {

QString Problem::toString() const {
    QString place = file;
    if (line > 0)
        place += (place.isEmpty() ? "" : ":") + QString::number(line);
    if (column > 0)
        place += u':' + QString::number(column);
    QString text = message;
    if (severity == Severity::Warning)
        text = fill(Tr::tr("warning: %1"), message);
    else if (severity == Severity::Note)
        text = fill(Tr::tr("note: %1"), message);
    return place.isEmpty() ? text : place + ": " + text;
}

bool hasErrors(const Problems& problems) {
    return std::ranges::find(problems, Severity::Error, &Problem::severity) != problems.end();
}

InputError::InputError(const QString& message, const QString& file, int line)
    : InputError(Problem{Severity::Error, message, file, line}) {}

InputError::InputError(Problem problem)
    : std::runtime_error(problem.toString().toStdString()), m_problem(std::move(problem)) {}

void CappedProblems::add(Problem problem) {
    constexpr int listed = 100;
    if (++m_count <= listed) {
        m_problems.push_back(std::move(problem));
        return;
    }
    if (m_count == listed + 1) {
        m_summary = m_problems.size();
        m_problems.push_back({problem.severity, {}, problem.file});
    }
    m_problems[m_summary].message = fill(Tr::tr("more problems of the same kind: %1"), m_count - listed);
}

} // namespace subsume
