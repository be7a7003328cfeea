#include "app/desktop/state/notices.h"

namespace subsume {

void Notices::report(const Problems& problems, const QUuid& dataset) {
    if (!problems.empty())
        emit problemsFound(problems, dataset);
}

void Notices::inform(const Problems& problems, const QUuid& dataset) {
    if (problems.size() == 1 && problems.front().severity == Severity::Note)
        emit remarked(problems.front().toString());
    else
        report(problems, dataset);
}

} // namespace subsume
