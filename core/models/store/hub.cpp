#include "core/models/store/hub.h"

#include "core/support/messages.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QStandardPaths>

#include <algorithm>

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

/// Where the huggingface_hub package keeps a model.
QString hubCacheFolder(QString name) {
    const QString home = environmentOr(
        "HF_HOME", QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/huggingface");
    return environmentOr("HF_HUB_CACHE", home + "/hub") + "/models--" + name.replace(u'/', "--");
}

RemoteFile hubFile(const QString& name, const QString& revision, const QJsonValue& entry) {
    const QString path = entry["path"].toString();
    const QString checksum = entry["lfs"]["oid"].toString(entry["oid"].toString());
    // A blob is named by its checksum, whichever revision brought it.
    return {path,
            hubUrl(name + "/resolve/" + revision + u'/' + QUrl::toPercentEncoding(path, "/")),
            entry["size"].toInteger(),
            checksum.toLatin1(),
            {hubCacheFolder(name) + "/snapshots/" + revision + u'/' + path,
             hubCacheFolder(name) + "/blobs/" + checksum}};
}

std::vector<QByteArray> askHub(const QString& name, const QString& question, const Work& work) {
    try {
        return downloadPages(hubUrl("api/models/" + name + question), work);
    } catch (const HttpError& error) {
        explainIfGated(error, name, false);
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

void explainIfGated(const HttpError& error, const QString& name, bool isListed) {
    if (error.headers().value("x-error-code") == "GatedRepo" || (isListed && error.status() == 401))
        throw InputError(
            fill(Tr::tr("this model is gated (HTTP status %1): the hub gives it only to those who have "
                        "logged in and accepted its terms. Do that, download it with “hf download”, "
                        "and add its folder"),
                 error.status()),
            name);
}

HubModel lookUpOnHub(const QString& name, bool int8, const Work& work) {
    requireModelName(name);
    const QJsonDocument card = QJsonDocument::fromJson(askHub(name, {}, work).front());
    HubModel model{storedNameOf(name, int8), card["sha"].toString(),
                   card["cardData"]["license"].toVariant().toStringList().join(", "),
                   modelKindOf(card["config"].toObject())};
    static const QRegularExpression commit(QRegularExpression::anchoredPattern("[0-9a-f]{40}"));
    if (!commit.match(model.revision).hasMatch())
        throw InputError(Tr::tr("the answer is not that of a model hub. Check HF_ENDPOINT and the proxy"),
                         hubUrl("api/models/" + name).toDisplayString(QUrl::RemoveUserInfo));

    QMap<QString, QJsonValue> listing;
    for (const QByteArray& page : askHub(name, "/tree/" + model.revision + "?recursive=true", work))
        for (const auto entry : QJsonDocument::fromJson(page).array())
            listing.insert(entry.toObject().value("path").toString(), entry);
    const QString network = chooseNetworkFile(listing.keys(), int8);
    const QStringList required{network, "tokenizer.json", "config.json"};
    if (const auto absent =
            std::ranges::find_if(required, [&](const QString& file) { return !listing.contains(file); });
        absent != required.end())
        throw InputError(
            fill(Tr::tr("the hub lists no %1 for this model. Convert it with: scripts/export-model %2"),
                 network.isEmpty() ? Tr::tr("ONNX file") : *absent, int8 ? name + " --int8" : name),
            name);
    const QStringList needed = filesForNetwork(network, listing.keys());
    for (const QString& file : needed)
        model.files.push_back(hubFile(name, model.revision, listing[file]));
    for (const auto& [file, entry] : listing.asKeyValueRange())
        if (!needed.contains(file))
            (file == network + "_data" || file == network + ".data" ? model.files : model.otherFiles)
                .push_back(hubFile(name, model.revision, entry));
    return model;
}

} // namespace subsume
