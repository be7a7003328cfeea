#pragma once

#include "app/desktop/teach/editor/lesson_document.h"

#include <QWidget>

class QListWidget;

namespace subsume {

/// A lesson's steps, to choose, add, remove and reorder.
class StepList : public QWidget {
    Q_OBJECT

public:
    explicit StepList(LessonDocument& document);

    [[nodiscard]] int current() const;
    void setCurrent(int step);
    /// After the current one.
    void insert(const std::vector<lessons::DraftStep>& steps);
    /// Those that the check has something to say about.
    void setFlagged(const QList<int>& steps);

signals:
    void currentChanged();

private:
    void showSteps();
    void move(int from, int to);
    void removeCurrent();

    LessonDocument& m_document;
    QListWidget* m_list;
    QList<int> m_flagged;
};

} // namespace subsume
