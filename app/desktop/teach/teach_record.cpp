#include "app/desktop/teach/teach_record.h"

#include "core/support/output_file.h"
#include "core/support/random.h"

#include <QFileInfo>
#include <QStandardPaths>

#include <algorithm>

namespace subsume {
namespace {

constexpr auto ownLessonsKey = "lessons";
constexpr auto mapSentencesKey = "diagram";

/// The same in each translation of a built-in lesson, whose pairs are English in all.
QString attemptKey(const QString& name, const lessons::Lesson& lesson, int index) {
    const auto pairOf = [](const lessons::Step& step) {
        return step.sentences.premise + '\n' + step.sentences.hypothesis + '\n' +
               std::to_string(static_cast<int>(step.display)) + (step.goal ? " task" : "");
    };
    const std::string pair = pairOf(lesson.steps[index]);
    const auto earlier = std::ranges::count(std::span(lesson.steps).first(index), pair, pairOf);
    return "attempts/" +
           QString::number(stableHash(name.toStdString() + '\n' + pair + '\n' + std::to_string(earlier)), 16);
}

QString markedFolderKey(const lessons::Lesson& lesson) {
    return "marked/" + QString::number(stableHash(lesson.title.toStdString()), 16);
}

} // namespace

TeachRecord::TeachRecord(QObject* parent) : QObject(parent), m_settings(path(), QSettings::IniFormat) {
    m_afterChanges.setSingleShot(true);
    m_afterChanges.callOnTimeout(this, &TeachRecord::check);
}

QString TeachRecord::path() {
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/teach/record.ini";
}

void TeachRecord::set(const QString& key, const QVariant& value) {
    makePrivateFolder(QFileInfo(path()).path());
    if (value.isValid())
        m_settings.setValue(key, value);
    else
        m_settings.remove(key);
    m_afterChanges.start();
}

void TeachRecord::check() {
    m_settings.sync();
    if (m_settings.status() != QSettings::NoError && !std::exchange(m_hasFailed, true))
        emit failed({Severity::Error, tr("your work in Teach cannot be kept in this file"), path()});
}

std::vector<lessons::Attempt> TeachRecord::attempts(const QString& name,
                                                    const lessons::Lesson& lesson) const {
    std::vector<lessons::Attempt> all;
    for (int step = 0; step < std::ssize(lesson.steps); ++step) {
        const QStringList kept = m_settings.value(attemptKey(name, lesson, step)).toStringList();
        all.push_back(kept.size() == 3 ? lessons::Attempt{{kept[0].toStdString(), kept[1].toStdString()},
                                                          std::clamp(kept[2].toDouble(), 0.0, 1.0)}
                                       : lessons::Attempt::untouched(lesson.steps[step]));
    }
    return all;
}

void TeachRecord::setAttempt(const QString& name, const lessons::Lesson& lesson, int step,
                             const lessons::Attempt& attempt) {
    const QStringList kept{toQString(attempt.sentences.premise), toQString(attempt.sentences.hypothesis),
                           QString::number(attempt.slider)};
    set(attemptKey(name, lesson, step),
        attempt == lessons::Attempt::untouched(lesson.steps[step]) ? QVariant() : kept);
}

QStringList TeachRecord::ownLessons() const {
    return m_settings.value(ownLessonsKey).toStringList();
}

void TeachRecord::setOwnLesson(const QString& file, bool isListed) {
    QStringList files = ownLessons();
    if (files.contains(file) == isListed)
        return;
    if (isListed)
        files << file;
    else
        files.removeAll(file);
    set(ownLessonsKey, files);
}

QString TeachRecord::markedFolder(const lessons::Lesson& lesson) const {
    return m_settings.value(markedFolderKey(lesson)).toString();
}

void TeachRecord::setMarkedFolder(const lessons::Lesson& lesson, const QString& folder) {
    set(markedFolderKey(lesson), folder);
}

QString TeachRecord::mapSentences(const QString& usual) const {
    return m_settings.value(mapSentencesKey, usual).toString();
}

void TeachRecord::setMapSentences(const QString& lines) {
    set(mapSentencesKey, lines);
}

} // namespace subsume
