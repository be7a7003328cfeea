#include "app/desktop/dialogs/tag_dialog.h"

#include "app/desktop/dialogs/form_dialog.h"
#include "app/desktop/state/pair_editor.h"
#include "core/support/messages.h"

#include <QComboBox>
#include <QLineEdit>

namespace subsume {

void askForTag(const Document& document, PairEditor& editor, const PairList& pairs, bool on,
               QWidget* parent) {
    FormDialog dialog(
        fill(on ? Tr::tr("Tag the selected pairs (%1)") : Tr::tr("Untag the selected pairs (%1)"),
             pairs.size()),
        parent);
    auto* tag = dialog.addField(Tr::tr("&Tag"), new QComboBox);
    tag->setObjectName("tag");
    tag->setEditable(true);
    tag->addItems(allTags(document.project()));
    // The last tag is offered again, so that Ctrl+T and Enter repeat it.
    tag->setCurrentText(parent->property("lastTag").toString());
    tag->lineEdit()->selectAll();
    if (dialog.exec() != QDialog::Accepted)
        return;
    parent->setProperty("lastTag", tag->currentText());
    editor.setTag(pairs, tag->currentText(), on);
}

} // namespace subsume
