#include "app/desktop/partial/agreement_tab.h"

#include "app/desktop/partial/label_combo.h"
#include "app/desktop/partial/matrix_panel.h"
#include "widgets/layouts.h"

#include <QLabel>
#include <QPushButton>

namespace subsume {

AgreementTab::AgreementTab(Workbench& bench, QWidget* parent)
    : QWidget(parent),
      m_first(new LabelCombo(bench, "firstPerson")),
      m_second(new LabelCombo(bench, "secondPerson", {}, 1)),
      m_matrix(new MatrixPanel(bench, "agreement")) {
    auto* differences = new QPushButton(tr("List the disagreements"));
    differences->setObjectName("disagreements");
    fillWith(this, {rowOf({m_first, new QLabel(tr("against")), m_second, differences, {nullptr, 1}}),
                    {m_matrix, 1}});
    layout()->setContentsMargins(4, 4, 4, 4);
    connect(differences, &QPushButton::clicked, m_matrix, &MatrixPanel::openDisagreements);
    for (const LabelCombo* combo : {m_first, m_second})
        connect(combo, &QComboBox::activated, this, &AgreementTab::refresh);
    connect(&bench.document, &Document::pairsChanged, this, &AgreementTab::refresh);
    connect(&bench.selection, &Selection::datasetChanged, this, &AgreementTab::refresh);
}

void AgreementTab::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void AgreementTab::refresh() {
    if (!isVisible())
        return;
    const std::optional<partial::LabelSet> first = m_first->chosen();
    const std::optional<partial::LabelSet> second = m_second->chosen();
    if (!first || !second || first->name == second->name) {
        m_matrix->showNothing(tr(
            "Agreement needs two people's labels. Type a name above, and label pairs with the keys 1 to 4."));
        return;
    }
    const partial::ClassMatrix matrix(first->classes, second->classes);
    m_matrix->showMatrix(matrix, matrix.agreementTable(first->name, second->name), first->name, second->name);
}

} // namespace subsume
