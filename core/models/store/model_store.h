#pragma once

#include "core/models/store/hub.h"

// The models in the user's data folder. Only addModelFromHub uses the network, and only the two
// functions that add a model load one. Failures are InputErrors that give the remedy.
namespace subsume {

QString modelStoreFolder();

struct InstalledModel {
    QString name;
    std::optional<ModelFiles> files = {}; ///< Absent if the model is damaged.
    QString damage = {};
};

/// In the order of their names.
std::vector<InstalledModel> installedModels();
/// The names of the sound models of one kind.
QStringList installedModelNames(ModelKind kind);
bool isModelInstalled(const QString& name);

/// The catalogue's first model of the kind that is installed; else empty.
QString defaultModelName(ModelKind kind);
/// An installed model by name, or a model's folder by path. For an empty name it is the default
/// model, or else the first installed one of the kind.
ModelFiles findModel(const QString& nameOrFolder, ModelKind kind);

/// Each is tried out before it takes its place, and replaces a model of the same name, whose unchanged
/// files are not fetched again. A classifier that needs a `classOrder` and has none throws UnnamedClasses.
ModelFiles addModelFromHub(const HubModel& model, const Work& work = {}, const LabelOrder& classOrder = {});
ModelFiles addModelFromFolder(const QString& folder, const QString& name = {}, const Work& work = {},
                              const LabelOrder& classOrder = {});
/// Its cached results go with it.
void removeModel(const QString& name);

} // namespace subsume
