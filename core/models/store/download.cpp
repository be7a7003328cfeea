#include "core/models/store/download.h"

#include "core/support/messages.h"

#include <QCryptographicHash>
#include <QRegularExpression>

#include <algorithm>
#include <numeric>
#include <optional>

namespace subsume {
namespace {

QUrl nextPage(const HttpHeaders& headers) {
    static const QRegularExpression next(R"(<([^>]*)>[^<]*;\s*rel="?next\b)");
    return {next.match(QString::fromUtf8(headers.value("link"))).captured(1)};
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

/// Writes the file from a local copy, or with none from the server, and returns whether it is the right one.
bool saveFile(const RemoteFile& file, const QString& localCopy, const QString& path, const Work& work) {
    QDir().mkpath(QFileInfo(path).path());
    QFile saved(path);
    const auto unwritable = [&] {
        return InputError(fill(Tr::tr("cannot be written: %1"), saved.errorString()), path);
    };
    if (!saved.open(QIODevice::WriteOnly | QIODevice::Unbuffered))
        throw unwritable();
    std::optional<Checksum> checksum(std::in_place, file);
    const auto receive = [&](const QByteArray& part, qint64 position) {
        work.throwIfStopped();
        if (position < saved.pos()) {
            checksum.emplace(file);
            if (!saved.resize(0) || !saved.seek(0))
                throw unwritable();
        }
        if (saved.pos() + part.size() > file.bytes)
            throw InputError(
                fill(Tr::tr("is longer than the %1 bytes expected, so it was not kept"), file.bytes),
                shownUrl(file.url));
        if (saved.write(part) != part.size())
            throw unwritable();
        checksum->add(part);
        work.report(saved.pos(), file.bytes);
    };
    if (localCopy.isEmpty())
        httpGet(file.url, work, receive);
    else if (QFile copy(localCopy); copy.size() == file.bytes && copy.open(QIODevice::ReadOnly))
        for (QByteArray part; !(part = copy.read(1 << 20)).isEmpty();)
            receive(part, saved.pos());
    return checksum->isRight();
}

} // namespace

qint64 totalBytes(const std::vector<RemoteFile>& files) {
    return std::transform_reduce(files.begin(), files.end(), qint64{0}, std::plus(),
                                 [](const RemoteFile& file) { return file.bytes; });
}

std::vector<QByteArray> downloadPages(const QUrl& url, const Work& work) {
    constexpr qsizetype mostMegabytes = 16;
    constexpr std::size_t mostPages = 100;
    std::vector<QByteArray> pages;
    for (QUrl page = url; !page.isEmpty();) {
        if (pages.size() == mostPages)
            throw InputError(fill(Tr::tr("has more pages than the limit of %1"), mostPages), shownUrl(url));
        QByteArray& body = pages.emplace_back();
        const QUrl next = nextPage(httpGet(page, work, [&](const QByteArray& part, qint64 position) {
            body.truncate(position);
            body += part;
            if (body.size() > mostMegabytes << 20)
                throw InputError(fill(Tr::tr("is larger than the limit of %1 MB"), mostMegabytes),
                                 shownUrl(page));
        }));
        page = next.isEmpty() ? next : page.resolved(next);
    }
    return pages;
}

void downloadFiles(const std::vector<RemoteFile>& files, const QDir& folder, const Work& work) {
    std::size_t finished = 0;
    Work oneFile = work;
    oneFile.progress = [&](std::size_t done, std::size_t) {
        work.report(finished + done, totalBytes(files));
    };
    for (const RemoteFile& file : files) {
        const QString path = folder.filePath(file.name);
        const auto isSound = [&](const QString& copy) {
            return QFile::exists(copy) && saveFile(file, copy, path, oneFile);
        };
        if (std::ranges::none_of(file.localCopies, isSound) && !saveFile(file, {}, path, oneFile))
            throw InputError(Tr::tr("arrived with the wrong checksum, so it was not kept. Try again; if that "
                                    "fails too, the server's file has changed"),
                             shownUrl(file.url));
        finished += file.bytes;
    }
}

} // namespace subsume
