#include "app/desktop/teach/lesson_player.h"

#include "app/desktop/state/examples.h"

#include <bit>

namespace subsume {
namespace {

constexpr std::size_t lastStage = std::numeric_limits<std::size_t>::max();
/// So that half-typed words are not parsed: the next key supersedes the job.
constexpr std::chrono::milliseconds typingPause{300};

} // namespace

LessonPlayer::LessonPlayer(const Document& document, Parsing& parsing, Jobs& jobs, Notices& notices,
                           QObject* parent)
    : QObject(parent), m_parsing(parsing), m_jobs(jobs), m_notices(notices), m_record(new TeachRecord(this)) {
    connect(m_record, &TeachRecord::failed, this,
            [this](const Problem& problem) { m_notices.report({problem}); });
    // Opening a project cancels every job, this one's too.
    connect(&document, &Document::replaced, this, [this] {
        if (!m_lesson.steps.empty())
            workOut();
    });
}

const lessons::Tools& LessonPlayer::tools() {
    if (m_tools.parser != m_parsing.parser())
        m_tools = lessons::Tools::usual(m_parsing.parser(), exampleProject().datasets.front().corpus,
                                        m_parsing.wordNet());
    return m_tools;
}

const lessons::Stage* LessonPlayer::stage() const {
    return m_stages.empty() ? nullptr : &m_stages[std::min(m_stage, m_stages.size() - 1)];
}

bool LessonPlayer::isAtEnd() const {
    return m_step + 1 == std::ssize(m_lesson.steps) && !m_stages.empty() && stage() == &m_stages.back();
}

void LessonPlayer::start(lessons::Lesson lesson, const QString& name) {
    m_lesson = std::move(lesson);
    m_name = name;
    m_attempts = m_record->attempts(name, m_lesson);
    goTo(0);
}

void LessonPlayer::follow(lessons::Lesson lesson) {
    m_lesson = std::move(lesson);
    m_attempts = m_record->attempts({}, m_lesson);
    workOut();
}

void LessonPlayer::reveal(bool isRevealed) {
    m_stage = isRevealed ? lastStage : 0;
}

QString LessonPlayer::lane() const {
    return "lesson " + QString::number(std::bit_cast<quintptr>(this));
}

void LessonPlayer::goTo(int step, bool isRevealed) {
    m_step = step;
    m_stage = isRevealed ? lastStage : 0;
    m_worked.reset();
    m_stages.clear();
    emit changed();
    workOut();
}

void LessonPlayer::forward() {
    if (!m_stages.empty() && stage() != &m_stages.back()) {
        m_stage = m_stage + 2 == m_stages.size() ? lastStage : m_stage + 1;
        emit changed();
    } else if (m_step + 1 < std::ssize(m_lesson.steps) && (m_worked || !m_jobs.isRunning(lane()))) {
        goTo(m_step + 1);
    }
}

void LessonPlayer::back() {
    if (!m_stages.empty() && stage() != &m_stages.front()) {
        m_stage = stage() - m_stages.data() - 1;
        emit changed();
    } else if (m_step > 0) {
        goTo(m_step - 1, true);
    }
}

void LessonPlayer::setAttempt(int step, const lessons::Attempt& attempt) {
    if (std::exchange(m_attempts[step], attempt) != attempt && !m_name.isEmpty())
        m_record->setAttempt(m_name, m_lesson, step, attempt);
}

void LessonPlayer::reset() {
    setAttempt(m_step, lessons::Attempt::untouched(step()));
    goTo(m_step);
}

void LessonPlayer::resetLesson() {
    if (m_lesson.steps.empty())
        return;
    for (int index = 0; index < std::ssize(m_lesson.steps); ++index)
        setAttempt(index, lessons::Attempt::untouched(m_lesson.steps[index]));
    goTo(0);
}

void LessonPlayer::change(const lessons::Attempt& attempt) {
    setAttempt(m_step, attempt);
    workOut();
}

void LessonPlayer::workOut() {
    try {
        m_jobs.start(
            lane(), {},
            [shown = step(), tried = attempt(), used = tools(),
             isTyping = m_worked && m_worked->attempt.sentences != attempt().sentences](const Work& work) {
                if (isTyping)
                    work.pause(typingPause);
                return lessons::WorkedStep::of(shown, tried, used, work);
            },
            [this](lessons::WorkedStep worked) {
                m_stages = lessons::stagesOf(worked);
                m_worked = std::move(worked);
                emit changed();
            });
    } catch (const InputError& error) {
        m_notices.report({error.problem()});
    }
}

} // namespace subsume
