#include "app/desktop/evaluate/grounds_tab.h"

#include "core/evaluation/grounds.h"
#include "widgets/layouts.h"

#include <QComboBox>
#include <QLabel>

namespace subsume {

GroundsTab::GroundsTab(Workbench& bench, QWidget* parent)
    : AnalysisTab(bench, "grounds", parent), m_grouping(new QComboBox) {
    m_grouping->setObjectName("grouping");
    m_grouping->setAccessibleName(tr("Group by"));
    m_grouping->addItems({tr("rule"), tr("pair of words")}); // In the order of GroundKind.
    addControls(rowOf({new QLabel(tr("Group by")), m_grouping, {nullptr, 1}}));
    connect(m_grouping, &QComboBox::currentIndexChanged, this, &GroundsTab::refresh);
}

AnalysisTab::Task GroundsTab::task() {
    const EvaluatedDataset& evaluated = *bench().evaluator.current();
    if (!evaluated.columns.contains("CoverP") || !evaluated.columns.at("CoverP")->hasVerdicts())
        return [](const Work&) {
            return Analysis{{tr("Cover has given no verdicts here yet. It needs pairs with graphs."), {}}};
        };

    return [dataset = evaluated.dataset, scope = evaluated.gold, scorer = bench().scores.scorer(),
            kind = static_cast<GroundKind>(m_grouping->currentIndex())](const Work& work) {
        constexpr std::size_t mostRows = 200;
        std::vector<Ground> grounds = groundsOfErrors(dataset, scope, *scorer, kind, work);
        Grid grid{
            grounds.size() > mostRows ? tr("The %1 commonest of %2 grounds of Cover's wrong verdicts")
                                            .arg(mostRows)
                                            .arg(grounds.size())
                                      : tr("What Cover's wrong verdicts rest on"),
            {kind == GroundKind::Rule ? tr("Rule") : tr("Premise → hypothesis"), tr("Wrong"), tr("Right")}};
        grounds.resize(std::min(grounds.size(), mostRows));
        for (const Ground& ground : grounds)
            grid.rows.push_back(
                {{ground.name}, Cell::number(ground.wrong.size(), 0), Cell::number(ground.right.size(), 0)});
        return Analysis{grid, [grounds = std::move(grounds)](int row, int column) {
                            const Ground& ground = grounds[row];
                            return column == 2
                                       ? OpenedList{tr("Cover is right: %1").arg(ground.name), ground.right}
                                       : OpenedList{tr("Cover is wrong: %1").arg(ground.name), ground.wrong};
                        }};
    };
}

} // namespace subsume
