#pragma once

#include "core/lessons/worked_step.h"

#include <QSettings>
#include <QTimer>

namespace subsume {

/// What the user has done in Teach, which belongs to no project: each step's attempt, their own lessons and
/// the sentences of the diagram. It is kept in their data folder as it changes.
class TeachRecord : public QObject {
    Q_OBJECT

public:
    explicit TeachRecord(QObject* parent);

    static QString path();

    /// One for each step. `name` tells lessons apart; a step is known by its pair, so it may be moved.
    [[nodiscard]] std::vector<lessons::Attempt> attempts(const QString& name,
                                                         const lessons::Lesson& lesson) const;
    void setAttempt(const QString& name, const lessons::Lesson& lesson, int step,
                    const lessons::Attempt& attempt);

    /// The paths of the user's own lessons, in the order in which they were first opened.
    [[nodiscard]] QStringList ownLessons() const;
    void setOwnLesson(const QString& file, bool isListed);

    /// The file name of a built-in lesson, or the path of another.
    [[nodiscard]] QString lastLesson() const { return m_settings.value("last").toString(); }
    void setLastLesson(const QString& name) { set("last", name); }

    /// The folder of answers that was last marked for the lesson; else empty.
    [[nodiscard]] QString markedFolder(const lessons::Lesson& lesson) const;
    void setMarkedFolder(const lessons::Lesson& lesson, const QString& folder);

    [[nodiscard]] QString mapSentences(const QString& usual) const;
    void setMapSentences(const QString& lines);

signals:
    void failed(const subsume::Problem& problem);

private:
    /// An invalid value removes the key.
    void set(const QString& key, const QVariant& value);
    void check();

    QSettings m_settings;
    QTimer m_afterChanges;
    bool m_hasFailed = false;
};

} // namespace subsume
