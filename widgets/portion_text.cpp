#include "widgets/portion_text.h"

#include "core/support/messages.h"
#include "widgets/theme.h"

namespace subsume {

QString portionsAsHtml(std::string_view sentence, const partial::Portions& portions,
                       const QPalette& palette) {
    constexpr std::size_t mostBytes = 1500;
    const std::string_view shown = sentence.substr(0, mostBytes);
    const auto escaped = [&](std::size_t from, std::size_t to) {
        return toQString(shown.substr(from, to - from)).toHtmlEscaped();
    };
    QString html;
    std::size_t from = 0;
    for (const auto& [span, isShared] : portions) {
        if (std::cmp_greater(span.end(), shown.size()))
            break;
        html += escaped(from, span.offset) +
                fill(isShared ? QStringLiteral("<span style='background:%1'><b>{</b>%2<b>}</b></span>")
                              : QStringLiteral("<u style='color:%1'>%2</u>"),
                     (isShared ? theme::tint(1, palette) : theme::unsupported).name(),
                     escaped(span.offset, span.end()));
        from = span.end();
    }
    return html + escaped(from, shown.size()) + (shown.size() < sentence.size() ? "…" : "");
}

} // namespace subsume
