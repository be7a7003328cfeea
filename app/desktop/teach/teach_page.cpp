#include "app/desktop/teach/teach_page.h"

#include "app/desktop/dialogs/file_dialogs.h"
#include "app/desktop/teach/editor/lesson_editor.h"
#include "app/desktop/teach/lesson_files.h"
#include "app/desktop/teach/lesson_list.h"
#include "app/desktop/teach/map_view.h"
#include "app/desktop/teach/marks_view.h"
#include "app/desktop/teach/notes_window.h"
#include "app/desktop/teach/step_view.h"
#include "core/support/messages.h"
#include "widgets/layouts.h"

#include <QLabel>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>
#include <QShortcut>
#include <QStackedWidget>

namespace subsume {

TeachPage::TeachPage(Workbench& bench, QWidget* parent)
    : QWidget(parent),
      m_player(new LessonPlayer(bench.document, bench.parsing, bench.jobs, bench.notices, this)),
      m_editor(new LessonEditor(bench)),
      m_files(
          new LessonFiles(bench.selection, bench.jobs, bench.notices, *m_player, m_editor->document(), this)),
      m_list(new LessonList(m_player->record(), bench.notices)),
      m_marks(new MarksView(*m_player, bench.jobs, bench.notices)),
      m_place(new QLabel),
      m_back(new QPushButton(tr("Back"))),
      m_next(new QPushButton(tr("Next"))),
      m_reset(new QPushButton(tr("Reset"))),
      m_edit(new QPushButton(tr("Edit"))),
      m_map(new QPushButton(tr("Which entail which"))),
      m_slides(new QPushButton(tr("Back to the slides"))),
      m_views(new QStackedWidget) {
    auto* map = new MapView(*m_player, bench.jobs);
    for (QWidget* own : std::initializer_list<QWidget*>{new StepView(*m_player), map, m_editor, m_marks})
        m_views->addWidget(own); // As View lists them.
    m_bar = makeBar();
    fillWith(this, {m_bar, {m_views, 1}});
    setFocusPolicy(Qt::ClickFocus);
    addKeys();

    connect(m_list, &LessonList::lessonChanged, this, &TeachPage::startChosen);
    connect(m_list, &QComboBox::activated, this, [this] {
        view() == View::Editor && !m_list->current()->isBuiltIn ? editChosen() : showView(View::Slides);
    });
    connect(m_player, &LessonPlayer::changed, this, &TeachPage::showPlace);
    connect(m_files, &LessonFiles::lessonRead, m_list, &LessonList::offer);
    connect(m_files, &LessonFiles::opened, this, [this] { showView(View::Slides); });
    connect(m_files, &LessonFiles::openedUnfinished, this, &TeachPage::editChosen);
    connect(m_files, &LessonFiles::stepChosen, this, [this](int step) {
        showView(View::Slides);
        m_player->goTo(step, true);
    });
    connect(&m_editor->document(), &LessonDocument::saved, m_list,
            [this](const lessons::LessonDraft& draft, const QString& path) {
                m_list->offer(lessons::Lesson::asFarAsWritten(draft), path);
            });
    connect(m_marks, &MarksView::marked, this, [this](int lesson) {
        m_list->setCurrentIndex(lesson);
        showView(View::Marks);
    });
    connect(map, &MapView::pairOpened, this, [this](const QString& premise, const QString& hypothesis) {
        m_list->setCurrentIndex(-1);
        m_player->start(
            {tr("Which entail which"), {{.sentences = {premise.toStdString(), hypothesis.toStdString()}}}});
        m_player->goTo(0, true);
        showView(View::Slides);
    });
    showView(View::Slides);
}

QWidget* TeachPage::makeBar() {
    m_map->setObjectName("map");
    m_edit->setObjectName("editLesson");
    m_edit->setToolTip(tr("Edit this lesson or, if it is built in, a copy of it."));
    m_slides->setObjectName("slides");
    auto* menu = new QPushButton(tr("Lesson"));
    menu->setMenu(new QMenu(menu));
    fillMenu(*menu->menu());
    connect(m_back, &QPushButton::clicked, this, &TeachPage::goBack);
    connect(m_next, &QPushButton::clicked, this, &TeachPage::goForward);
    connect(m_reset, &QPushButton::clicked, m_player, &LessonPlayer::reset);
    connect(m_edit, &QPushButton::clicked, this, &TeachPage::editChosen);
    connect(m_map, &QPushButton::clicked, this, [this] { showView(View::Map); });
    connect(m_slides, &QPushButton::clicked, this, [this] {
        const std::optional<int> edited =
            view() == View::Editor ? std::optional(m_editor->stepIndex()) : std::nullopt;
        showView(View::Slides);
        if (edited && *edited < std::ssize(m_player->lesson().steps))
            m_player->goTo(*edited);
    });
    return rowOf(
        {{m_list, 2}, menu, m_edit, m_map, {nullptr, 1}, m_place, m_reset, m_back, m_next, m_slides});
}

void TeachPage::fillMenu(QMenu& menu) {
    menu.addAction(tr("New lesson"), this,
                   [this] {
                       if (finishEditing() && m_editor->begin({tr("New lesson"), {{}}}))
                           showView(View::Editor);
                   })
        ->setObjectName("newLesson");
    m_files->fillMenu(menu);
    menu.addSeparator();
    menu.addAction(tr("Mark a folder of answers…"), this, [this] {
        if (const QString folder = askForFolder(this, tr("The folder with the answer files"));
            !folder.isEmpty())
            markFolder(folder);
    });
    QAction* again = menu.addAction(tr("Show the last marks"), this, [this] {
        markFolder(m_player->record().markedFolder(m_player->lesson()));
    });
    again->setObjectName("lastMarks");
    menu.addSeparator();
    auto* notes = new NotesWindow(*m_player, this);
    connect(notes, &NotesWindow::wantsNext, m_next, &QPushButton::click);
    connect(notes, &NotesWindow::wantsBack, m_back, &QPushButton::click);
    menu.addAction(tr("Presenter's notes"), notes, &QWidget::show)->setObjectName("showNotes");
    menu.addAction(tr("Reset all steps"), m_player, &LessonPlayer::resetLesson)->setObjectName("resetLesson");
    QAction* unlist = menu.addAction(tr("Remove from the list"), this, [this] {
        showView(View::Slides);
        m_list->unlistCurrent();
    });
    unlist->setObjectName("unlistLesson");
    connect(&menu, &QMenu::aboutToShow, this, [=, this] {
        unlist->setEnabled(m_list->current() != nullptr && !m_list->current()->isBuiltIn);
        again->setEnabled(!m_player->record().markedFolder(m_player->lesson()).isEmpty());
    });
}

void TeachPage::addKeys() {
    for (const auto& [key, button] : {std::pair(Qt::Key_PageUp, m_back), std::pair(Qt::Key_PageDown, m_next),
                                      std::pair(Qt::Key_Escape, m_reset)}) {
        button->setToolTip(QKeySequence(key).toString(QKeySequence::NativeText));
        // On the slides, so that the editor keeps these keys.
        new QShortcut(key, m_views->widget(0), this, [this, pressed = button] {
            // With no menu in sight, Escape has to lead back to it.
            if (pressed == m_reset && m_bar->isHidden() && m_player->isUntouched())
                window()->setWindowState(window()->windowState() & ~Qt::WindowFullScreen);
            else
                pressed->click();
        });
    }
}

void TeachPage::goForward() {
    if (!m_player->isAtEnd())
        m_player->forward();
    else if (m_list->current() == nullptr)
        showView(View::Map);
    else if (m_list->currentIndex() + 1 < m_list->count())
        m_list->setCurrentIndex(m_list->currentIndex() + 1);
}

void TeachPage::goBack() {
    if (!m_player->isAtStart()) {
        m_player->back();
    } else if (m_list->current() == nullptr) {
        showView(View::Map); // A pair that was opened from the diagram leads back to it.
    } else if (m_list->currentIndex() > 0) {
        m_list->setCurrentIndex(m_list->currentIndex() - 1);
        m_player->goTo(static_cast<int>(m_player->lesson().steps.size()) - 1, true);
    }
}

void TeachPage::showEvent(QShowEvent* /*event*/) {
    m_list->load();
    setFocus();
}

void TeachPage::continueFrom(const TeachPage& other) {
    const LessonList::Entry* entry = other.m_list->current();
    if (entry == nullptr)
        return;
    m_list->load();
    if (entry->isBuiltIn)
        m_list->setCurrentIndex(other.m_list->currentIndex());
    else
        m_list->offer(entry->lesson, entry->path);
    if (other.m_player->stepIndex() < std::ssize(m_player->lesson().steps))
        m_player->goTo(other.m_player->stepIndex());
}

void TeachPage::startChosen() {
    const LessonList::Entry* entry = m_list->current();
    m_files->setCurrentPath(entry != nullptr ? entry->path : QString());
    if (entry == nullptr)
        return;
    m_player->record().setLastLesson(entry->name());
    m_player->start(entry->lesson, entry->name());
}

void TeachPage::editChosen() {
    // Saving makes the edited lesson the current one.
    const int chosen = m_list->currentIndex();
    const int step = m_player->stepIndex();
    lessons::LessonDraft copy = m_player->lesson().draft();
    if (!finishEditing())
        return;
    m_list->setCurrentIndex(chosen);
    copy.title = fill(tr("%1 (my copy)"), copy.title);
    const LessonList::Entry* entry = m_list->current();
    if (entry == nullptr || entry->isBuiltIn ? m_editor->begin(copy) : m_editor->open(entry->path)) {
        m_editor->selectStep(step);
        showView(View::Editor);
    }
}

bool TeachPage::finishEditing() {
    return m_editor->document().save() ||
           QMessageBox::warning(this, tr("Lesson"), tr("Your last changes to the lesson could not be saved."),
                                QMessageBox::Discard | QMessageBox::Cancel,
                                QMessageBox::Cancel) == QMessageBox::Discard;
}

void TeachPage::markFolder(const QString& folder) {
    m_list->load();
    m_editor->document().save();
    m_marks->mark(folder, m_list->entries(), m_list->currentIndex());
}

void TeachPage::setBare(bool isBare) {
    if (isBare && view() > View::Map)
        m_slides->click();
    m_bar->setVisible(!isBare || view() == View::Map);
    if (isBare)
        setFocus();
}

TeachPage::View TeachPage::view() const {
    return static_cast<View>(m_views->currentIndex());
}

void TeachPage::showView(View shown) {
    if (shown != View::Editor)
        m_editor->document().save();
    m_views->setCurrentIndex(static_cast<int>(shown));
    // A stack is as large as its largest page, shown or not.
    for (int index = 0; index < m_views->count(); ++index) {
        const auto policy = index == m_views->currentIndex() ? QSizePolicy::Preferred : QSizePolicy::Ignored;
        m_views->widget(index)->setSizePolicy(policy, policy);
    }
    for (QWidget* control : std::initializer_list<QWidget*>{m_edit, m_map, m_place, m_reset, m_back, m_next})
        control->setVisible(shown == View::Slides);
    m_slides->setVisible(shown != View::Slides);
    if (shown == View::Editor)
        m_editor->setFocus();
    m_bar->setVisible(shown != View::Slides || !window()->isFullScreen());
    showPlace();
}

void TeachPage::showPlace() {
    const bool isPlaying = !m_player->lesson().steps.empty();
    for (QWidget* widget :
         std::initializer_list<QWidget*>{m_edit, m_reset, m_back, m_next, m_views->widget(0)})
        widget->setEnabled(isPlaying);
    m_place->setText(
        isPlaying
            ? fill(tr("Step %1 of %2"), m_player->stepIndex() + 1, m_player->lesson().steps.size()) + "  "
            : QString());
}

} // namespace subsume
