#pragma once

#include "app/desktop/dialogs/form_dialog.h"
#include "app/desktop/state/document.h"
#include "app/desktop/state/selection.h"
#include "core/import/label_column.h"

namespace subsume {

/// Asks what the integer labels of the selected data set stand for.
void askForLabelOrder(Document& document, const Selection& selection, QWidget* parent);

QComboBox* addOrderField(FormDialog& dialog, const QString& label, const std::vector<LabelOrder>& orders);

} // namespace subsume
