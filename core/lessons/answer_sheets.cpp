#include "core/lessons/answer_sheets.h"

#include "core/support/messages.h"

#include <QDir>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QStringDecoder>

#include <algorithm>

namespace subsume::lessons {
namespace {

/// One line with no character that a terminal would obey, or that would turn the text round.
QString harmlessLine(QString text) {
    static const QRegularExpression controls(R"([\p{Cc}\x{202a}-\x{202e}\x{2066}-\x{2069}])");
    return text.replace(controls, " ").simplified();
}

void listFiles(const QDir& folder, int depth, QFileInfoList& files) {
    for (const QFileInfo& entry :
         folder.entryInfoList(QDir::AllEntries | QDir::System | QDir::NoDotAndDotDot, QDir::Name)) {
        if (entry.isDir() && !entry.isSymLink() && depth > 0)
            listFiles(QDir(entry.filePath()), depth - 1, files);
        else if (entry.suffix() != "lesson")
            files << entry;
        if (std::cmp_greater(files.size(), AnswerFolder::mostFiles))
            throw InputError(
                fill(Tr::tr("a folder of answers may have %1 files at most"), AnswerFolder::mostFiles),
                folder.path());
    }
}

/// Not through a link, a pipe or gzip, any of which could lead to more than the file holds.
QByteArray bytesOfSheet(const QFileInfo& entry, const QString& name) {
    QFile file(entry.filePath());
    if (!entry.isFile() || entry.isSymLink())
        throw InputError(Tr::tr("this is no answer file"), name);
    if (entry.size() > AnswerSheet::mostBytes)
        throw InputError(fill(Tr::tr("an answer file may have %1 kB at most"), AnswerSheet::mostBytes / 1000),
                         name);
    if (!file.open(QIODevice::ReadOnly))
        throw InputError(file.errorString(), name);
    return file.read(AnswerSheet::mostBytes);
}

} // namespace

AnswerSheet AnswerSheet::parse(const QByteArray& bytes, const QString& file) {
    QStringDecoder decode(QStringDecoder::encodingForData(bytes).value_or(QStringDecoder::Utf8));
    const QString text = decode(bytes);
    QJsonParseError error;
    const QJsonObject json = QJsonDocument::fromJson(text.toUtf8(), &error).object();
    if (json["format"] != "subsume-answers" || !json["answers"].isObject() || decode.hasError())
        throw InputError(
            text.contains("\"subsume-answers\"") && text.trimmed().startsWith(u'{')
                ? Tr::tr("this answer file is damaged; it must be handed in as the page saved it")
                : Tr::tr("this is no answer file"),
            file);
    if (json["version"].toDouble() > formatVersion)
        throw InputError(Tr::tr("this file was saved by a newer version of Subsume"), file);
    constexpr qsizetype longestName = 100;
    AnswerSheet sheet{file, harmlessLine(json["student"].toString()).left(longestName),
                      harmlessLine(json["lesson"].toString()), json["answers"].toObject(),
                      json["mode"] == "practice"};
    if (sheet.student.isEmpty())
        throw InputError(Tr::tr("this answer file has no student's name"), file);
    return sheet;
}

AnswerFolder AnswerFolder::read(const QString& folder, const Work& work) {
    const QDir root(folder);
    if (!root.exists() || !root.isReadable())
        throw InputError(Tr::tr("there is no such folder, or it cannot be read"), folder);
    QFileInfoList files;
    listFiles(root, 2, files);
    // Of "Ann.json" and "Ann (1).json", the second is the copy.
    std::ranges::stable_sort(files, {}, [](const QFileInfo& file) { return file.filePath().size(); });
    AnswerFolder read;
    QMultiHash<QString, std::size_t> byStudent;
    for (const QFileInfo& file : std::as_const(files)) {
        work.throwIfStopped();
        try {
            const QString name = harmlessLine(root.relativeFilePath(file.filePath()));
            AnswerSheet sheet = AnswerSheet::parse(bytesOfSheet(file, name), name);
            const QList<std::size_t> earlier = byStudent.values(sheet.student.toCaseFolded());
            const auto same = std::ranges::find_if(
                earlier, [&](std::size_t other) { return read.sheets[other].answers == sheet.answers; });
            if (same != earlier.end()) {
                read.problems.push_back(
                    {Severity::Warning,
                     fill(Tr::tr("this repeats %1, and is left out"), read.sheets[*same].file), name});
                continue;
            }
            byStudent.insert(sheet.student.toCaseFolded(), read.sheets.size());
            read.sheets.push_back(std::move(sheet));
        } catch (const InputError& error) {
            read.problems.push_back(error.problem());
        }
    }
    std::ranges::stable_sort(read.sheets, {},
                             [](const AnswerSheet& sheet) { return sheet.student.toCaseFolded(); });
    return read;
}

} // namespace subsume::lessons
