#pragma once

#include <QDir>
#include <QLockFile>

namespace subsume {

/// A hidden folder that takes its place whole or not at all. What a killed program left behind is
/// cleared by the next one. Failures are InputErrors.
class StagedFolder {
public:
    explicit StagedFolder(const QString& destination);
    ~StagedFolder();
    Q_DISABLE_COPY_MOVE(StagedFolder)

    [[nodiscard]] QDir folder() const { return m_workplace + "/new"; }
    /// Replaces whatever is at the destination.
    void commit();

private:
    QString m_destination;
    QString m_workplace;
    QLockFile m_lock;
};

/// Removes a folder with all in it, or throws InputError.
void removeFolder(const QString& folder);

} // namespace subsume
