#pragma once

#include "core/corpus/label.h"
#include "core/models/tokenizer/model_json.h"

#include <QJsonObject>
#include <QStringList>

namespace subsume {

enum class ModelKind {
    Encoder,    ///< Gives a vector for each token: for BertSco and node vectors.
    Classifier, ///< Gives a probability for each class of a sentence pair: for NLI.
};

/// "encoder" or "classifier", as written in JSON.
QString modelKindKey(ModelKind kind);
QString modelKindName(ModelKind kind);
/// By the "architectures" of a config.json.
ModelKind modelKindOf(const QJsonObject& config);

/// What a model folder's small files say about it. Reading them loads nothing.
struct ModelFiles {
    /// Subsume's own file in the folder: the model's name, revision, licence, file sizes and class order.
    static constexpr QStringView manifestName = u"subsume.json";

    QString folder;
    QString name;
    QString revision = {};
    QString licence = {};
    ModelKind kind = ModelKind::Encoder;
    int layers = 0;
    int dimensions = 0;
    int mostTokens = 0;
    QStringList classNames = {};
    LabelOrder classOrder = {}; ///< As the user gave it, for classes that have no telling names.
    QString network = {};       ///< The path of the ONNX file.
    QStringList files = {};     ///< All that the model needs, relative to the folder.
    qint64 bytes = 0;
    /// Changes whenever one of the files does.
    QByteArray fingerprint = {};

    /// Throws an InputError that names the missing or damaged file and the remedy.
    static ModelFiles read(const QString& folder);

    [[nodiscard]] QString path(const QString& file) const { return folder + u'/' + file; }
    /// The name and revision, for the provenance of scores.
    [[nodiscard]] QString description() const;
};

/// The network among the files of a folder or hub repository; empty if there is none.
QString chooseNetworkFile(const QStringList& files, bool int8 = false);
/// Those of `files` that go with a network whatever is in it: the JSON files and itself.
QStringList filesForNetwork(const QString& network, const QStringList& files);
/// The weights that a network keeps apart. It and they are relative to `folder`.
QStringList weightsOfNetwork(const QString& network, const QString& folder);
/// By the "id2label" of a config.json.
QStringList classNamesOf(const QJsonObject& config);

} // namespace subsume
