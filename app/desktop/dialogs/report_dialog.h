#pragma once

#include "core/evaluation/html_report.h"

class QWidget;

namespace subsume {

/// The sections that the user leaves out, which are remembered. Nothing if they back out.
std::optional<std::set<ReportSection>> askForReportSections(QWidget* parent);

} // namespace subsume
