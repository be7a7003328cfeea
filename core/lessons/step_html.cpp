#include "core/lessons/step_html.h"

#include "core/lessons/markdown.h"
#include "core/support/messages.h"

namespace subsume::lessons {

QString htmlElement(const QString& tag, const QString& text) {
    return text.isEmpty() ? text : u'<' + tag + u'>' + text.toHtmlEscaped() + "</" + tag + ">\n";
}

QString proseAsHtml(const WorkedStep& worked, const QString& text) {
    return markdownAsHtml(worked.filled(text));
}

std::vector<std::pair<QString, QString>> namedSentences(const Step& step, Side side) {
    const QString shown = toQString(step.shown(side));
    if (side == Side::Hypothesis || step.sentences[side].empty() || !shown.contains(u'\n'))
        return {{side == Side::Premise ? Tr::tr("Premise") : Tr::tr("Hypothesis"), shown}};
    std::vector<std::pair<QString, QString>> named;
    for (const QString& premise : shown.split(u'\n'))
        named.emplace_back(fill(Tr::tr("Premise %1"), named.size() + 1), premise);
    return named;
}

QString pairAsHtml(const Step& step) {
    QString html;
    for (const Side side : step.isText() ? std::span<const Side>() : std::span(bothSides))
        for (const auto& [name, sentence] : namedSentences(step, side))
            html += "<p class=\"sentence\"><b>" + name.toHtmlEscaped() + ":</b> <span lang=\"en\">" +
                    sentence.toHtmlEscaped() + "</span></p>\n";
    return html;
}

QString explanationAsHtml(const WorkedStep& worked) {
    if (!worked.step.explanation.isEmpty() || worked.teacherDisagrees() || !worked.explained)
        return proseAsHtml(worked, worked.step.explanation);
    if (worked.step.display == Display::Partial)
        return worked.partialClass ? htmlElement("p", describePartialClass(*worked.partialClass)) : QString();
    QStringList reasons;
    for (const Reason& reason : worked.explained->explanation.reasons)
        reasons << reason.text;
    return worked.explained->explanation.forms ? htmlElement("p", reasons.join(u' ')) : QString();
}

} // namespace subsume::lessons
