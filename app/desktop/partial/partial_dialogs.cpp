#include "app/desktop/partial/partial_dialogs.h"

#include "app/desktop/dialogs/form_dialog.h"
#include "app/desktop/state/workbench.h"
#include "core/models/store/model_store.h"
#include "core/partial/post_pairs.h"
#include "core/support/messages.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFileInfo>

namespace subsume {
namespace {

std::optional<partial::PairingOptions> askForPairing(const Table& posts, QWidget* parent) {
    partial::PairingOptions options;
    FormDialog dialog(Tr::tr("Make pairs from posts"), parent);
    dialog.addNote(
        Tr::tr("Retweets, repeats and very short posts are dropped. The rest are paired within each topic."));
    const auto addColumn = [&](const QString& label) {
        auto* combo = dialog.addField(label, new QComboBox);
        combo->addItem(Tr::tr("found by its name"), QString());
        for (const QString& name : posts.names)
            combo->addItem(name, name);
        return combo;
    };
    const QComboBox* text = addColumn(Tr::tr("Column of posts"));
    const QComboBox* topic = addColumn(Tr::tr("Column of topics"));
    const QDoubleSpinBox* words =
        dialog.addNumber(Tr::tr("Fewest words"), "fewestWords", options.fewestWords, {1, 1000}, 0);
    const QDoubleSpinBox* cosine =
        dialog.addNumber(Tr::tr("Keep a cosine above"), "cosine", options.cosine, {0, 1}, 2);
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    return partial::PairingOptions{text->currentData().toString(), topic->currentData().toString(),
                                   static_cast<int>(words->value()), cosine->value()};
}

} // namespace

void askForPartialSources(Document& document, QWidget* parent) {
    partial::Settings settings = document.project().partialSettings;
    FormDialog dialog(Tr::tr("Wordnets and vectors"), parent);
    auto* wordNet = new QComboBox;
    wordNet->addItem(Tr::tr("English only"), QString());
    dialog.addFileChoice(Tr::tr("Wordnet"), wordNet, settings.sources.wordNets.value(0));
    dialog.addNote(
        Tr::tr("A .tab file of the Open Multilingual Wordnet, or IndoWordNet's synsets/all.bengali."));
    auto* vectors = new QComboBox;
    const QString usual = partial::chosenVectors({});
    vectors->addItem(usual == "none" ? Tr::tr("default (no model is installed)")
                                     : fill(Tr::tr("default (%1)"), usual),
                     QString());
    vectors->addItem(Tr::tr("none"), "none");
    for (const QString& name : installedModelNames(ModelKind::Encoder))
        vectors->addItem(name, name);
    dialog.addFileChoice(Tr::tr("Word vectors"), vectors, settings.sources.vectors);
    dialog.addNote(Tr::tr("Models are installed under Data > Models and data."));
    if (dialog.exec() != QDialog::Accepted)
        return;
    settings.sources = {QStringList(wordNet->currentData().toString()), vectors->currentData().toString()};
    settings.sources.wordNets.removeAll(QString());
    document.setPartialSettings(settings);
}

void askToPairPosts(Workbench& bench, const QString& path, QWidget* parent) {
    const QString activity = fill(Tr::tr("Reading %1"), QFileInfo(path).fileName());
    bench.jobs.start(
        Jobs::Kind::Opening, "posts", activity,
        [path](const Work& work) { return readTable(path, {}, work); },
        [&bench, activity, parent](Table posts) {
            const std::optional<partial::PairingOptions> options = askForPairing(posts, parent);
            if (!options)
                return;
            bench.jobs.start(
                Jobs::Kind::Opening, "posts", activity,
                [posts = std::move(posts), options](const Work& work) {
                    Problems problems;
                    Dataset dataset = Dataset::of(partial::pairPosts(posts, *options, problems, work));
                    return std::pair(std::move(dataset), problems);
                },
                [&bench](const std::pair<Dataset, Problems>& paired) {
                    bench.document.markAsWork();
                    bench.addDataset(paired.first);
                    bench.notices.inform(paired.second, paired.first.key);
                });
        });
}

} // namespace subsume
