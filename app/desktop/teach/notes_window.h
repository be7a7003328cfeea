#pragma once

#include <QTextBrowser>

namespace subsume {

class LessonPlayer;

/// The step's notes and its answer, in a window of their own for the screen that the class does not see.
class NotesWindow : public QTextBrowser {
    Q_OBJECT

public:
    NotesWindow(const LessonPlayer& player, QWidget* parent);

signals:
    // A clicker's keys, which must work whichever window has them.
    void wantsNext();
    void wantsBack();
};

} // namespace subsume
