#include "app/desktop/evaluate/profile_tab.h"

#include "core/evaluation/profile.h"
#include "widgets/layouts.h"
#include "widgets/theme.h"

#include <QComboBox>
#include <QLabel>

namespace subsume {

ProfileTab::ProfileTab(const Sources& sources, const Document& document)
    : AnalysisTab(sources, "profile", nullptr), m_rows(new QComboBox) {
    m_rows->setObjectName("profileRows");
    m_rows->setAccessibleName(tr("A row for each"));
    m_rows->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_rows->setMaximumWidth(300);
    addControls(rowOf({new QLabel(tr("A row for each")), m_rows, {nullptr, 1}}));
    layout()->addWidget(theme::plainLabel(
        tr("The columns are the metrics and models ticked under Figures. Click a cell to list its pairs.")));
    connect(m_rows, &QComboBox::currentIndexChanged, this, &ProfileTab::refresh);
    connect(&sources.scores, &Scoreboard::columnsChanged, this,
            [this, &document] { listRows(document.project()); });
    listRows(document.project());
}

void ProfileTab::listRows(const Project& project) {
    const QSignalBlocker quiet(m_rows);
    const QVariant chosen = m_rows->currentData();
    m_rows->clear();
    m_rows->addItem(tr("data set"), QString());
    for (const Dataset& dataset : project.datasets)
        for (const ExtraColumn& column : dataset.corpus->columns)
            if (m_rows->findData(column.name) < 0)
                m_rows->addItem(column.name, column.name);
    m_rows->setCurrentIndex(std::max(0, m_rows->findData(chosen)));
}

void ProfileTab::setOtherColumns(const QStringList& names) {
    m_otherColumns = names;
    refresh();
}

void ProfileTab::addChoices(Focus& focus) const {
    focus.others = m_otherColumns;
    focus.profiledColumn = m_rows->currentData().toString();
}

std::function<Analysis(const Work&)> ProfileTab::task(const Focus& focus) const {
    return std::bind_front(analyseProfile, sources().evaluator.request(), sources().evaluator.report(),
                           focus);
}

} // namespace subsume
