#pragma once

#include "core/support/problem.h"
#include "core/support/work.h"

#include <QJsonObject>

namespace subsume::lessons {

/// One student's answer file. Nothing in it is trusted.
struct AnswerSheet {
    static constexpr int formatVersion = 1;
    static constexpr qint64 mostBytes = 500'000;

    QString file; ///< Within its folder.
    QString student;
    QString lesson;
    QJsonObject answers; ///< By the id of the question; null for one that was skipped.
    bool isPractice = false;

    /// Throws InputError.
    static AnswerSheet parse(const QByteArray& bytes, const QString& file);
};

struct AnswerFolder {
    static constexpr std::size_t mostFiles = 5000;

    std::vector<AnswerSheet> sheets = {}; ///< By student.
    Problems problems = {};               ///< A file that is broken, or a copy of another, is named here.

    /// Also reads two levels of subfolders, as a learning platform's download has. Throws InputError if
    /// there is no such folder.
    static AnswerFolder read(const QString& folder, const Work& work = {});
};

} // namespace subsume::lessons
