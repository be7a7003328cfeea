#pragma once

#include "core/support/problem.h"
#include "core/support/work.h"

#include <QString>

#include <memory>
#include <span>
#include <string>

struct gzFile_s;

namespace subsume {

/// The bytes of a file, gzipped or not. Every failure is an InputError that names the file.
class InputFile {
public:
    explicit InputFile(const QString& path);

    /// Fills `buffer`, or as much of it as the file has left, and returns that part.
    std::span<char> read(std::span<char> buffer);
    /// Reads up to the next `delimiter`, which is dropped. False at the end of the file.
    /// "\n" stands for a line end of any kind.
    bool readUntil(char delimiter, std::string& text);

    [[nodiscard]] bool isPacked() const;
    /// Bytes consumed and bytes in all, as stored on disk.
    [[nodiscard]] std::size_t position() const;
    [[nodiscard]] std::size_t size() const { return m_size; }

private:
    void throwIfBroken() const;

    QString m_path;
    std::size_t m_size;
    std::unique_ptr<gzFile_s, int (*)(gzFile_s*)> m_file;
};

class WrongEncoding : public InputError {
public:
    using InputError::InputError;
};

/// A text file as UTF-8 with "\n" line ends. Without a byte order mark it must be in `encoding`, or else
/// UTF-8.
std::string readTextFile(const QString& path, const Work& work = {}, const QString& encoding = {});

} // namespace subsume
