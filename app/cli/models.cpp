#include "app/cli/inputs.h"
#include "core/models/runtime/network.h"
#include "core/models/store/catalogue_entries.h"
#include "core/models/store/model_store.h"
#include "core/support/grid.h"
#include "core/support/messages.h"

#include <QJsonArray>

namespace subsume::cli {
namespace {

void listModels(Command& command) {
    QJsonArray json;
    Grid grid{Tr::tr("Models and data"),
              {Tr::tr("Name"), Tr::tr("State"), Tr::tr("Size"), Tr::tr("Licence"), Tr::tr("Purpose")}};
    for (const CatalogueEntry& item : catalogueEntries()) {
        QJsonObject row{{"name", item.name},
                        {"kind", item.kindKey},
                        {"installed", item.isInstalled()},
                        {"bytes", item.bytes},
                        {"licence", item.licence},
                        {"purpose", item.purpose},
                        {"path", item.isInstalled() ? QJsonValue(item.path) : QJsonValue()}};
        if (!item.damage.isEmpty()) {
            row["damage"] = item.damage;
            command.report({Severity::Warning, item.damage});
        }
        json << row;
        grid.rows.push_back(
            {{item.name}, {item.stateName()}, {item.shownSize()}, {item.shownLicence()}, {item.purpose}});
    }
    if (command.format() == "json")
        print(QJsonDocument(json));
    else
        print(writeGrid(grid, GridFormat::Text));
}

void announce(const CatalogueEntry& item) {
    printError(fill(Tr::tr("Downloading %1: %2, licence %3. %4."), item.name, item.shownSize(),
                    item.shownLicence(), item.purpose));
}

/// Returns where it was put.
QString addItem(Command& command, const QString& name) {
    const Work work = withProgress({}, name);
    if (const std::optional<DataDownload> data = findDataDownload(name)) {
        if (!data->isInstalled() || command.has("again")) {
            announce(CatalogueEntry::of(*data));
            data->download(work);
        }
        return data->mainFile();
    }
    const LabelOrder classOrder = labelOrderOption(command, "class-order");
    if (QFileInfo::exists(name) || !isModelName(name))
        return addModelFromFolder(name, command.value("name"), work, classOrder).folder;

    const QString stored = storedNameOf(name, command.has("int8"));
    for (const InstalledModel& model : installedModels())
        if (model.name == stored && model.files && !command.has("again") &&
            (classOrder.empty() || classOrder == model.files->classOrder))
            return model.files->folder;
    const HubModel model = lookUpOnHub(name, command.has("int8"), work);
    announce(CatalogueEntry::of(model));
    return addModelFromHub(model, work, classOrder).folder;
}

} // namespace

void runModels(Command& command) {
    command.addFlag("int8", Tr::tr("Add the hub's quantised network, as NAME-int8."));
    command.addFlag("again",
                    Tr::tr("Bring what is installed up to date, fetching only the files that differ."));
    command.addOption("name", "NAME", Tr::tr("What to call a model that is added from a folder."));
    command.addOption("class-order", "A,B,C",
                      Tr::tr("What a classifier's LABEL_0, LABEL_1 and LABEL_2 stand for."));
    command.parse(Tr::tr("Lists, adds and removes models and data. NAME is one from the list, a model on the "
                         "Hugging Face hub, or a model's folder. Adding prints the path."),
                  "list | add NAME... | remove NAME...", {"text", "json"});
    QStringList names = command.operands();
    const QString action = names.isEmpty() ? "list" : names.takeFirst();
    if (action == "list" ? !names.isEmpty() : names.isEmpty() || (action != "add" && action != "remove"))
        throw UsageError{Tr::tr("say list, add NAME or remove NAME")};
    if (command.has("name") && (action != "add" || names.size() != 1 || !QFileInfo(names.front()).isDir()))
        throw UsageError{Tr::tr("--name goes with adding one folder")};
    if (command.has("class-order") &&
        (action != "add" || names.size() != 1 || findDataDownload(names.front())))
        throw UsageError{Tr::tr("--class-order goes with adding one classifier")};
    if (action == "list")
        listModels(command);

    QJsonArray added;
    for (const QString& name : std::as_const(names)) {
        try {
            if (action == "remove")
                removeCatalogueEntry(name);
            else if (const QString path = addItem(command, name); command.format() == "json")
                added << QJsonObject{{"name", name}, {"path", path}};
            else
                print(path + u'\n');
        } catch (const InputError& error) {
            command.report(error.problem());
        }
    }
    if (action == "add" && command.format() == "json")
        print(QJsonDocument(added));
    if (!missingRuntime().isEmpty())
        command.report({Severity::Warning, missingRuntime()});
}

} // namespace subsume::cli
