#include "app/desktop/evaluate/findings_tab.h"

#include "app/desktop/evaluate/baseline_chooser.h"
#include "core/evaluation/findings.h"
#include "widgets/layouts.h"
#include "widgets/tables/grid_view.h"
#include "widgets/theme.h"

#include <QCheckBox>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>

namespace subsume {

FindingsTab::FindingsTab(const Sources& sources)
    : AnalysisTab(sources, "groups", analyseFindings, tr("Searching for findings")),
      m_aim(new QComboBox),
      m_other(new BaselineChooser("rival", sources.scores, sources.selection)),
      m_columns(new QCheckBox(tr("Use the file's columns"))) {
    m_columns->setChecked(true);
    m_aim->setObjectName("aim");
    m_aim->setAccessibleName(tr("Search for"));
    m_aim->addItems({tr("Where it is wrong"), tr("Where it differs from")});
    m_other->hide();
    addControls(rowOf({m_aim, m_other, {nullptr, 1}, m_columns}));
    table()->setProseColumns({0});
    table()->verticalHeader()->setMinimumSectionSize(2 * fontMetrics().height() + 14);
    auto* vary = new QPushButton(tr("Vary the listed pairs…"));
    vary->setObjectName("varyListed");
    layout()->addWidget(rowOf({{theme::plainLabel(tr("Click a finding to list its pairs, the errors first. "
                                                     "Variations of them test it on new pairs.")),
                                1},
                               vary}));
    connect(vary, &QPushButton::clicked, this, &FindingsTab::wantsVariations);
    connect(m_columns, &QCheckBox::toggled, this, &FindingsTab::refresh);
    connect(m_other, &BaselineChooser::changed, this, &FindingsTab::refresh);
    connect(m_aim, &QComboBox::currentIndexChanged, this, [this](int aim) {
        m_other->setVisible(aim > 0);
        refresh();
    });
}

std::function<Analysis(const Work&)> FindingsTab::task(const Focus& focus) const {
    EvaluationInput input = *sources().evaluator.current();
    if (!sources().evaluator.isNarrowed() || !input.subset || !input.subset->pairs)
        return AnalysisTab::task(focus);
    input.subset->pairs.reset();
    return [input, focus](const Work& work) {
        const Report scope =
            evaluate({{{input.dataset, {}, input.columns, input.subset}}}, work.quiet()).narrowed();
        return analyseFindings(input, scope.datasets.front().gold, focus, work);
    };
}

void FindingsTab::addChoices(Focus& focus) const {
    focus.traits = m_traits;
    focus.searchesColumns = m_columns->isChecked();
    focus.findsDifferences = m_aim->currentIndex() > 0;
    if (focus.findsDifferences)
        focus.baseline = m_other->column();
}

} // namespace subsume
