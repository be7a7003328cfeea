#pragma once

#include "app/desktop/state/document.h"
#include "app/desktop/state/jobs.h"
#include "app/desktop/state/notices.h"
#include "app/desktop/state/parsing.h"
#include "app/desktop/teach/teach_record.h"
#include "core/lessons/reveal.h"

namespace subsume {

/// Where a class is in a lesson: its step, what it has typed there, and how much has been revealed.
class LessonPlayer : public QObject {
    Q_OBJECT

public:
    LessonPlayer(const Document& document, Parsing& parsing, Jobs& jobs, Notices& notices, QObject* parent);

    [[nodiscard]] const lessons::Lesson& lesson() const { return m_lesson; }
    [[nodiscard]] int stepIndex() const { return m_step; }
    [[nodiscard]] const lessons::Step& step() const { return m_lesson.steps[m_step]; }
    [[nodiscard]] const lessons::Attempt& attempt() const { return m_attempts[m_step]; }
    /// Both are null until the step has been worked out.
    [[nodiscard]] const lessons::WorkedStep* worked() const { return m_worked ? &*m_worked : nullptr; }
    [[nodiscard]] const lessons::Stage* stage() const;
    [[nodiscard]] bool isAtStart() const { return m_step == 0 && isAtFirstStage(); }
    /// Whether reset() would change nothing.
    [[nodiscard]] bool isUntouched() const {
        return isAtFirstStage() && attempt() == lessons::Attempt::untouched(step());
    }
    [[nodiscard]] bool isAtEnd() const;
    [[nodiscard]] const WordNet* wordNet() const { return m_tools.wordNet.get(); }
    /// Throws InputError if the parser's files are missing.
    const lessons::Tools& tools();

    [[nodiscard]] TeachRecord& record() { return *m_record; }

    /// With a `name`, what was typed into that lesson is brought back, and kept.
    void start(lessons::Lesson lesson, const QString& name = {});
    /// Takes over the same lesson as it is being typed, and stays at its stage.
    void follow(lessons::Lesson lesson);
    /// Goes to the step's last stage, or to its first.
    void reveal(bool isRevealed);
    void goTo(int step, bool isRevealed = false);
    void forward();
    void back();
    /// Puts the pair and the slider back, and hides the answer again.
    void reset();
    /// The same for every step.
    void resetLesson();
    void change(const lessons::Attempt& attempt);

signals:
    void changed();

private:
    void setAttempt(int step, const lessons::Attempt& attempt);
    [[nodiscard]] bool isAtFirstStage() const { return m_stage == 0 || m_stages.size() == 1; }
    [[nodiscard]] QString lane() const;
    void workOut();

    Parsing& m_parsing;
    Jobs& m_jobs;
    Notices& m_notices;
    TeachRecord* m_record;
    lessons::Tools m_tools;
    QString m_name;
    lessons::Lesson m_lesson;
    std::vector<lessons::Attempt> m_attempts;
    int m_step = 0;
    std::size_t m_stage = 0; ///< Past the end stands for the last, however many an edit leaves.
    std::optional<lessons::WorkedStep> m_worked;
    std::vector<lessons::Stage> m_stages;
};

} // namespace subsume
