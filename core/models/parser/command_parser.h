#pragma once

#include "core/models/parser/parser.h"
#include "core/support/own_thread.h"

#include <mutex>

class QProcess;

namespace subsume {

/// Another program, which reads a sentence a line and answers each with one PENMAN graph, or with the
/// line "# ::error CAUSE". It is started without a shell when first needed, and kept running.
class CommandParser final : public Parser {
public:
    CommandParser(const QStringList& command, int seconds);
    ~CommandParser() override;
    Q_DISABLE_COPY_MOVE(CommandParser)

private:
    [[nodiscard]] std::vector<QByteArray> write(std::span<const std::string> sentences,
                                                const Work& work) const override;
    [[nodiscard]] Parse read(std::string_view output, std::string_view sentence) const override;

    void start() const;
    void stop() const;
    /// Empty if the time ran out.
    [[nodiscard]] QByteArray answerTo(const std::string& sentence, const Work& work) const;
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
