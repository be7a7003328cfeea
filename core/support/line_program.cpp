#include "core/support/line_program.h"

#include "core/support/messages.h"
#include "core/support/stoppable_lock.h"

#include <QDeadlineTimer>
#include <QFileInfo>
#include <QProcess>

namespace subsume {
namespace {

constexpr int pollMilliseconds = 20;
constexpr qsizetype mostAnswerBytes = 1 << 20;
constexpr int mostTimeoutsInARow = 3;

} // namespace

LineProgram::LineProgram(QStringList command, int seconds)
    : m_command(std::move(command)), m_seconds(seconds) {}

LineProgram::~LineProgram() {
    if (m_process)
        m_thread.run([this] { stop(); });
}

QString LineProgram::nameOf(const QStringList& command) {
    QStringList names;
    for (const QString& argument : command)
        names << (argument.contains(u'/') ? QFileInfo(argument).fileName() : argument);
    return names.join(u' ').simplified().left(80);
}

InputError LineProgram::fault(const QString& cause) const {
    const QString last = QString::fromUtf8(m_complaints).trimmed().section(u'\n', -1);
    stop();
    return InputError(last.isEmpty() ? cause : fill(Tr::tr("%1. Its last message was: %2"), cause, last),
                      nameOf(m_command));
}

void LineProgram::start() const {
    m_complaints.clear();
    m_process = std::make_unique<QProcess>();
    m_process->start(m_command.front(), m_command.mid(1));
    if (!m_process->waitForStarted())
        throw fault(fill(Tr::tr("the program cannot be started: %1"), m_process->errorString()));
}

void LineProgram::stop() const {
    m_process->closeWriteChannel();
    if (!m_process->waitForFinished(5 * pollMilliseconds))
        m_process->kill();
    m_process->waitForFinished();
    m_process.reset();
}

bool LineProgram::await(const std::string& line, const TakeLine& take, const Work& work) const {
    if (!m_process)
        start();
    m_process->readAllStandardOutput();
    m_process->write(QByteArray::fromStdString(line + '\n'));
    qsizetype taken = 0;
    for (const QDeadlineTimer deadline(std::chrono::seconds{m_seconds}); !deadline.hasExpired();) {
        m_process->waitForReadyRead(pollMilliseconds);
        m_complaints = (m_complaints + m_process->readAllStandardError()).right(500);
        while (m_process->canReadLine() && taken <= mostAnswerBytes) {
            const QByteArray output = m_process->readLine();
            taken += output.size();
            if (take(output)) {
                m_timeoutsInARow = 0;
                return true;
            }
        }
        if (taken + m_process->bytesAvailable() > mostAnswerBytes)
            throw fault(Tr::tr("the program's answer does not end"));
        if (m_process->state() == QProcess::NotRunning)
            throw fault(fill(Tr::tr("the program ended with status %1 at %2"), m_process->exitCode(),
                             inQuotes(line)));
        // The answer is waited for, briefly, since starting a large model again takes far longer.
        if (work.stop.stop_requested() && m_seconds * 1000LL - deadline.remainingTime() > 2000) {
            stop();
            throw Cancelled();
        }
    }
    if (++m_timeoutsInARow == mostTimeoutsInARow) {
        m_timeoutsInARow = 0;
        throw fault(Tr::tr(
            "the program does not answer. It must write and flush an answer after each line that it reads"));
    }
    stop(); // A late answer would pass for the next line's.
    return false;
}

bool LineProgram::ask(const std::string& line, const TakeLine& take, const Work& work) const {
    const std::unique_lock lock = lockUnlessStopped(m_mutex, work);
    bool isAnswered = false;
    m_thread.run([&] { isAnswered = await(line, take, work); });
    return isAnswered;
}

} // namespace subsume
