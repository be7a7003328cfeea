#pragma once

#include "core/models/store/http_get.h"

#include <QDir>

namespace subsume {

struct RemoteFile {
    QString name; ///< Its path in the folder that it is saved to.
    QUrl url;
    qint64 bytes;
    /// In hexadecimal: a SHA-256, or git's SHA-1 of a blob, which the hub gives for small files.
    QByteArray checksum;
    /// Where a copy may be already. One is used if its checksum is right.
    QStringList localCopies = {};
};

qint64 totalBytes(const std::vector<RemoteFile>& files);

// These block, and throw InputError or Cancelled.

/// A short answer, such as a listing, and each further page that a `Link` header leads to.
std::vector<QByteArray> downloadPages(const QUrl& url, const Work& work);
/// Saves and checks each file. Progress is in bytes.
void downloadFiles(const std::vector<RemoteFile>& files, const QDir& folder, const Work& work);

} // namespace subsume
