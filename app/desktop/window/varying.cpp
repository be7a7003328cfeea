#include "app/desktop/window/varying.h"

#include "app/desktop/dialogs/form_dialog.h"
#include "core/support/messages.h"
#include "core/variation/variations.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>

namespace subsume {
namespace {

QString freeName(const Project& project, const QString& wanted) {
    QString name = wanted;
    for (int number = 2; std::ranges::count(project.datasets, name, &Dataset::name) > 0; ++number)
        name = wanted + u' ' + QString::number(number);
    return name;
}

void startVarying(Workbench& bench, const Dataset& dataset, const PairList& indices,
                  const variation::Choices& choices) {
    std::vector<Pair> pairs;
    for (const int index : applyFilter({}, dataset, {}, indices))
        pairs.push_back(dataset.pair(index));
    bench.jobs.start(
        Jobs::Kind::Opening, "vary", Tr::tr("Making variations"),
        [pairs = std::move(pairs), text = dataset.corpus->store, choices, scorer = bench.scores.scorer(),
         name = freeName(bench.document.project(), fill(Tr::tr("%1, varied"), dataset.name()))](
            const Work& work) { return variation::vary(pairs, name, choices, *scorer, work); },
        [&bench](variation::Variations made) {
            const Problem summary{Severity::Note, made.summary()};
            if (made.corpus.pairs.empty()) {
                bench.notices.report({summary});
                return;
            }
            bench.addDataset(Dataset::of(std::move(made.corpus)));
            bench.document.markAsWork();
            if (made.misjudged > 0)
                bench.notices.report({summary});
            else
                emit bench.notices.remarked(summary.message);
        });
}

} // namespace

void askToVary(Workbench& bench, const PairList& chosen, QWidget* parent) {
    const Dataset dataset = bench.selection.dataset();
    const PairList listed = bench.listing.pairs();
    FormDialog dialog(Tr::tr("Make variations"), parent);
    dialog.setMinimumWidth(460);
    dialog.addNote(
        Tr::tr("One side of a pair is edited at a time. The variations whose label Cover proves, or has a "
               "counter-model for, become a new data set."));
    auto* which = dialog.addField(Tr::tr("&Pairs"), new QComboBox);
    which->setObjectName("which");
    which->addItems({fill(Tr::tr("those listed (%1)"), listed.size()),
                     fill(Tr::tr("those selected (%1)"), chosen.size())});
    which->setCurrentIndex(chosen.size() > 1 ? 1 : 0);
    std::vector<QCheckBox*> boxes;
    for (const char* key : variation::editKeys) {
        auto* box = new QCheckBox(editName(static_cast<variation::EditKind>(boxes.size())));
        box->setObjectName(key);
        box->setChecked(true);
        dialog.addField(boxes.empty() ? Tr::tr("Edits") : QString(), box);
        boxes.push_back(box);
    }
    variation::Choices choices;
    const QDoubleSpinBox* perPair =
        dialog.addNumber(Tr::tr("Edits to &try on a pair"), "perPair", choices.perPair,
                         {1, variation::Choices::mostPerPair}, 0);
    dialog.setCheck([&] {
        return std::ranges::any_of(boxes, &QCheckBox::isChecked)
                   ? QString()
                   : Tr::tr("Choose at least one kind of edit.");
    });
    if (dialog.exec() != QDialog::Accepted)
        return;
    for (std::size_t kind = 0; kind < boxes.size(); ++kind)
        if (boxes[kind]->isChecked())
            choices.kinds.insert(static_cast<variation::EditKind>(kind));
    choices.perPair = static_cast<int>(perPair->value());
    startVarying(bench, dataset, which->currentIndex() == 0 ? listed : chosen, choices);
}

} // namespace subsume
