#pragma once

#include "app/desktop/state/workbench.h"

namespace subsume {

struct ReportFigure {
    QString title;
    QByteArray svg;
};

/// Takes what the window shows now, and returns what writes it, on any thread, as one page that
/// needs no other file. Throws InputError if there is no evaluation yet.
std::function<QString(const Work&)> htmlReportWriter(const Workbench& bench, const QWidget& window,
                                                     std::vector<ReportFigure> figures);

} // namespace subsume
