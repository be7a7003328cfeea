#include "app/desktop/teach/notes_window.h"

#include "app/desktop/teach/lesson_player.h"
#include "core/lessons/step_html.h"
#include "core/support/messages.h"
#include "widgets/theme.h"

#include <QShortcut>

namespace subsume {

NotesWindow::NotesWindow(const LessonPlayer& player, QWidget* parent) : QTextBrowser(parent) {
    setObjectName("notes");
    setWindowFlags(Qt::Window);
    new QShortcut(Qt::Key_PageDown, this, this, &NotesWindow::wantsNext);
    new QShortcut(Qt::Key_PageUp, this, this, &NotesWindow::wantsBack);
    setAttribute(Qt::WA_ShowWithoutActivating);
    setWindowTitle(tr("Presenter's notes"));
    setFont(theme::scaled(font(), 1.5));
    resize(560, 340);
    connect(&player, &LessonPlayer::changed, this, [this, &player] {
        using lessons::htmlElement;
        const lessons::WorkedStep* worked = player.worked();
        if (worked == nullptr)
            return;
        const lessons::Step& step = worked->step;
        const QString key =
            step.goal
                ? (step.solution.isEmpty() ? QString() : fill(Tr::tr("One solution: %1"), step.solution))
            : step.isText() || step.hasSlider() ? QString()
                                                : fill(Tr::tr("The answer: %1"), worked->answer());
        setHtml(htmlElement("h3", step.title) +
                (step.notes.isEmpty() ? htmlElement("p", tr("This step has no notes."))
                                      : proseAsHtml(*worked, step.notes)) +
                htmlElement("p", key));
    });
}

} // namespace subsume
