#include "core/models/store/model_store.h"

#include "core/models/runtime/classifier.h"
#include "core/models/store/catalogue.h"
#include "core/models/store/staged_folder.h"
#include "core/support/messages.h"
#include "core/support/output_file.h"
#include "core/support/random.h"

#include <QJsonDocument>
#include <QRegularExpression>
#include <QStandardPaths>

namespace subsume {
namespace {

QString storedFolderOf(QString name) {
    requireModelName(name);
    return modelStoreFolder() + u'/' + name.replace(u'/', "--");
}

/// For a folder such as "My model (2)".
QString modelNameLike(const QString& folderName) {
    const QString name = folderName.split(QRegularExpression(R"(\W+)"), Qt::SkipEmptyParts).join(u'-');
    return isModelName(name) ? name : "model-" + QString::number(stableHash(folderName.toStdString()), 36);
}

InputError notInstalled(const QString& name) {
    return InputError(
        fill(Tr::tr("the model %1 is not installed. Add it under Data > Models and data, or with: "
                    "subsume-cli models add %1"),
             name),
        storedFolderOf(name));
}

void tryOut(const ModelFiles& model, const Work& work) {
    if (missingRuntime().isEmpty())
        (void)Model(model).tokenizer(work);
    else
        (void)Tokenizer(model.path("tokenizer.json"), model.mostTokens);
}

/// Before any large file is fetched or copied.
void checkClasses(const QString& configFile, const LabelOrder& classOrder, const QString& shownAs) {
    const QJsonObject config = readModelJson(configFile);
    if (modelKindOf(config) == ModelKind::Classifier)
        (void)classLabels(classNamesOf(config), classOrder, shownAs);
    else if (!classOrder.empty())
        throw InputError(Tr::tr("describes an encoder, which has no classes to put in order"), shownAs);
}

std::vector<RemoteFile> unlistedWeights(const HubModel& model, const QDir& folder) {
    const auto network =
        std::ranges::find_if(model.files, [](const RemoteFile& file) { return file.name.endsWith(".onnx"); });
    std::vector<RemoteFile> files;
    for (const QString& name : weightsOfNetwork(network->name, folder.path()))
        if (const auto listed = std::ranges::find(model.otherFiles, name, &RemoteFile::name);
            listed != model.otherFiles.end())
            files.push_back(*listed);
    return files;
}

void fetchModel(HubModel model, const LabelOrder& classOrder, const QDir& folder, const Work& work) {
    for (std::vector<RemoteFile>* files : {&model.files, &model.otherFiles})
        for (RemoteFile& file : *files)
            file.localCopies.prepend(storedFolderOf(model.name) + u'/' + file.name);
    const RemoteFile& config = model.files.front();
    const qint64 total = totalBytes(model.files);
    downloadFiles({config}, folder, work.share(0, config.bytes, total));
    checkClasses(folder.filePath(config.name), classOrder, model.name + u'/' + config.name);
    downloadFiles({model.files.begin() + 1, model.files.end()}, folder,
                  work.share(config.bytes, total - config.bytes, total));
    downloadFiles(unlistedWeights(model, folder), folder, work);
}

void writeManifest(const ModelFiles& model, QJsonObject manifest) {
    QJsonObject sizes;
    for (const QString& file : model.files)
        if (!file.endsWith("config.json")) // Users may edit these.
            sizes[file] = QFileInfo(model.path(file)).size();
    manifest["sizes"] = sizes;
    writeFile(model.path(ModelFiles::manifestName.toString()),
              [&](QIODevice& file) { file.write(QJsonDocument(manifest).toJson()); });
}

/// `origin` is the name or folder that the user gave, by which errors name the files.
template <typename Source, typename Fill>
ModelFiles install(const Source& source, const QString& origin, const LabelOrder& classOrder,
                   const Work& work, Fill fillFolder) {
    const QString destination = storedFolderOf(source.name);
    StagedFolder staged(destination);
    try {
        fillFolder(staged.folder());
        const ModelFiles model = ModelFiles::read(staged.folder().path());
        tryOut(model, work);
        QStringList classes;
        for (const Label label : classOrder)
            classes << toQString(labelKey(label));
        writeManifest(model, {{"name", source.name},
                              {"revision", source.revision},
                              {"licence", source.licence},
                              {"class_order", classes.join(u',')}});
    } catch (const UnnamedClasses&) {
        throw;
    } catch (const InputError& error) {
        throw InputError(error.problem().message,
                         QString(error.problem().file).replace(staged.folder().path(), origin),
                         error.problem().line);
    }
    work.throwIfStopped();
    staged.commit();
    ResultCache::forget(destination);
    return ModelFiles::read(destination);
}

} // namespace

QString modelStoreFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/subsume/models";
}

