#include "app/desktop/evaluate/compare_tab.h"

#include "app/desktop/evaluate/baseline_chooser.h"
#include "widgets/layouts.h"

#include <QLabel>

namespace subsume {

CompareTab::CompareTab(const Sources& sources)
    : AnalysisTab(sources, "compare", analyseDifference),
      m_baseline(new BaselineChooser("baseline", sources.scores, sources.selection)) {
    addControls(rowOf({new QLabel(tr("Compare the selected metric with")), m_baseline, {nullptr, 1}}));
    connect(m_baseline, &BaselineChooser::changed, this, &CompareTab::refresh);
}

void CompareTab::addChoices(Focus& focus) const {
    focus.baseline = m_baseline->column();
}

} // namespace subsume
