#pragma once

#include "core/models/runtime/model_files.h"
#include "core/models/store/download.h"

// What Subsume offers to download, described without asking any server.
namespace subsume {

struct SuggestedModel {
    QString name;
    ModelKind kind;
    qint64 roughBytes;
    QString licence;
    QString purpose;
    bool isForMetrics = true; ///< If not, it is never their default: they are for English.
};

/// The encoder for partial entailment.
inline constexpr auto multilingualEncoder = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2";

/// Within a kind, the preferred one comes first.
std::vector<SuggestedModel> suggestedModels();
SuggestedModel recommendedModel(ModelKind kind);
QString purposeOf(ModelKind kind);

/// Public files at a fixed revision.
struct DataDownload {
    QString name;
    QString licence;
    QString purpose;
    std::vector<RemoteFile> files; ///< The first is the one to open.
    bool isCorpus = true;

    [[nodiscard]] QString folder() const;
    [[nodiscard]] QString mainFile() const { return folder() + u'/' + files.front().name; }
    [[nodiscard]] bool isInstalled() const;
    /// All files arrive and match their SHA-256, or none is kept. Throws InputError or Cancelled.
    void download(const Work& work = {}) const;
};

/// "sick", "sick-dev", "sick-train" and "propbank". $SUBSUME_DATA_ENDPOINT names a mirror of their host.
std::vector<DataDownload> dataDownloads();
std::optional<DataDownload> findDataDownload(const QString& name);

} // namespace subsume
