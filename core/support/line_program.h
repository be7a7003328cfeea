#pragma once

#include "core/support/own_thread.h"
#include "core/support/problem.h"
#include "core/support/work.h"

#include <QStringList>

#include <mutex>

class QProcess;

namespace subsume {

/// A user's program that answers each line that it reads. It is started without a shell when first needed,
/// and kept running. Any thread may ask.
class LineProgram {
public:
    /// Is given each line of output, and says whether the answer is complete. It may throw InputError.
    using TakeLine = std::function<bool(const QByteArray& line)>;

    LineProgram(QStringList command, int seconds);
    ~LineProgram();
    Q_DISABLE_COPY_MOVE(LineProgram)

    /// The command without its folders.
    static QString nameOf(const QStringList& command);
    [[nodiscard]] int seconds() const { return m_seconds; }

    /// False if the time ran out. Throws InputError if the program cannot start, ends, or never answers.
    bool ask(const std::string& line, const TakeLine& take, const Work& work) const;

private:
    void start() const;
    void stop() const;
    bool await(const std::string& line, const TakeLine& take, const Work& work) const;
    [[nodiscard]] InputError fault(const QString& cause) const;

    QStringList m_command;
    int m_seconds;
    mutable std::timed_mutex m_mutex;
    mutable OwnThread m_thread; ///< A QProcess must stay in the thread that made it.
    mutable std::unique_ptr<QProcess> m_process;
    mutable QByteArray m_complaints; ///< The end of its standard error.
    mutable int m_timeoutsInARow = 0;
};

} // namespace subsume
