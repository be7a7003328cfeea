#include "app/desktop/dialogs/label_order_dialog.h"

#include "core/support/messages.h"

#include <QComboBox>

namespace subsume {

QComboBox* addOrderField(FormDialog& dialog, const QString& label, const std::vector<LabelOrder>& orders) {
    auto* combo = dialog.addField(label, new QComboBox);
    combo->setObjectName("order");
    for (const LabelOrder& order : orders)
        combo->addItem(describeLabelOrder(order));
    return combo;
}

void askForLabelOrder(Document& document, const Selection& selection, QWidget* parent) {
    // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): jobs replace it while the dialog is open.
    const Dataset dataset = selection.dataset();
    const LabelOrder& before = dataset.corpus->integerLabels;
    std::vector<LabelOrder> orders = possibleOrders();
    const bool usesTwo = before.size() > 2 && std::ranges::count(dataset.corpus->pairs,
                                                                 std::optional(before[2]), &Pair::label) > 0;
    std::erase_if(orders, [&](const LabelOrder& order) { return usesTwo && order.size() < 3; });
    FormDialog dialog(Tr::tr("Integer labels"), parent);
    QComboBox* order = addOrderField(dialog, Tr::tr("They &stand for"), orders);
    order->setCurrentText(describeLabelOrder(before));
    if (dialog.exec() == QDialog::Accepted && orders[order->currentIndex()] != before)
        document.changeDataset(Tr::tr("Change label order"), dataset.key, [&](Dataset& changed) {
            changed.reorderLabels(orders[order->currentIndex()]);
        });
}

} // namespace subsume
