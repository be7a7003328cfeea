#include "app/desktop/evaluate/slices_tab.h"

#include "widgets/layouts.h"

#include <QComboBox>
#include <QLabel>

namespace subsume {

SlicesTab::SlicesTab(const Sources& sources)
    : AnalysisTab(sources, "slices", analyseSlices), m_slicing(new QComboBox) {
    m_slicing->setObjectName("slicing");
    m_slicing->setAccessibleName(tr("Slice by"));
    m_slicing->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_slicing->setMaximumWidth(300);
    addControls(rowOf({new QLabel(tr("Slice by")), m_slicing, {nullptr, 1}}));
    connect(m_slicing, &QComboBox::currentIndexChanged, this, &SlicesTab::refresh);
    connect(&selection(), &Selection::datasetChanged, this, &SlicesTab::listSlicings);
    listSlicings();
}

void SlicesTab::listSlicings() {
    const QSignalBlocker quiet(m_slicing);
    m_slicing->clear();
    m_slicing->addItems({tr("construction and length"), tr("tag")});
    for (const ExtraColumn& column : selection().dataset().corpus->columns)
        m_slicing->addItem(column.name, column.name);
}

void SlicesTab::setOtherColumns(const QStringList& names) {
    m_otherColumns = names;
    refresh();
}

void SlicesTab::addChoices(Focus& focus) const {
    focus.others = m_otherColumns;
    focus.slicesByTag = isByTag();
    focus.slicedColumn = m_slicing->currentData().toString();
    focus.constructions = m_constructions;
}

bool SlicesTab::isByTag() const {
    return m_slicing->currentIndex() == 1;
}

QString SlicesTab::adviceIfEmpty() const {
    return isByTag() ? tr("No pair has a tag yet. Select pairs in the list and press Ctrl+T.") : QString();
}

} // namespace subsume
