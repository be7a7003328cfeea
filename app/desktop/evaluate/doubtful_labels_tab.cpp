#include "app/desktop/evaluate/doubtful_labels_tab.h"

#include "core/evaluation/doubtful_labels.h"
#include "widgets/tables/grid_view.h"
#include "widgets/theme.h"

#include <QLabel>
#include <QLayout>

namespace subsume {

DoubtfulLabelsTab::DoubtfulLabelsTab(const Sources& sources)
    : AnalysisTab(sources, "doubtfulLabels", analyseDoubtfulLabels, tr("Checking the gold labels")) {
    table()->setProseColumns({0, 1});
    layout()->addWidget(theme::plainLabel(tr(
        "Click a pair, and read its proof in Explore (Ctrl+1). Ctrl+D marks its gold label as disputed.")));
}

} // namespace subsume
