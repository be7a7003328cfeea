#include "app/desktop/teach/teach_page.h"

#include "app/desktop/state/language.h"
#include "app/desktop/teach/lesson_files.h"
#include "app/desktop/teach/map_view.h"
#include "app/desktop/teach/step_view.h"
#include "core/support/installation.h"
#include "core/support/messages.h"
#include "widgets/layouts.h"

#include <QComboBox>
#include <QDir>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QShortcut>
#include <QStackedWidget>

namespace subsume {
namespace {

constexpr qsizetype mostTitleLetters = 80;

} // namespace

TeachPage::TeachPage(Workbench& bench, QWidget* parent)
    : QWidget(parent),
      m_player(new LessonPlayer(bench.document, bench.parsing, bench.jobs, bench.notices, this)),
      m_files(new LessonFiles(bench.selection, bench.jobs, bench.notices, *m_player, this)),
      m_choice(new QComboBox),
      m_place(new QLabel),
      m_back(new QPushButton(tr("Back"))),
      m_next(new QPushButton(tr("Next"))),
      m_reset(new QPushButton(tr("Reset"))),
      m_map(new QPushButton(tr("Which entail which"))),
      m_views(new QStackedWidget) {
    m_choice->setObjectName("lessons");
    m_choice->setAccessibleName(tr("Lesson"));
    m_choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_choice->setMinimumContentsLength(34);
    m_choice->setMaxVisibleItems(20);
    m_map->setObjectName("map");
    m_map->setCheckable(true);
    auto* menu = new QPushButton(tr("Lesson"));
    menu->setMenu(new QMenu(menu));
    m_files->fillMenu(*menu->menu());
    addLessonActions(*menu->menu());
    auto* map = new MapView(*m_player, bench.jobs);
    m_views->addWidget(new StepView(*m_player));
    m_views->addWidget(map);
    fillWith(this,
             {rowOf({m_choice, menu, m_map, {nullptr, 1}, m_place, m_reset, m_back, m_next}), {m_views, 1}});
    setFocusProxy(m_next);

    addKey(Qt::Key_PageUp, m_back);
    addKey(Qt::Key_PageDown, m_next);
    addKey(Qt::Key_Escape, m_reset);
    connect(m_back, &QPushButton::clicked, this, [this] {
        // A pair that was opened from the diagram leads back to it.
        if (m_choice->currentIndex() < 0 && m_player->isAtStart())
            showMap(true);
        else
            m_player->back();
    });
    connect(m_next, &QPushButton::clicked, this, [this] {
        if (!m_player->isAtEnd())
            m_player->forward();
        else if (m_choice->currentIndex() < 0)
            showMap(true);
        else if (m_choice->currentIndex() + 1 < m_choice->count())
            m_choice->setCurrentIndex(m_choice->currentIndex() + 1);
    });
    connect(m_reset, &QPushButton::clicked, m_player, &LessonPlayer::reset);
    connect(m_map, &QPushButton::clicked, this, &TeachPage::showMap);
    connect(m_choice, &QComboBox::currentIndexChanged, this, &TeachPage::startChosen);
    connect(m_player, &LessonPlayer::changed, this, &TeachPage::showPlace);
    connect(m_files, &LessonFiles::lessonRead, this, &TeachPage::offer);
    connect(m_files, &LessonFiles::stepChosen, this, [this](int step) {
        showMap(false);
        m_player->goTo(step, true);
    });
    connect(map, &MapView::pairOpened, this, [this](const QString& premise, const QString& hypothesis) {
        m_choice->setCurrentIndex(-1);
        m_player->start(
            {tr("Which entail which"), {{.sentences = {premise.toStdString(), hypothesis.toStdString()}}}});
        m_player->goTo(0, true);
        showMap(false);
    });
}

void TeachPage::addKey(Qt::Key key, QPushButton* button) {
    button->setToolTip(QKeySequence(key).toString(QKeySequence::NativeText));
    new QShortcut(key, this, button, &QPushButton::click);
}

void TeachPage::addLessonActions(QMenu& menu) {
    menu.addSeparator();
    menu.addAction(tr("Reset all steps"), m_player, &LessonPlayer::resetLesson)->setObjectName("resetLesson");
    QAction* unlist = menu.addAction(tr("Remove from the list"), this, &TeachPage::unlistChosen);
    unlist->setObjectName("unlistLesson");
    connect(&menu, &QMenu::aboutToShow, unlist,
            [this, unlist] { unlist->setEnabled(m_choice->currentIndex() >= m_builtInCount); });
}

void TeachPage::unlistChosen() {
    const int index = m_choice->currentIndex();
    if (index < m_builtInCount)
        return;
    m_player->record().setOwnLesson(m_choice->currentData().toString(), false);
    m_lessons.erase(m_lessons.begin() + index);
    const QSignalBlocker quiet(m_choice);
    m_choice->removeItem(index);
    startChosen();
}

void TeachPage::showEvent(QShowEvent* /*event*/) {
    loadLessons();
    setFocus();
}

void TeachPage::loadLessons() {
    if (!m_lessons.empty())
        return;
    const QDir folder(installedPath("share/subsume/lessons/" + interfaceLanguage()));
    const QSignalBlocker quiet(m_choice);
    for (const QFileInfo& file : folder.entryInfoList(QDir::Files, QDir::Name))
        if (const std::optional<lessons::Lesson> lesson = m_files->read(file.filePath())) {
            m_lessons.push_back(*lesson);
            m_choice->addItem(QString::number(m_lessons.size()) + "  " + lesson->title, file.filePath());
        }
    m_builtInCount = m_choice->count();
    // One on a drive that is not plugged in stays on record.
    for (const QString& path : m_player->record().ownLessons())
        if (const auto lesson = QFile::exists(path) ? m_files->read(path) : std::nullopt) {
            m_lessons.push_back(*lesson);
            m_choice->addItem(lesson->title.left(mostTitleLetters), path);
        }
    startChosen();
    showPlace();
}

void TeachPage::continueFrom(const TeachPage& other) {
    if (other.m_lessons.empty())
        return;
    loadLessons();
    const int index = other.m_choice->currentIndex();
    if (index < 0)
        return;
    if (index < other.m_builtInCount)
        m_choice->setCurrentIndex(index);
    else
        offer(other.m_lessons[index], other.m_choice->currentData().toString());
    if (other.m_player->stepIndex() < std::ssize(m_player->lesson().steps))
        m_player->goTo(other.m_player->stepIndex());
}

void TeachPage::offer(const lessons::Lesson& lesson, const QString& path) {
    loadLessons();
    const QSignalBlocker quiet(m_choice);
    if (m_choice->findData(path) < 0) {
        m_lessons.push_back(lesson);
        m_choice->addItem(QString(), path);
    }
    m_choice->setCurrentIndex(m_choice->findData(path));
    m_choice->setItemText(m_choice->currentIndex(), lesson.title.left(mostTitleLetters));
    if (m_choice->currentIndex() >= m_builtInCount)
        m_player->record().setOwnLesson(path, true);
    m_lessons[m_choice->currentIndex()] = lesson;
    startChosen();
}

void TeachPage::startChosen() {
    const QString path = m_choice->currentData().toString();
    m_files->setCurrentPath(path);
    if (m_choice->currentIndex() < 0)
        return;
    // A built-in lesson has one file name in all languages.
    m_player->start(m_lessons[m_choice->currentIndex()],
                    m_choice->currentIndex() < m_builtInCount ? QFileInfo(path).fileName() : path);
    showMap(false);
}

void TeachPage::showMap(bool on) {
    m_map->setChecked(on);
    m_views->setCurrentIndex(on ? 1 : 0);
    showPlace();
}

void TeachPage::showPlace() {
    const bool isPlaying = !m_map->isChecked() && !m_player->lesson().steps.empty();
    for (QWidget* widget : std::initializer_list<QWidget*>{m_place, m_reset, m_back, m_next})
        widget->setEnabled(isPlaying);
    m_views->widget(0)->setEnabled(isPlaying);
    m_place->setText(
        isPlaying
            ? fill(tr("Step %1 of %2"), m_player->stepIndex() + 1, m_player->lesson().steps.size()) + "  "
            : QString());
}

} // namespace subsume
