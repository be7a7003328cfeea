#include "app/desktop/partial/agreement_tab.h"

#include "app/desktop/partial/label_combo.h"
#include "app/desktop/partial/matrix_panel.h"
#include "widgets/layouts.h"

#include <QLabel>
#include <QPushButton>

namespace subsume {

AgreementTab::AgreementTab(const Document& document, const Selection& selection, Listing& listing,
                           QWidget* parent)
    : QWidget(parent),
      m_first(new LabelCombo(document, selection, "firstPerson")),
      m_second(new LabelCombo(document, selection, "secondPerson", {}, 1)),
      m_matrix(new MatrixPanel(listing, "agreement")) {
    auto* differences = new QPushButton(tr("List the disagreements"));
    differences->setObjectName("disagreements");
    fillWith(this, {rowOf({m_first, new QLabel(tr("against")), m_second, differences, {nullptr, 1}}),
                    {m_matrix, 1}});
    layout()->setContentsMargins(4, 4, 4, 4);
    connect(differences, &QPushButton::clicked, m_matrix, &MatrixPanel::openDisagreements);
    for (const LabelCombo* combo : {m_first, m_second})
        connect(combo, &QComboBox::activated, this, &AgreementTab::refresh);
    connect(&document, &Document::pairsChanged, this, &AgreementTab::refresh);
    connect(&selection, &Selection::datasetChanged, this, &AgreementTab::refresh);
}

void AgreementTab::offerExports(Exports& exports) const {
    exports.addTable(tr("Agreement"), m_matrix->table(), Exports::Upkeep::WhileShown);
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
