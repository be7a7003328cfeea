#include "core/models/hub.h"

#include "core/support/messages.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QStandardPaths>

namespace subsume {
namespace {

QString environmentOr(const char* variable, const QString& usual) {
    return qEnvironmentVariableIsEmpty(variable) ? usual : qEnvironmentVariable(variable);
}

QUrl hubUrl(const QString& path) {
    QString endpoint = environmentOr("HF_ENDPOINT", "https://huggingface.co");
    while (endpoint.endsWith(u'/'))
        endpoint.chop(1);
    return {endpoint + u'/' + path};
}

/// Where the huggingface_hub package keeps a revision's files.
QString snapshotFolder(QString name, const QString& revision) {
    const QString home = environmentOr(
        "HF_HOME", QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/huggingface");
    return environmentOr("HF_HUB_CACHE", home + "/hub") + "/models--" + name.replace(u'/', "--") +
           "/snapshots/" + revision;
}

QJsonDocument askHub(const QString& name, const QString& question, const Work& work) {
    try {
        return QJsonDocument::fromJson(downloadBytes(hubUrl("api/models/" + name + question), work));
    } catch (const HttpError& error) {
        // The hub answers 401 for a name that does not exist, so as not to reveal private ones.
        if (!QList{401, 403, 404}.contains(error.status()))
            throw;
        throw InputError(fill(Tr::tr("the hub has no public model of this name (HTTP status %1). Check the "
                                     "spelling, or download it yourself and add its folder"),
                              error.status()),
                         name);
    }
}

} // namespace

bool isModelName(const QString& name) {
    static const QRegularExpression form(
        QRegularExpression::anchoredPattern(R"((\w[\w.-]{0,95}/)?\w[\w.-]{0,119})"));
    return form.match(name).hasMatch() && !name.contains("--") && !name.contains("..");
}

void requireModelName(const QString& name) {
    if (!isModelName(name))
        throw InputError(
            fill(Tr::tr("%1 is not a model name. A name is “model” or “owner/model”, in ASCII letters, "
                        "digits and single dots or hyphens"),
                 inQuotes(name.toStdString())));
}

QString storedNameOf(const QString& hubName, bool int8) {
    return int8 ? hubName + "-int8" : hubName;
}

HubModel lookUpOnHub(const QString& name, bool int8, const Work& work) {
    requireModelName(name);
    const QJsonDocument card = askHub(name, {}, work);
    HubModel model{storedNameOf(name, int8), card["sha"].toString(),
                   card["cardData"]["license"].toVariant().toStringList().join(", "),
                   modelKindOf(card["config"].toObject())};
    static const QRegularExpression commit(QRegularExpression::anchoredPattern("[0-9a-f]{40}"));
    if (!commit.match(model.revision).hasMatch())
        throw InputError(Tr::tr("the answer is not that of a model hub. Check HF_ENDPOINT and the proxy"),
                         hubUrl("api/models/" + name).toDisplayString(QUrl::RemoveUserInfo));

    QMap<QString, QJsonValue> listing;
    for (const auto entry : askHub(name, "/tree/" + model.revision + "?recursive=true", work).array())
        listing.insert(entry.toObject().value("path").toString(), entry);
    const QString network = chooseNetworkFile(listing.keys(), int8);
    if (network.isEmpty() || !listing.contains("tokenizer.json"))
        throw InputError(
            fill(Tr::tr("the hub lists no %1 for this model. Convert it with: scripts/export-model %2"),
                 network.isEmpty() ? Tr::tr("ONNX file") : QStringLiteral("tokenizer.json"),
                 int8 ? name + " --int8" : name),
            name);
    for (const QString& file : filesForNetwork(network, listing.keys())) {
        const QJsonValue entry = listing.value(file);
        model.files.push_back({file, hubUrl(name + "/resolve/" + model.revision + u'/' + file),
                               entry["size"].toInteger(),
                               entry["lfs"]["oid"].toString(entry["oid"].toString()).toLatin1(),
                               snapshotFolder(name, model.revision) + u'/' + file});
    }
    return model;
}

} // namespace subsume
