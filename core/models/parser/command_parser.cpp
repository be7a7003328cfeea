#include "core/models/parser/command_parser.h"

#include "core/amr/graph.h"
#include "core/amr/graph_file.h"
#include "core/amr/metadata.h"
#include "core/support/messages.h"
#include "core/support/stoppable_lock.h"

#include <QDeadlineTimer>
#include <QFileInfo>
#include <QProcess>
#include <QStandardPaths>

namespace subsume {
namespace {

constexpr int pollMilliseconds = 20;
constexpr qsizetype mostAnswerBytes = 1 << 20;
constexpr int mostTimeoutsInARow = 3;

QString commandName(const QStringList& command) {
    QStringList names;
    for (const QString& argument : command)
        names << (argument.contains(u'/') ? QFileInfo(argument).fileName() : argument);
    return names.join(u' ').simplified().left(80);
}

/// Where its program and weights may be: each argument, and the value in "--model=FOLDER".
QStringList pathsIn(const QStringList& command) {
    QStringList paths = command;
    paths << QStandardPaths::findExecutable(command.front());
    for (const QString& argument : command)
        if (argument.contains(u'='))
            paths << argument.section(u'=', 1);
    return paths;
}

/// Its cause, such as a lack of memory, may be gone next time.
bool isErrorAnswer(const QByteArray& answer) {
    return answer.trimmed().startsWith("# ::error");
}

/// Gathers one answer from lines of output, passing over a program's greetings and empty lines.
class CommandAnswer {
public:
    /// Returns whether the answer is complete.
    bool take(const QByteArray& line) {
        const QByteArray bare = line.trimmed();
        if (!m_isInGraph && !bare.startsWith('('))
            return isErrorAnswer(bare) && !(text = line).isEmpty();
        m_isInGraph = true;
        text += line;
        return bare.isEmpty() || (bare.endsWith(')') && amr::readGraph(text.toStdString()).graph);
    }

    QByteArray text;

private:
    bool m_isInGraph = false;
};

} // namespace

CommandParser::CommandParser(const QStringList& command, int seconds)
    : Parser(commandName(command),
             {command.join(u'\n'), fingerprintOfFiles(pathsIn(command)), "answer 1", isErrorAnswer}, 1),
      m_command(command),
      m_seconds(seconds) {}

CommandParser::~CommandParser() {
    if (m_process)
        m_thread.run([this] { stop(); });
}

InputError CommandParser::fault(const QString& cause) const {
    const QString last = QString::fromUtf8(m_complaints).trimmed().section(u'\n', -1);
    stop();
    return InputError(last.isEmpty() ? cause : fill(Tr::tr("%1. Its last message was: %2"), cause, last),
                      name());
}

void CommandParser::start() const {
    m_complaints.clear();
    m_process = std::make_unique<QProcess>();
    m_process->start(m_command.front(), m_command.mid(1));
    if (!m_process->waitForStarted())
        throw fault(fill(Tr::tr("the parser cannot be started: %1"), m_process->errorString()));
}

void CommandParser::stop() const {
    m_process->closeWriteChannel();
    if (!m_process->waitForFinished(5 * pollMilliseconds))
        m_process->kill();
    m_process->waitForFinished();
    m_process.reset();
}

QByteArray CommandParser::answerTo(const std::string& sentence, const Work& work) const {
    if (!m_process)
        start();
    m_process->readAllStandardOutput();
    m_process->write(QByteArray::fromStdString(sentence + '\n'));
    CommandAnswer answer;
    for (const QDeadlineTimer deadline(std::chrono::seconds{m_seconds}); !deadline.hasExpired();) {
        m_process->waitForReadyRead(pollMilliseconds);
        m_complaints = (m_complaints + m_process->readAllStandardError()).right(500);
        while (m_process->canReadLine() && answer.text.size() <= mostAnswerBytes)
            if (answer.take(m_process->readLine())) {
                m_timeoutsInARow = 0;
                return answer.text;
            }
        if (answer.text.size() + m_process->bytesAvailable() > mostAnswerBytes)
            throw fault(Tr::tr("the parser's answer does not end"));
        if (m_process->state() == QProcess::NotRunning)
            throw fault(fill(Tr::tr("the parser ended with status %1 at %2"), m_process->exitCode(),
                             inQuotes(sentence)));
        // The answer is waited for, briefly, since starting a large parser again takes far longer.
        if (work.stop.stop_requested() && m_seconds * 1000LL - deadline.remainingTime() > 2000) {
            stop();
            throw Cancelled();
        }
    }
    if (++m_timeoutsInARow == mostTimeoutsInARow) {
        m_timeoutsInARow = 0;
        throw fault(Tr::tr(
            "the parser does not answer. It must write and flush a graph after each line that it reads"));
    }
    stop(); // A late answer would pass for the next sentence's.
    return {};
}

std::vector<QByteArray> CommandParser::write(std::span<const std::string> sentences, const Work& work) const {
    const std::unique_lock lock = lockUnlessStopped(m_mutex, work);
    std::vector<QByteArray> answers;
    m_thread.run([&] {
        for (const std::string& sentence : sentences)
            answers.push_back(answerTo(sentence, work));
    });
    return answers;
}

Parse CommandParser::read(std::string_view output, std::string_view /*sentence*/) const {
    if (output.empty())
        return {{}, {}, fill(Tr::tr("the parser gave no answer within %1 s"), m_seconds)};
    if (trimmed(output).starts_with('#'))
        return {
            {}, {}, fill(Tr::tr("the parser says: %1"), amr::metadataValue(output, "error").value_or(""))};
    const amr::Reading reading = amr::readGraph(output);
    if (!reading.graph)
        return {{},
                {},
                fill(Tr::tr("the parser's graph cannot be read: %1"), reading.diagnostics.back().message)};
    if (reading.graph->nodes.empty())
        return {{}, {}, Tr::tr("the parser's graph is empty")};
    return {std::string(trimmed(output))};
}

} // namespace subsume
