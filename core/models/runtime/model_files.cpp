#include "core/models/runtime/model_files.h"

#include "core/models/runtime/external_data.h"
#include "core/support/messages.h"

#include <QDateTime>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

#include <algorithm>

namespace subsume {
namespace {

int tokenLimit(const QJsonObject& config, const QJsonObject& tokenizerConfig) {
    constexpr int usual = 512;
    constexpr int mostSupported = 8192;
    // These count their positions from after the padding id, which leaves two unused.
    const bool skipsTwo = QStringList{"roberta", "xlm-roberta", "camembert", "mpnet", "longformer"}.contains(
        config["model_type"].toString());
    const double positions = config["max_position_embeddings"].toDouble(usual) - (skipsTwo ? 2 : 0);
    return static_cast<int>(std::clamp<double>(
        std::min(positions, tokenizerConfig["model_max_length"].toDouble(positions)), 8, mostSupported));
}

int firstNumberOf(const QJsonObject& config, const QStringList& keys) {
    const auto key = std::ranges::find_if(keys, [&](const QString& each) { return config.contains(each); });
    return key == keys.end() ? 0 : config[*key].toInt();
}

void checkRecordedSizes(const QDir& folder, const QJsonObject& sizes) {
    for (auto entry = sizes.begin(); entry != sizes.end(); ++entry) {
        const QFileInfo file(folder.filePath(entry.key()));
        if (!file.exists())
            throw damagedModel(Tr::tr("is missing"), file.filePath());
        if (file.size() != entry.value().toInteger())
            throw damagedModel(fill(Tr::tr("is cut short or changed: it has %1 bytes instead of %2"),
                                    file.size(), entry.value().toInteger()),
                               file.filePath());
    }
}

} // namespace

QString modelKindKey(ModelKind kind) {
    return kind == ModelKind::Encoder ? "encoder" : "classifier";
}

QString modelKindName(ModelKind kind) {
    return kind == ModelKind::Encoder ? Tr::tr("encoder") : Tr::tr("classifier");
}

ModelKind modelKindOf(const QJsonObject& config) {
    return config["architectures"][0].toString().endsWith("ForSequenceClassification") ? ModelKind::Classifier
                                                                                       : ModelKind::Encoder;
}

ModelFiles ModelFiles::read(const QString& folder) {
    const QDir directory(QDir(folder).absolutePath());
    if (!directory.exists())
        throw InputError(Tr::tr("is not a folder; a model is a folder with config.json, tokenizer.json and "
                                "model.onnx"),
                         folder);
    const auto optionalJson = [&](const QString& file) {
        return directory.exists(file) ? readModelJson(directory.filePath(file)) : QJsonObject();
    };
    const QJsonObject manifest = optionalJson(manifestName.toString());
    checkRecordedSizes(directory, manifest["sizes"].toObject());

    QStringList present = directory.entryList(QDir::Files);
    for (const QString& file : QDir(directory.filePath("onnx")).entryList(QDir::Files))
        present << "onnx/" + file;
    QString networkFile = chooseNetworkFile(present);
    if (networkFile.isEmpty())
        networkFile = chooseNetworkFile(present, true);
    for (const QString& needed : QStringList{"config.json", "tokenizer.json", networkFile})
        if (!present.contains(needed))
            throw InputError(Tr::tr("is missing. scripts/export-model makes a complete model folder from a "
                                    "checkpoint"),
                             directory.filePath(needed.isEmpty() ? "model.onnx" : needed));

    const QJsonObject config = readModelJson(directory.filePath("config.json"));
    ModelFiles model{directory.path(),
                     manifest["name"].toString(directory.dirName()),
                     manifest["revision"].toString(),
                     manifest["licence"].toString(),
                     modelKindOf(config),
                     firstNumberOf(config, {"num_hidden_layers", "n_layers", "encoder_layers"}),
                     firstNumberOf(config, {"hidden_size", "dim", "d_model"}),
                     tokenLimit(config, optionalJson("tokenizer_config.json"))};
    model.classNames = classNamesOf(config);
    model.classOrder =
        parseLabelOrder(manifest["class_order"].toString().toStdString()).value_or(LabelOrder());
    model.network = model.path(networkFile);
    model.files = filesForNetwork(networkFile, present) + weightsOfNetwork(networkFile, model.folder);
    // The number changes when the same files are read differently, so that no earlier result is used.
    model.fingerprint = "reader 2\n";
    for (const QString& name : std::as_const(model.files)) {
        const QFileInfo file(model.path(name));
        if (!file.isFile())
            throw damagedModel(Tr::tr("is missing"), file.filePath());
        model.bytes += file.size();
        model.fingerprint += fill(QStringLiteral("%1 %2 %3\n"), file.canonicalFilePath(), file.size(),
                                  file.lastModified().toMSecsSinceEpoch())
                                 .toUtf8();
    }
    return model;
}

QString ModelFiles::description() const {
    constexpr int shortRevision = 7;
    return revision.isEmpty() ? name : name + u'@' + revision.left(shortRevision);
}

QString chooseNetworkFile(const QStringList& files, bool int8) {
    const QStringList names =
        int8 ? QStringList{"model_quantized.onnx", "model_quint8_avx2.onnx", "model_int8.onnx"}
             : QStringList{"model.onnx"};
    for (const QString& name : names)
        for (const QString& path : {name, QString("onnx/" + name)})
            if (files.contains(path))
                return path;
    return {};
}

QStringList filesForNetwork(const QString& network, const QStringList& files) {
    QStringList needed{"config.json", "tokenizer.json", "tokenizer_config.json", network};
    needed.removeIf([&](const QString& file) { return !files.contains(file); });
    return needed;
}

QStringList weightsOfNetwork(const QString& network, const QString& folder) {
    QStringList files = externalDataFiles(folder + u'/' + network);
    for (QString& file : files)
        file.prepend(network.left(network.lastIndexOf(u'/') + 1));
    return files;
}

QStringList classNamesOf(const QJsonObject& config) {
    const QJsonObject classes = config["id2label"].toObject();
    // Transformers leaves its default out of the file.
    QStringList names = classes.isEmpty() ? QStringList{"LABEL_0", "LABEL_1"} : QStringList();
    for (int index = 0; index < classes.size(); ++index)
        names << classes[QString::number(index)].toString();
    return names;
}

} // namespace subsume
