#include "app/desktop/teach/lesson_player.h"

#include "app/desktop/state/examples.h"

#include <condition_variable>

namespace subsume {
namespace {

constexpr std::size_t lastStage = std::numeric_limits<std::size_t>::max();

/// So that half-typed words are not parsed: the next key supersedes the job.
void waitForTyping(const Work& work) {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any().wait_for(lock, work.stop, std::chrono::milliseconds(300),
                                           [] { return false; });
    work.throwIfStopped();
}

} // namespace

LessonPlayer::LessonPlayer(Workbench& bench, QObject* parent) : QObject(parent), m_bench(bench) {
    // Opening a project cancels every job, this one's too.
    connect(&bench.document, &Document::replaced, this, [this] {
        if (!m_lesson.steps.empty())
            workOut();
    });
}

const lessons::Tools& LessonPlayer::tools() {
    if (m_tools.parser != m_bench.parsing.parser())
        m_tools = lessons::Tools::usual(m_bench.parsing.parser(), exampleProject().datasets.front().corpus,
                                        m_bench.parsing.wordNet());
    return m_tools;
}

const lessons::Stage* LessonPlayer::stage() const {
    return m_stages.empty() ? nullptr : &m_stages[std::min(m_stage, m_stages.size() - 1)];
}

bool LessonPlayer::isAtEnd() const {
    return m_step + 1 == std::ssize(m_lesson.steps) && !m_stages.empty() && stage() == &m_stages.back();
}

void LessonPlayer::start(lessons::Lesson lesson) {
    m_lesson = std::move(lesson);
    m_attempts.clear();
    std::ranges::transform(m_lesson.steps, std::back_inserter(m_attempts), lessons::Attempt::untouched);
    goTo(0);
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
    } else if (m_step + 1 < std::ssize(m_lesson.steps) && (m_worked || !m_bench.jobs.isRunning("lesson"))) {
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

void LessonPlayer::reset() {
    m_attempts[m_step] = lessons::Attempt::untouched(step());
    goTo(m_step);
}

void LessonPlayer::change(const lessons::Attempt& attempt) {
    m_attempts[m_step] = attempt;
    workOut();
}

void LessonPlayer::workOut() {
    try {
        m_bench.jobs.start(
            "lesson", {},
            [shown = step(), tried = attempt(), used = tools(),
             isTyping = m_worked && m_worked->attempt.sentences != attempt().sentences](const Work& work) {
                if (isTyping)
                    waitForTyping(work);
                return lessons::WorkedStep::of(shown, tried, used, work);
            },
            [this](lessons::WorkedStep worked) {
                m_stages = lessons::stagesOf(worked);
                m_worked = std::move(worked);
                emit changed();
            });
    } catch (const InputError& error) {
        m_bench.report({error.problem()});
    }
}

} // namespace subsume
