#pragma once

#include "app/desktop/state/notices.h"
#include "app/desktop/teach/teach_record.h"

#include <QComboBox>
#include <QFileInfo>

namespace subsume {

/// The built-in lessons, then the user's own.
class LessonList : public QComboBox {
    Q_OBJECT

public:
    struct Entry {
        lessons::Lesson lesson;
        QString path;
        bool isBuiltIn;

        /// A built-in lesson has one file name in all languages.
        [[nodiscard]] QString name() const { return isBuiltIn ? QFileInfo(path).fileName() : path; }
    };

    LessonList(TeachRecord& record, Notices& notices);

    /// Reads them, unless that has been done.
    void load();
    [[nodiscard]] const std::vector<Entry>& entries() const { return m_entries; }
    /// Null while a pair of the diagram is shown.
    [[nodiscard]] const Entry* current() const {
        return currentIndex() < 0 ? nullptr : &m_entries[currentIndex()];
    }
    /// Adds it, in place of an earlier reading of the same file, and makes it the current one.
    void offer(const lessons::Lesson& lesson, const QString& path);
    /// Forgets the current one, if it is the user's own. Its file stays.
    void unlistCurrent();

signals:
    /// The current lesson is another, or has been changed.
    void lessonChanged();

private:
    void append(const QString& path, bool isBuiltIn);
    [[nodiscard]] QString titleAt(std::size_t index) const;

    TeachRecord& m_record;
    Notices& m_notices;
    std::vector<Entry> m_entries;
};

} // namespace subsume
