#include "core/models/parser/command_parser.h"

#include "core/amr/graph.h"
#include "core/amr/graph_file.h"
#include "core/amr/metadata.h"
#include "core/support/messages.h"

#include <QStandardPaths>

namespace subsume {
namespace {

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
    : Parser(LineProgram::nameOf(command),
             {command.join(u'\n'), fingerprintOfFiles(pathsIn(command)), "answer 1", isErrorAnswer}, 1),
      m_program(command, seconds) {}

std::vector<QByteArray> CommandParser::write(std::span<const std::string> sentences, const Work& work) const {
    std::vector<QByteArray> answers;
    for (const std::string& sentence : sentences) {
        CommandAnswer answer;
        const bool isInTime = m_program.ask(sentence, std::bind_front(&CommandAnswer::take, &answer), work);
        answers.push_back(isInTime ? answer.text : QByteArray());
    }
    return answers;
}

Parse CommandParser::read(std::string_view output, std::string_view /*sentence*/) const {
    if (output.empty())
        return {{}, {}, fill(Tr::tr("the parser gave no answer within %1 s"), m_program.seconds())};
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
