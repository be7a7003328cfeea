#pragma once

#include "core/models/runtime/model_files.h"

#include <functional>
#include <span>

namespace subsume {

/// What a model has computed before, kept on disk by model, task and text. Several threads and
/// programs may use it at once. If it cannot be used, that is logged once and everything is computed.
class ResultCache {
public:
    using Result = std::vector<float>;
    /// Gives the results for the texts at these places, in that order.
    using Compute = std::function<std::vector<Result>(std::span<const std::size_t> places)>;

    /// `task` must change whenever the same model and text would give another result.
    ResultCache(const ModelFiles& model, const QByteArray& task);
    /// For what is not in the model store. Each `owner` has a file of its own. A result that `isPassing`
    /// is computed again next time.
    ResultCache(const QString& owner, const QByteArray& fingerprint, const QByteArray& task,
                std::function<bool(const QByteArray&)> isPassing = {});

    /// One result for each text. Those not on disk are computed, each distinct text once, and kept.
    [[nodiscard]] std::vector<Result> resultsFor(std::span<const std::string> texts,
                                                 const Compute& compute) const;

    /// The same for results of any form. An empty one is computed again next time.
    [[nodiscard]] std::vector<QByteArray>
    bytesFor(std::span<const std::string> texts,
             const std::function<std::vector<QByteArray>(std::span<const std::size_t>)>& compute) const;

    /// One text for two sentences, which no other two give.
    static std::string pairText(std::string_view first, std::string_view second);
    static QString folder();
    /// Deletes all that is kept for the model in a folder.
    static void forget(const QString& modelFolder);

private:
    [[nodiscard]] bool isLasting(const QByteArray& result) const;

    QString m_file;
    QByteArray m_salt;
    std::function<bool(const QByteArray&)> m_isPassing;
};

/// Changes whenever one of these files does, or one in these folders. Paths that name nothing are passed
/// over. Folders too large to look through give another fingerprint every time.
QByteArray fingerprintOfFiles(const QStringList& paths);

} // namespace subsume
