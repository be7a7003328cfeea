#pragma once

#include "core/support/problem.h"
#include "core/support/work.h"

#include <QDir>
#include <QUrl>

namespace subsume {

/// The server answered, but with an error status.
class HttpError : public InputError {
public:
    HttpError(int status, const QUrl& url);
    [[nodiscard]] int status() const { return m_status; }

private:
    int m_status;
};

struct RemoteFile {
    QString name; ///< Its path in the folder that it is saved to.
    QUrl url;
    qint64 bytes;
    /// In hexadecimal: a SHA-256, or git's SHA-1 of a blob, which the hub gives for small files.
    QByteArray checksum;
    /// Where a copy may be already. It is used if its checksum is right.
    QString localCopy = {};
};

qint64 totalBytes(const std::vector<RemoteFile>& files);

// These block, follow redirects, use the system's proxies, and throw InputError or Cancelled.

/// A short answer, such as a listing.
QByteArray downloadBytes(const QUrl& url, const Work& work);
/// Saves and checks each file. Progress is in bytes.
void downloadFiles(const std::vector<RemoteFile>& files, const QDir& folder, const Work& work);

} // namespace subsume
