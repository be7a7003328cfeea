#pragma once

#include "app/desktop/state/workbench.h"
#include "app/desktop/teach/lesson_player.h"

#include <QWidget>

class QLabel;
class QMenu;
class QPushButton;
class QStackedWidget;

namespace subsume {

class LessonEditor;
class LessonFiles;
class LessonList;
class MarksView;

/// Chooses a lesson, and shows it as slides, in the editor, or with a class's marks.
class TeachPage : public QWidget {
    Q_OBJECT

public:
    explicit TeachPage(Workbench& bench, QWidget* parent = nullptr);

    [[nodiscard]] LessonPlayer& player() { return *m_player; }
    [[nodiscard]] LessonFiles& files() { return *m_files; }
    /// Marks the answer files in a folder, by whichever listed lesson they are for.
    void markFolder(const QString& folder);
    /// Nothing but the slide.
    void setBare(bool isBare);
    /// Writes what the editor has not saved yet. False if that fails and the user wants to keep it open.
    [[nodiscard]] bool finishEditing();

    /// Takes over the place from the page of another language.
    void continueFrom(const TeachPage& other);

protected:
    void showEvent(QShowEvent* event) override;

private:
    enum class View { Slides, Map, Editor, Marks };

    QWidget* makeBar();
    void fillMenu(QMenu& menu);
    void addKeys();
    void goForward();
    void goBack();
    void startChosen();
    void editChosen();
    void showView(View shown);
    void showPlace();
    [[nodiscard]] View view() const;

    LessonPlayer* m_player;
    LessonEditor* m_editor;
    LessonFiles* m_files;
    LessonList* m_list;
    MarksView* m_marks;
    QLabel* m_place;
    QPushButton* m_back;
    QPushButton* m_next;
    QPushButton* m_reset;
    QPushButton* m_edit;
    QPushButton* m_map;
    QPushButton* m_slides;
    QWidget* m_bar = nullptr;
    QStackedWidget* m_views;
};

} // namespace subsume
