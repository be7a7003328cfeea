#pragma once

#include "core/models/parser/parser.h"
#include "core/support/line_program.h"

namespace subsume {

/// Another program, which reads a sentence a line and answers each with one PENMAN graph, or with the
/// line "# ::error CAUSE".
class CommandParser final : public Parser {
public:
    CommandParser(const QStringList& command, int seconds);

private:
    [[nodiscard]] std::vector<QByteArray> write(std::span<const std::string> sentences,
                                                const Work& work) const override;
    [[nodiscard]] Parse read(std::string_view output, std::string_view sentence) const override;

    LineProgram m_program;
};

} // namespace subsume
