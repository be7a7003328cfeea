#include "core/lexicon/propbank.h"

#include "core/support/input_file.h"
#include "core/support/messages.h"
#include "core/support/problem.h"

#include <QRegularExpression>

namespace subsume {

PropBank::PropBank(const QString& path) {
    static const QRegularExpression frameLine(R"(^(\S+-\d+)\s+(ARG\w+:.*)$)",
                                              QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression beforeRole(R"(\s+(?=ARG\w+:))");
    const std::string text = readTextFile(path);
    for (std::string_view rest = text; !rest.empty();)
        if (const QRegularExpressionMatch match = frameLine.match(toQString(trimmed(takeLine(rest))));
            match.hasMatch())
            m_frames.insert(match.captured(1).toLower(), match.captured(2).replace(beforeRole, "\n"));
    if (m_frames.isEmpty())
        throw InputError(Tr::tr("this is not a list of PropBank frames"), path);
}

QString PropBank::describeFrame(std::string_view frame) const {
    return m_frames.value(toQString(frame).toLower());
}

QString PropBank::describeRole(std::string_view frame, std::string_view role) const {
    for (const QString& line : describeFrame(frame).split(u'\n'))
        if (line.startsWith(toQString(role) + u':', Qt::CaseInsensitive))
            return line.section(u':', 1).trimmed();
    return {};
}

} // namespace subsume
