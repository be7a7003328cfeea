#include "app/desktop/teach/lesson_list.h"

#include "app/desktop/state/language.h"
#include "core/support/installation.h"

#include <QDir>

namespace subsume {

LessonList::LessonList(TeachRecord& record, Notices& notices) : m_record(record), m_notices(notices) {
    setObjectName("lessons");
    setAccessibleName(tr("Lesson"));
    setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(18);
    setMaximumWidth(380);
    setMaxVisibleItems(24);
    connect(this, &QComboBox::currentIndexChanged, this, &LessonList::lessonChanged);
}

QString LessonList::titleAt(std::size_t index) const {
    constexpr qsizetype mostLetters = 80;
    const Entry& entry = m_entries[index];
    return (entry.isBuiltIn ? QString::number(index + 1) + "  " : QString()) +
           entry.lesson.title.left(mostLetters);
}

void LessonList::append(const QString& path, bool isBuiltIn) {
    try {
        m_entries.push_back(
            {lessons::Lesson::asFarAsWritten(lessons::LessonDraft::read(path)), path, isBuiltIn});
        addItem(titleAt(m_entries.size() - 1), path);
    } catch (const InputError& error) {
        m_notices.report({error.problem()});
    }
}

void LessonList::load() {
    if (!m_entries.empty())
        return;
    QFileInfoList files =
        QDir(installedPath("share/subsume/lessons/" + interfaceLanguage())).entryInfoList(QDir::Files);
    std::ranges::sort(files, {},
                      [](const QFileInfo& file) { return file.fileName().section(u'-', 0, 0).toInt(); });
    QSignalBlocker quiet(this);
    for (const QFileInfo& file : std::as_const(files))
        append(file.filePath(), true);
    // One on a drive that is not plugged in stays on record.
    for (const QString& path : m_record.ownLessons())
        if (QFile::exists(path))
            append(path, false);
    if (const auto last = std::ranges::find(m_entries, m_record.lastLesson(), &Entry::name);
        last != m_entries.end())
        setCurrentIndex(static_cast<int>(last - m_entries.begin()));
    quiet.unblock();
    emit lessonChanged();
}

void LessonList::offer(const lessons::Lesson& lesson, const QString& path) {
    load();
    QSignalBlocker quiet(this);
    if (findData(path) < 0) {
        m_entries.push_back({lesson, path, false});
        addItem(QString(), path);
        m_record.setOwnLesson(path, true);
    }
    setCurrentIndex(findData(path));
    m_entries[currentIndex()].lesson = lesson;
    setItemText(currentIndex(), titleAt(currentIndex()));
    quiet.unblock();
    emit lessonChanged();
}

void LessonList::unlistCurrent() {
    if (current() == nullptr || current()->isBuiltIn)
        return;
    m_record.setOwnLesson(current()->path, false);
    emit m_notices.remarked(tr("Its file stays at %1").arg(current()->path));
    QSignalBlocker quiet(this);
    m_entries.erase(m_entries.begin() + currentIndex());
    removeItem(currentIndex());
    quiet.unblock();
    emit lessonChanged();
}

} // namespace subsume
