#pragma once

#include "app/desktop/state/workbench.h"
#include "app/desktop/teach/lesson_player.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QMenu;
class QPushButton;
class QStackedWidget;

namespace subsume {

class LessonFiles;

/// Lessons for a projector: chooses one, and steps through it with the keys that a clicker sends.
class TeachPage : public QWidget {
    Q_OBJECT

public:
    explicit TeachPage(Workbench& bench, QWidget* parent = nullptr);

    [[nodiscard]] LessonPlayer& player() { return *m_player; }
    [[nodiscard]] LessonFiles& files() { return *m_files; }
    /// Adds it to the list, in place of an earlier reading of the same file, and starts it.
    void offer(const lessons::Lesson& lesson, const QString& path);

    /// Takes over the place from the page of another language.
    void continueFrom(const TeachPage& other);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void addKey(Qt::Key key, QPushButton* button);
    void addLessonActions(QMenu& menu);
    /// The built-in ones, then those of the user that are still there.
    void loadLessons();
    void unlistChosen();
    void startChosen();
    void showMap(bool on);
    void showPlace();

    LessonPlayer* m_player;
    LessonFiles* m_files;
    std::vector<lessons::Lesson> m_lessons;
    int m_builtInCount = 0;
    QComboBox* m_choice;
    QLabel* m_place;
    QPushButton* m_back;
    QPushButton* m_next;
    QPushButton* m_reset;
    QPushButton* m_map;
    QStackedWidget* m_views;
};

} // namespace subsume
