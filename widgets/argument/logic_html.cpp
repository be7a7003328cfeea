#include "widgets/argument/logic_html.h"

#include "core/support/messages.h"

namespace subsume {
namespace {

QString signsAsHtml(const QString& text, const logic::Origin& origin, const SignsMarkup& markup) {
    constexpr qsizetype mostLetters = 200;
    const QString html = (text.size() > mostLetters ? text.left(mostLetters) + u'…' : text).toHtmlEscaped();
    return markup ? markup(html, origin) : html;
}

} // namespace

QString boxesAsHtml(const logic::ShownBox& box, const QColor& border, const SignsMarkup& markup,
                    int perLine) {
    const QString lineEnd = "</div>";
    QString body;
    int onLine = 0;
    for (const logic::ShownBox::Row& row : box.rows) {
        // Two wide boxes stand one below the other, or a long sentence would run off the page.
        const auto isWide = [](const logic::ShownBox::Piece& it) {
            return !it.box.empty() &&
                   std::ranges::any_of(it.box.front().rows, [](const logic::ShownBox::Row& inner) {
                       return inner.pieces.size() > 2;
                   });
        };
        const bool isStacked = row.pieces.size() > 2 && std::ranges::any_of(row.pieces, isWide);
        QString cells;
        for (const logic::ShownBox::Piece& piece : row.pieces) {
            const QString own = piece.box.empty() ? signsAsHtml(piece.text, row.origin, markup)
                                                  : boxesAsHtml(piece.box.front(), border, markup, perLine);
            cells += row.pieces.size() == 1 ? own
                     : isStacked            ? "<tr><td>" + own + "</td></tr>"
                                            : "<td valign=middle style='white-space:pre'>" + own + "</td>";
        }
        onLine = row.pieces.size() == 1 && row.pieces.front().box.empty() ? onLine % perLine + 1 : 0;
        if (onLine > 1) {
            body.insert(body.size() - lineEnd.size(), "   " + cells);
            continue;
        }
        body += row.pieces.size() == 1 ? "<div style='white-space:pre'>" + cells + lineEnd
                                       : "<table cellspacing=0 cellpadding=2>" +
                                             (isStacked ? cells : "<tr>" + cells + "</tr>") + "</table>";
    }
    return fill("<table border=1 cellspacing=0 cellpadding=3 style='border-collapse:collapse; "
                "border-style:solid; "
                "border-color:%1'>",
                border.name()) +
           (box.referents.isEmpty()
                ? ""
                : "<tr><td style='white-space:pre'><i>" + box.referents.toHtmlEscaped() + "</i></td></tr>") +
           "<tr><td>" + body + "</td></tr></table>";
}

QString formulaAsHtml(const std::vector<logic::ShownSigns>& formula, const SignsMarkup& markup) {
    QString html;
    for (const auto& [text, origin] : formula)
        html += signsAsHtml(text, origin, markup);
    return html;
}

} // namespace subsume
