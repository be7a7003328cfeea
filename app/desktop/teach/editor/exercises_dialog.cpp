#include "app/desktop/teach/editor/exercises_dialog.h"

#include "app/desktop/dialogs/form_dialog.h"
#include "core/support/messages.h"
#include "core/variation/edit.h"

#include <QListWidget>

namespace subsume {

std::vector<lessons::DraftStep> askForExercises(const Corpus& variations, QWidget* parent) {
    FormDialog dialog(Tr::tr("Variations as exercises"), parent);
    dialog.addNote(Tr::tr(
        "Tick those to add after this step. Cover has proved each answer, or has a counter-model for it."));
    auto* list = new QListWidget;
    list->setObjectName("variations");
    list->setWordWrap(true);
    list->setAlternatingRowColors(true);
    list->setSpacing(2);
    list->setMinimumSize(620, 380);
    dialog.form().addRow(list);
    std::vector<lessons::DraftStep> offered;
    for (const Pair& pair : variations.pairs) {
        const auto* key =
            std::ranges::find(variation::editKeys, variations.findColumn("edit")->at(offered.size()));
        const lessons::Step step{
            .title = editName(static_cast<variation::EditKind>(key - variation::editKeys.begin())),
            .sentences = {std::string(pair.premise.sentence), std::string(pair.hypothesis.sentence)},
            .answer = pair.label};
        offered.push_back(step.draft());
        auto* item = new QListWidgetItem(toQString(pair.premise.sentence).simplified() + "  →  " +
                                             toQString(pair.hypothesis.sentence) + u'\n' +
                                             labelName(pair.label) + " · " + step.title,
                                         list);
        item->setCheckState(Qt::Unchecked);
    }
    std::vector<lessons::DraftStep> chosen;
    if (dialog.exec() == QDialog::Accepted)
        for (int row = 0; row < list->count(); ++row)
            if (list->item(row)->checkState() == Qt::Checked)
                chosen.push_back(offered[row]);
    return chosen;
}

} // namespace subsume
