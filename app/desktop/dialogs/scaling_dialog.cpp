#include "app/desktop/dialogs/scaling_dialog.h"

#include "app/desktop/dialogs/form_dialog.h"
#include "core/support/messages.h"

#include <QComboBox>

namespace subsume {

void offerScaling(Document& document, const Selection& selection, const QString& name, QWidget* parent) {
    // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): jobs replace it while the dialog is open.
    const Dataset dataset = selection.dataset();
    const ImportedColumn* import = dataset.findImport(name);
    if (import == nullptr || import->scaling != Scaling::None || !leavesUnitRange(import->current(dataset)))
        return;
    FormDialog dialog(Tr::tr("Scale the scores"), parent);
    dialog.addNote(fill(Tr::tr("%1 has scores outside 0 to 1, so it would outweigh the other part of a "
                               "hybrid. Scaling does not change its own AUC."),
                        name));
    auto* scaling = dialog.addField(Tr::tr("&Scale them"), new QComboBox);
    scaling->setObjectName("scaling");
    for (const Scaling choice : allScalings)
        scaling->addItem(describeScaling(choice));
    scaling->setCurrentIndex(static_cast<int>(Scaling::MinMax));
    if (dialog.exec() != QDialog::Accepted || scaling->currentIndex() == 0)
        return;
    auto rescaled = std::make_shared<ImportedColumn>(*import);
    rescaled->scaling = allScalings.at(scaling->currentIndex());
    document.changeDataset(Tr::tr("Scale scores"), dataset.key,
                           [&](Dataset& changed) { changed.setImport(rescaled); });
}

} // namespace subsume
