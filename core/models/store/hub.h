#pragma once

#include "core/models/runtime/model_files.h"
#include "core/models/store/download.h"

namespace subsume {

/// What downloading a model from the Hugging Face hub would bring.
struct HubModel {
    QString name; ///< Its name in the store: the hub's, with "-int8" for the quantised network.
    QString revision;
    QString licence;
    ModelKind kind;
    /// Its config.json first. Only the network says where its weights are, so those go by their names.
    std::vector<RemoteFile> files = {};
    std::vector<RemoteFile> otherFiles = {};
};

/// Whether a name has the hub's form, "model" or "owner/model". Only such names become paths.
bool isModelName(const QString& name);
void requireModelName(const QString& name);
QString storedNameOf(const QString& hubName, bool int8);

/// Throws an InputError that explains the hub's refusal, if that is because the model is gated. Of a
/// model that `isListed`, nothing else is answered with 401.
void explainIfGated(const HttpError& error, const QString& name, bool isListed);

/// Asks the hub, or $HF_ENDPOINT, about a model. Files already under $HF_HOME are not fetched again.
/// Throws InputError if the model does not exist or has no ONNX file.
HubModel lookUpOnHub(const QString& name, bool int8 = false, const Work& work = {});

} // namespace subsume