std::vector<InstalledModel> installedModels() {
    std::vector<InstalledModel> models;
    for (const QFileInfo& folder :
         QDir(modelStoreFolder()).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        InstalledModel model{folder.fileName().replace("--", "/")};
        if (!isModelName(model.name))
            continue;
        try {
            model.files = ModelFiles::read(folder.filePath());
        } catch (const InputError& error) {
            model.damage = error.problem().toString();
        }
        models.push_back(std::move(model));
    }
    return models;
}

QStringList installedModelNames(ModelKind kind) {
    QStringList names;
    for (const InstalledModel& model : installedModels())
        if (model.files && model.files->kind == kind)
            names << model.name;
    return names;
}

bool isModelInstalled(const QString& name) {
    return isModelName(name) && QFileInfo(storedFolderOf(name)).isDir();
}

QString defaultModelName(ModelKind kind) {
    for (const SuggestedModel& model : suggestedModels())
        if (model.kind == kind && model.isForMetrics && isModelInstalled(model.name))
            return model.name;
    return {};
}

ModelFiles findModel(const QString& nameOrFolder, ModelKind kind) {
    QString name = nameOrFolder.isEmpty() ? defaultModelName(kind) : nameOrFolder;
    if (name.isEmpty())
        name = installedModelNames(kind).value(0, recommendedModel(kind).name);
    if (isModelName(name) && !isModelInstalled(name) && !QFileInfo::exists(name))
        throw notInstalled(name);
    ModelFiles model = ModelFiles::read(isModelInstalled(name) ? storedFolderOf(name) : name);
    if (model.kind != kind)
        throw InputError(
            fill(kind == ModelKind::Encoder
                     ? Tr::tr("describes a classifier, but an encoder is needed. Choose one such as %1")
                     : Tr::tr("describes an encoder, but a classifier is needed. Choose one such as %1"),
                 recommendedModel(kind).name),
            model.path("config.json"));
    return model;
}

ModelFiles addModelFromHub(const HubModel& model, const Work& work, const LabelOrder& classOrder) {
    return install(model, model.name, classOrder, work, [&](const QDir& folder) {
        try {
            fetchModel(model, classOrder, folder, work);
        } catch (const HttpError& error) {
            explainIfGated(error, model.name, true);
            throw;
        }
    });
}

ModelFiles addModelFromFolder(const QString& folder, const QString& name, const Work& work,
                              const LabelOrder& classOrder) {
    ModelFiles model = ModelFiles::read(folder);
    if (!classOrder.empty())
        model.classOrder = classOrder;
    checkClasses(model.path("config.json"), model.classOrder, model.path("config.json"));
    if (!name.isEmpty())
        model.name = name;
    else if (!isModelName(model.name))
        model.name = modelNameLike(model.name);
    return install(model, model.folder, model.classOrder, work, [&](const QDir& copy) {
        for (std::size_t copied = 0; const QString& file : std::as_const(model.files)) {
            work.throwIfStopped();
            copy.mkpath(QFileInfo(file).path());
            if (QFile original(model.path(file)); !original.copy(copy.filePath(file)))
                throw InputError(fill(Tr::tr("cannot be copied: %1"), original.errorString()),
                                 original.fileName());
            work.report(copied += QFileInfo(model.path(file)).size(), model.bytes);
        }
    });
}

void removeModel(const QString& name) {
    if (!isModelInstalled(name))
        throw InputError(fill(Tr::tr("nothing named %1 is installed"), inQuotes(name.toStdString())));
    removeFolder(storedFolderOf(name));
    ResultCache::forget(storedFolderOf(name));
}

} // namespace subsume
