#include "core/support/input_file.h"

#include "core/support/limits.h"
#include "core/support/messages.h"
#include "core/support/problem.h"

#include <QFile>
#include <QFileInfo>
#include <QStringDecoder>
#include <QStringEncoder>
#include <QtEndian>

#include <zlib.h>

#include <algorithm>
#include <cerrno>
#include <utility>
#include <vector>

namespace subsume {
namespace {

constexpr std::size_t chunkBytes = 1 << 16;
constexpr std::size_t unmeasuredBytes = 32 << 20;

QString lineTooLong() {
    return fill(Tr::tr("this line is longer than the limit of %1 MB"), limits::lineBytes >> 20);
}

/// The size that a gzip file's last four bytes give for its last member, modulo 4 GiB.
std::size_t statedSize(const QString& path) {
    QFile file(path);
    const QByteArray last = file.open(QIODevice::ReadOnly) && file.seek(file.size() - 4) ? file.read(4) : "";
    return last.size() == 4 ? qFromLittleEndian<quint32>(last.data()) : 0;
}

/// Unpacks without keeping anything, and stops past the limit.
std::size_t countedSize(const QString& path, const Work& work) {
    InputFile file(path);
    std::vector<char> buffer(16 * chunkBytes);
    std::size_t size = 0;
    for (std::size_t added = 1; added > 0 && size <= limits::fileBytes; size += added) {
        work.throwIfStopped();
        added = file.read(buffer).size();
    }
    return size;
}

int lineAt(std::string_view text, std::size_t offset) {
    return 1 + static_cast<int>(std::ranges::count(text.substr(0, offset), '\n'));
}

/// Appends `piece` with "\r\n" and "\r" turned into "\n". A "\r\n" may straddle two pieces.
void appendWithPlainLineEnds(std::string& text, std::string_view piece, bool& afterReturn) {
    while (!piece.empty()) {
        if (afterReturn && piece.front() == '\n')
            piece.remove_prefix(1);
        const std::size_t end = piece.find('\r');
        text += piece.substr(0, end);
        afterReturn = end != std::string_view::npos;
        if (!afterReturn)
            return;
        text += '\n';
        piece.remove_prefix(end + 1);
    }
}

} // namespace

InputFile::InputFile(const QString& path)
    : m_path(path), m_size(QFileInfo(path).size()), m_file(gzopen(QFile::encodeName(path), "rb"), gzclose) {
    if (!m_file)
        throw InputError(fill(Tr::tr("cannot be opened: %1"), qt_error_string(errno)), path);
    if (QFileInfo(path).isDir())
        throw InputError(Tr::tr("is a folder, not a file"), path);
}

void InputFile::throwIfBroken() const {
    int code = Z_OK;
    gzerror(m_file.get(), &code);
    if (code == Z_ERRNO)
        throw InputError(fill(Tr::tr("cannot be read: %1"), qt_error_string(errno)), m_path);
    if (code != Z_OK)
        throw InputError(Tr::tr("the compressed data is damaged or cut short"), m_path);
}

std::span<char> InputFile::read(std::span<char> buffer) {
    const std::size_t count = gzfread(buffer.data(), 1, buffer.size(), m_file.get());
    throwIfBroken();
    return buffer.first(count);
}

bool InputFile::readUntil(char delimiter, std::string& text) {
    text.clear();
    gzFile file = m_file.get();
    for (int byte = 0; (byte = gzgetc(file)) >= 0;) {
        if (byte == delimiter)
            return true;
        if (byte == '\r' && delimiter == '\n') {
            if (const int next = gzgetc(file); next != '\n')
                gzungetc(next, file);
            return true;
        }
        if (text.size() == limits::lineBytes)
            throw InputError(lineTooLong(), m_path);
        text += static_cast<char>(byte);
    }
    throwIfBroken();
    return !text.empty();
}

bool InputFile::isPacked() const {
    return gzdirect(m_file.get()) == 0;
}

std::size_t InputFile::position() const {
    return std::max<z_off_t>(0, gzoffset(m_file.get()));
}

std::string readTextFile(const QString& path, const Work& work, const QString& encoding) {
    InputFile file(path);
    const InputError tooLarge(fill(Tr::tr("is larger than the limit of %1 GB"), limits::fileBytes >> 30),
                              path);
    if (file.size() > limits::fileBytes)
        throw InputError(tooLarge);

    constexpr std::size_t bestPacking = 1032;
    bool mayPassLimit = file.size() * bestPacking > limits::fileBytes && file.isPacked();
    if (mayPassLimit && statedSize(path) > limits::fileBytes && statedSize(path) <= file.size() * bestPacking)
        throw InputError(
            fill(Tr::tr("unpacks to more than the limit of %1 GB, or is cut short"), limits::fileBytes >> 30),
            path);

    std::vector<char> buffer(chunkBytes);
    std::span<char> bytes = file.read(buffer);
    const std::optional<QStringConverter::Encoding> marked = QStringConverter::encodingForData(bytes);
    QStringDecoder decode = marked || encoding.isEmpty()
                                ? QStringDecoder(marked.value_or(QStringConverter::Utf8))
                                : QStringDecoder(encoding.toLatin1().constData());
    if (!decode.isValid())
        throw WrongEncoding(fill(Tr::tr("the encoding %1 is not known"), inQuotes(encoding.toStdString())),
                            path);
    QStringEncoder encode(QStringConverter::Utf8);

    std::string text;
    text.reserve(file.size());
    std::size_t lineStart = 0;
    for (bool afterReturn = false; !bytes.empty(); bytes = file.read(buffer)) {
        work.throwIfStopped();
        const std::size_t start = text.size();
        const QString decoded = decode(QByteArrayView(bytes));
        const QByteArray utf8 = encode(decoded);
        appendWithPlainLineEnds(text, std::string_view(utf8.data(), utf8.size()), afterReturn);

        const std::string_view added = std::string_view(text).substr(start);
        if (decode.hasError() || added.find('\0') != std::string_view::npos)
            throw WrongEncoding(
                encoding.isEmpty()
                    ? Tr::tr("this is not UTF-8 text; save the file as UTF-8 text, such as “CSV UTF-8”")
                    : fill(Tr::tr("this is not text in the encoding %1"), encoding),
                path, lineAt(text, std::min(text.find("\ufffd", start), text.find('\0', start))));
        if (start + std::min(added.find('\n'), added.size()) - lineStart > limits::lineBytes)
            throw InputError(lineTooLong(), path, lineAt(text, lineStart));
        if (const std::size_t lastEnd = added.rfind('\n'); lastEnd != std::string_view::npos)
            lineStart = start + lastEnd + 1;
        if (text.size() > limits::fileBytes)
            throw InputError(tooLarge);
        // The stated size can be too low, so a large file is measured before more of it is kept.
        if (text.size() > unmeasuredBytes && std::exchange(mayPassLimit, false)) {
            const std::size_t size = countedSize(path, work);
            if (size > limits::fileBytes)
                throw InputError(tooLarge);
            text.reserve(size);
        }
        work.report(file.position(), file.size());
    }
    return text;
}

} // namespace subsume
