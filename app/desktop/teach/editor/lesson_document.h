#pragma once

#include "core/lessons/lesson_draft.h"
#include "core/support/problem.h"

#include <QTimer>
#include <QUndoStack>

namespace subsume {

/// The lesson that is being edited, with its undo history. It saves itself, finished or not.
class LessonDocument : public QObject {
    Q_OBJECT

public:
    explicit LessonDocument(QObject* parent);

    [[nodiscard]] const lessons::LessonDraft& draft() const { return m_draft; }
    [[nodiscard]] const QString& path() const { return m_path; }
    [[nodiscard]] QUndoStack& undoStack() { return m_undoStack; }
    [[nodiscard]] bool isSaved() const { return m_draft == m_saved; }

    // Both throw InputError.
    void open(const QString& path);
    /// In a new file in the user's data folder.
    void begin(const lessons::LessonDraft& draft);

    /// One undoable change, after which `step` is the one in view. Changes in a row with the same
    /// `typingInto` merge.
    void change(int step, const QString& typingInto, const std::function<void(lessons::LessonDraft&)>& apply);
    /// Without waiting for a pause. False if it fails.
    bool save();

signals:
    void changed(int step);
    void saved(const subsume::lessons::LessonDraft& draft, const QString& path);
    void noticed(const subsume::Problem& problem);

private:
    class Change;

    void adopt(lessons::LessonDraft draft, const QString& path);
    void keepOthersChanges();

    lessons::LessonDraft m_draft;
    lessons::LessonDraft m_saved;
    QString m_path;
    QByteArray m_bytesOnDisk;
    QUndoStack m_undoStack;
    QTimer m_afterChanges;
};

} // namespace subsume
