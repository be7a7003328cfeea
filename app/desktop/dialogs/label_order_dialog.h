#pragma once

#include "app/desktop/dialogs/form_dialog.h"
#include "app/desktop/state/workbench.h"

namespace subsume {

/// Asks what the integer labels of the selected data set stand for.
void askForLabelOrder(Workbench& bench, QWidget* parent);

std::vector<LabelOrder> possibleOrders();
/// An empty order stands for the usual one.
QComboBox* addOrderField(FormDialog& dialog, const QString& label, const std::vector<LabelOrder>& orders);

} // namespace subsume
