#pragma once

#include <QTextBrowser>

namespace subsume {

class LessonPlayer;

/// The step's notes and its answer, in a window of their own for the screen that the class does not see.
class NotesWindow : public QTextBrowser {
    Q_OBJECT

public:
    NotesWindow(const LessonPlayer& player, QWidget* parent);
};

} // namespace subsume
