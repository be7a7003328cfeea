#include "core/models/download.h"

#include "core/models/http/transfer.h"
#include "core/support/installation.h"
#include "core/support/messages.h"

#include <QCryptographicHash>

#include <numeric>

namespace subsume {
namespace {

/// Without any password that the address holds.
QString shownUrl(const QUrl& url) {
    return url.toDisplayString(QUrl::RemoveUserInfo);
}

auto* transferFunction() {
    return reinterpret_cast<decltype(&subsumeRunTransfer)>(moduleFunction("http", "subsumeRunTransfer"));
}

void httpGet(const QUrl& url, const Work& work, const std::function<void(const QByteArray&)>& receive) {
    if (url.scheme() != "https" && url.scheme() != "http")
        throw InputError(Tr::tr("is not an http or https address"), shownUrl(url));
    std::exception_ptr failure; // An exception must not cross Qt's event loop.
    Transfer transfer{url, work.stop, [&](const QByteArray& part) {
                          try {
                              receive(part);
                          } catch (...) {
                              failure = std::current_exception();
                          }
                          return !failure;
                      }};
    transferFunction()(transfer);
    work.throwIfStopped();
    if (failure)
        std::rethrow_exception(failure);
    if (constexpr int firstErrorStatus = 400; transfer.status >= firstErrorStatus)
        throw HttpError(transfer.status, url);
    if (!transfer.error.isEmpty())
        throw InputError(
            fill(Tr::tr("the download failed: %1. Check the connection and try again"), transfer.error),
            shownUrl(url));
}

class Checksum {
public:
    explicit Checksum(const RemoteFile& file)
        : m_expected(file.checksum),
          m_hash(isGitBlob() ? QCryptographicHash::Sha1 : QCryptographicHash::Sha256) {
        if (isGitBlob())
            m_hash.addData("blob " + QByteArray::number(file.bytes) + '\0');
    }

    void add(const QByteArray& part) { m_hash.addData(part); }
    [[nodiscard]] bool isRight() const { return m_hash.result().toHex() == m_expected; }

private:
    [[nodiscard]] bool isGitBlob() const {
        return m_expected.size() == 2 * QCryptographicHash::hashLength(QCryptographicHash::Sha1);
    }

    QByteArray m_expected;
    QCryptographicHash m_hash;
};

/// Writes the file from its local copy or from the server, and returns whether it is the right one.
bool saveFile(const RemoteFile& file, bool fromLocalCopy, const QString& path, const Work& work) {
    QDir().mkpath(QFileInfo(path).path());
    QFile saved(path);
    const auto unwritable = [&] {
        return InputError(fill(Tr::tr("cannot be written: %1"), saved.errorString()), path);
    };
    if (!saved.open(QIODevice::WriteOnly | QIODevice::Unbuffered))
        throw unwritable();
    Checksum checksum(file);
    const auto receive = [&](const QByteArray& part) {
        work.throwIfStopped();
        if (saved.pos() + part.size() > file.bytes)
            throw InputError(
                fill(Tr::tr("is longer than the %1 bytes expected, so it was not kept"), file.bytes),
                shownUrl(file.url));
        if (saved.write(part) != part.size())
            throw unwritable();
        checksum.add(part);
        work.report(saved.pos(), file.bytes);
    };
    if (!fromLocalCopy)
        httpGet(file.url, work, receive);
    else if (QFile copy(file.localCopy); copy.size() == file.bytes && copy.open(QIODevice::ReadOnly))
        for (QByteArray part; !(part = copy.read(1 << 20)).isEmpty();)
            receive(part);
    return checksum.isRight();
}

} // namespace

HttpError::HttpError(int status, const QUrl& url)
    : InputError(fill(Tr::tr("the server answered with HTTP status %1"), status), shownUrl(url)),
      m_status(status) {}

qint64 totalBytes(const std::vector<RemoteFile>& files) {
    return std::transform_reduce(files.begin(), files.end(), qint64{0}, std::plus(),
                                 [](const RemoteFile& file) { return file.bytes; });
}

QByteArray downloadBytes(const QUrl& url, const Work& work) {
    constexpr qsizetype mostMegabytes = 16;
    QByteArray body;
    httpGet(url, work, [&](const QByteArray& part) {
        body += part;
        if (body.size() > mostMegabytes << 20)
            throw InputError(fill(Tr::tr("is larger than the limit of %1 MB"), mostMegabytes), shownUrl(url));
    });
    return body;
}

void downloadFiles(const std::vector<RemoteFile>& files, const QDir& folder, const Work& work) {
    std::size_t finished = 0;
    Work oneFile = work;
    oneFile.progress = [&](std::size_t done, std::size_t) {
        work.report(finished + done, totalBytes(files));
    };
    for (const RemoteFile& file : files) {
        const QString path = folder.filePath(file.name);
        if (!(QFile::exists(file.localCopy) && saveFile(file, true, path, oneFile)) &&
            !saveFile(file, false, path, oneFile))
            throw InputError(Tr::tr("arrived with the wrong checksum, so it was not kept. Try again; if that "
                                    "fails too, the server's file has changed"),
                             shownUrl(file.url));
        finished += file.bytes;
    }
}

} // namespace subsume
