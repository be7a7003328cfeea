#include "core/lessons/overrides.h"

#include "core/support/input_file.h"
#include "core/support/messages.h"
#include "core/support/output_file.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QStandardPaths>

namespace subsume::lessons {
namespace {

QString overrideKey(const QString& question, const QString& student, const QString& answer) {
    return question + u'\t' + student.toCaseFolded() + u'\t' + answer;
}

} // namespace

QString Overrides::path() {
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/teach/marks.json";
}

Overrides Overrides::load() {
    Overrides overrides;
    if (!QFile::exists(path()))
        return overrides;
    const QJsonDocument json = QJsonDocument::fromJson(QByteArray::fromStdString(readTextFile(path())));
    if (json["version"].toInt() > formatVersion)
        throw InputError(Tr::tr("this file was saved by a newer version of Subsume"), path());
    if (!json["marks"].isObject())
        throw InputError(
            Tr::tr("your own marks cannot be read. Mend this file, or move it away to begin afresh"), path());
    overrides.m_marks = json["marks"].toObject();
    return overrides;
}

void Overrides::save() const {
    makePrivateFolder(QFileInfo(path()).path());
    writeFile(path(), [this](QIODevice& out) {
        out.write(QJsonDocument(QJsonObject{{"version", formatVersion}, {"marks", m_marks}}).toJson());
    });
}

std::optional<bool> Overrides::find(const QString& question, const QString& student,
                                    const QString& answer) const {
    const QJsonValue mark = m_marks[overrideKey(question, student, answer)];
    return mark.isBool() ? std::optional(mark.toBool()) : std::nullopt;
}

void Overrides::set(const QString& question, const QString& student, const QString& answer,
                    std::optional<bool> isRight) {
    if (isRight)
        m_marks[overrideKey(question, student, answer)] = *isRight;
    else
        m_marks.remove(overrideKey(question, student, answer));
}

} // namespace subsume::lessons
