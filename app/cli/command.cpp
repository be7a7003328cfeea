#include "app/cli/command.h"

#include "core/support/messages.h"

#include <unistd.h>

#include <atomic>
#include <cmath>
#include <cstdio>

namespace subsume::cli {
namespace {

void writeBytes(const QByteArray& bytes, std::FILE* stream) {
    // A failure stays on the stream, and main() looks for it.
    (void)std::fwrite(bytes.data(), 1, bytes.size(), stream);
}

} // namespace

void Command::addOption(const QString& name, const QString& valueName, const QString& help) {
    m_parser.addOption({name, help, valueName});
}

void Command::addFlag(const QString& name, const QString& help) {
    m_parser.addOption({name, help});
}

void Command::parse(const QString& description, const QString& operands, const QStringList& formats) {
    addOption("format", formats.join(u'|'),
              fill(Tr::tr("The form of the output; %1 by default."), formats.front()));
    m_parser.addOption({{"h", "help"}, Tr::tr("Show this help.")});
    m_parser.setApplicationDescription(description);
    if (!m_parser.parse(m_arguments))
        throw UsageError{m_parser.errorText()};
    if (has("help")) {
        const QString usage = m_parser.helpText();
        print(fill(Tr::tr("Usage: subsume-cli %1 %2 [options]"), m_arguments.front(), operands) +
              usage.mid(usage.indexOf(u'\n')));
        throw Cancelled();
    }
    m_format = choice("format", formats);
}

QStringList Command::list(const QString& option) const {
    QStringList items;
    for (const QString& item : values(option).join(u',').split(u',', Qt::SkipEmptyParts))
        items << item.trimmed();
    return items;
}

double Command::number(const QString& option, double fallback, double lowest, double highest) const {
    if (!has(option))
        return fallback;
    const std::optional<double> parsed = parseNumber(value(option).toStdString());
    if (!parsed || *parsed < lowest || *parsed > highest)
        throw UsageError{fill(Tr::tr("--%1 takes a number from %2 to %3, not %4"), option,
                              QString::number(lowest, 'g', 12), QString::number(highest, 'g', 12),
                              inQuotes(value(option).toStdString()))};
    return *parsed;
}

int Command::integer(const QString& option, int fallback, int lowest, int highest) const {
    const double parsed = number(option, fallback, lowest, highest);
    // The comma of 2,000 would be read as a decimal one.
    if (parsed != std::floor(parsed) || value(option).contains(u','))
        throw UsageError{fill(Tr::tr("--%1 takes a whole number"), option)};
    return static_cast<int>(parsed);
}

QString Command::choice(const QString& option, const QStringList& choices) const {
    QString chosen = has(option) ? value(option).toLower() : choices.front();
    if (!choices.contains(chosen))
        throw UsageError{fill(Tr::tr("--%1 takes one of %2, not %3"), option, choices.join(", "),
                              inQuotes(value(option).toStdString()))};
    return chosen;
}

void Command::report(const Problem& problem) {
    m_sawError |= problem.severity == Severity::Error;
    printError(problem.toString());
}

void Command::report(const Problems& problems) {
    for (const Problem& problem : problems)
        report(problem);
}

void print(const QString& text) {
    writeBytes(text.toUtf8(), stdout);
}

void print(const QJsonDocument& json) {
    writeBytes(json.toJson(), stdout);
}

void printError(const QString& line) {
    writeBytes(line.toUtf8() + '\n', stderr);
}

void addThreadsOption(Command& command) {
    command.addOption("threads", "N", Tr::tr("How many cores to use; all by default."));
}

Work chosenWork(const Command& command) {
    return {command.has("threads") ? command.integer("threads", 1, 1, 1024) : 0};
}

Work withProgress(Work work, const QString& activity) {
    if (isatty(STDERR_FILENO) == 0)
        return work;
    work.progress = [activity, shown = std::make_shared<std::atomic<std::size_t>>(0)](std::size_t done,
                                                                                      std::size_t total) {
        const std::size_t percent = 100 * done / std::max<std::size_t>(total, 1);
        if (shown->exchange(percent) != percent)
            writeBytes("\r\033[K" +
                           (done < total ? fill(QStringLiteral("%1 %2%\r"), activity, percent).toUtf8() : ""),
                       stderr);
    };
    return work;
}

} // namespace subsume::cli
