#include "app/desktop/evaluate/grounds_tab.h"

#include "widgets/layouts.h"

#include <QComboBox>
#include <QLabel>

namespace subsume {

GroundsTab::GroundsTab(const Sources& sources)
    : AnalysisTab(sources, "grounds", analyseGrounds), m_grouping(new QComboBox) {
    m_grouping->setObjectName("grouping");
    m_grouping->setAccessibleName(tr("Group by"));
    m_grouping->addItems({tr("rule"), tr("pair of words")}); // In the order of GroundKind.
    addControls(rowOf({new QLabel(tr("Group by")), m_grouping, {nullptr, 1}}));
    connect(m_grouping, &QComboBox::currentIndexChanged, this, &GroundsTab::refresh);
}

void GroundsTab::addChoices(Focus& focus) const {
    focus.grounds = static_cast<GroundKind>(m_grouping->currentIndex());
}

} // namespace subsume
