#include "app/desktop/evaluate/artefacts_tab.h"

#include "app/desktop/state/workbench.h"
#include "core/evaluation/artefacts.h"
#include "widgets/layouts.h"
#include "widgets/theme.h"

#include <QLabel>
#include <QPushButton>

namespace subsume {

ArtefactsTab::ArtefactsTab(const Sources& sources, Workbench& bench)
    : AnalysisTab(sources, "artefacts", analyseArtefacts, tr("Fitting the hypothesis-only baseline")) {
    auto* hard = new QPushButton(tr("Evaluate the hard subset"));
    hard->setObjectName("hardSubset");
    hard->setEnabled(false);
    layout()->addWidget(rowOf(
        {{theme::plainLabel(
              tr("The baseline is naive Bayes on words and pairs of words, cross-validated in ten folds.")),
          1},
         hard}));
    connect(this, &AnalysisTab::analysed, hard,
            [this, hard] { hard->setEnabled(!analysis().singledOut.empty()); });
    connect(hard, &QPushButton::clicked, this, [this, &bench] {
        if (!analysis().singledOut.empty())
            bench.evaluateAsSubset(applyFilter({}, selection().dataset(), {}, analysis().singledOut),
                                   "hard-subset");
    });
}

} // namespace subsume
