#include "core/lessons/homework_page.h"

#include "core/lessons/questions.h"
#include "core/lessons/step_html.h"
#include "core/support/messages.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QResource>

namespace subsume::lessons {
namespace {

QString htmlAttribute(const char* name, const QString& value) {
    return u' ' + QString(name) + "=\"" + value.toHtmlEscaped() + u'"';
}

QString choiceInput(const char* type, const QString& name, const QString& value, const QString& shown) {
    return "<label><input" + htmlAttribute("type", type) + htmlAttribute("name", name) +
           htmlAttribute("value", value) + "><span>" + shown.toHtmlEscaped() + "</span></label>\n";
}

QString fieldsOf(const Question& question, const WorkedStep& worked) {
    const Step& step = worked.step;
    QString html;
    if (question.kind == Question::Kind::Verdict) {
        for (const auto& [key, name] : choicesOf(step))
            html += choiceInput("radio", question.id, key, name);
        return htmlElement("legend", step.question()) + "<div class=\"choices\">" + html + "</div>";
    }
    if (question.kind == Question::Kind::Words) {
        for (const Side side : bothSides)
            for (const auto& [name, sentence] : namedSentences(step, side)) {
                html += "<div class=\"words\" role=\"group\"" + htmlAttribute("aria-label", name) +
                        "><span lang=\"en\">";
                for (const auto& [written, form] : markableWords(sentence.toStdString()))
                    html += choiceInput("checkbox", question.id, form, written);
                html += "</span></div>\n";
            }
        return htmlElement("legend", Tr::tr("Mark the words that are responsible.")) + html;
    }
    const Side side = step.goal->side;
    const QString task = "task-" + question.id;
    return htmlElement("legend", Tr::tr("Write a sentence.")) + "<div" + htmlAttribute("id", task) + u'>' +
           proseAsHtml(worked, step.task) + "</div><label class=\"field\">" +
           (side == Side::Premise ? Tr::tr("Your premise") : Tr::tr("Your hypothesis")).toHtmlEscaped() +
           R"(<textarea lang="en" rows="2" maxlength="1000")" + htmlAttribute("aria-describedby", task) +
           ">" + toQString(step.sentences[side]).toHtmlEscaped() + "</textarea></label>";
}

/// What counts as right, and what is said once the student has checked.
std::pair<QStringList, QString> practiceKeyOf(const Question& question, const WorkedStep& worked,
                                              bool explains) {
    const Step& step = worked.step;
    const QString explanation = explains ? explanationAsHtml(worked) : QString();
    if (question.kind == Question::Kind::Words)
        return {comparedWords(step.words, step),
                htmlElement("p", fill(Tr::tr("The words: %1"), step.words.join(", "))) + explanation};
    if (question.kind == Question::Kind::Sentence)
        return {QStringList(step.solution.isEmpty() ? 0 : 1, step.solution),
                (step.solution.isEmpty()
                     ? QString()
                     : htmlElement("p", fill(Tr::tr("One solution: %1"), step.solution))) +
                    proseAsHtml(worked, step.explanation)};
    const QStringList right = rightChoices(worked);
    return {right,
            htmlElement("p", fill(right.isEmpty() ? Tr::tr("Subsume's answer, which is not certain: %1")
                                                  : Tr::tr("The answer: %1"),
                                  worked.answer())) +
                explanation};
}

QString questionAsHtml(const Question& question, const WorkedStep& worked, HomeworkMode mode) {
    constexpr std::array kinds{"choice", "words", "sentence"};
    QString html = "<fieldset" + htmlAttribute("id", question.id) +
                   htmlAttribute("data-kind", kinds.at(static_cast<std::size_t>(question.kind)));
    if (mode == HomeworkMode::Graded)
        return html + u'>' + fieldsOf(question, worked) + "</fieldset>\n";
    // The explanation would give the words away, and so waits for them.
    const auto [right, feedback] = practiceKeyOf(
        question, worked, question.kind == Question::Kind::Words || worked.step.words.isEmpty());
    return html +
           htmlAttribute("data-right",
                         QJsonDocument(QJsonArray::fromStringList(right)).toJson(QJsonDocument::Compact)) +
           u'>' + fieldsOf(question, worked) + R"(<button type="button" class="check">)" +
           Tr::tr("Check").toHtmlEscaped() +
           R"(</button><div class="feedback" role="status"></div><template>)" + feedback +
           "</template></fieldset>\n";
}

QString settingsOfPage(const Lesson& lesson, HomeworkMode mode) {
    return QJsonDocument(
               QJsonObject{
                   {"lesson", lesson.title},
                   {"mode", mode == HomeworkMode::Graded ? "graded" : "practice"},
                   {"progress", Tr::tr("%1 of %2 done")},
                   {"right", Tr::tr("Right.")},
                   {"wrong", Tr::tr("Not quite.")},
                   {"unanswered", Tr::tr("Answer first.")},
                   {"unjudged", Tr::tr("This page cannot judge that answer, which may well be right.")},
                   {"needsName", Tr::tr("Type your name first.")},
                   {"saved", Tr::tr("Saved as %1. Hand that file in.")},
                   {"notKept",
                    Tr::tr("This browser keeps no progress. Save your answers before you close the page.")},
                   {"confirm", Tr::tr("Delete the name and all answers on this page?")}})
        .toJson(QJsonDocument::Compact);
}

} // namespace

QByteArray homeworkPage(const Lesson& lesson, std::span<const WorkedStep> steps, HomeworkMode mode,
                        const QString& language) {
    const std::vector<Question> questions = questionsOf(lesson);
    if (questions.empty())
        throw InputError(Tr::tr("this lesson has no pair to ask about"), lesson.title);
    QString body = R"(<label class="field">)" + Tr::tr("Your name").toHtmlEscaped() +
                   R"(<input id="student" autocomplete="name" maxlength="100" required></label>)" + u'\n';
    for (int index = 0; index < std::ssize(steps); ++index) {
        const WorkedStep& worked = steps[index];
        if (worked.step.hasSlider())
            continue;
        body += "<section>" + htmlElement("h2", QString::number(index + 1) + ". " + worked.step.title) +
                proseAsHtml(worked, worked.step.text) + pairAsHtml(worked.step);
        for (const Question& question : questions)
            if (question.step == index)
                body += questionAsHtml(question, worked, mode);
        body += "</section>\n";
    }
    return fill(QString::fromUtf8(QResource(":/homework.html").uncompressedData()), language.toHtmlEscaped(),
                lesson.title.toHtmlEscaped(), htmlAttribute("data-settings", settingsOfPage(lesson, mode)),
                body, Tr::tr("Save my answers").toHtmlEscaped(), Tr::tr("Start afresh").toHtmlEscaped(),
                QString::fromUtf8(QResource(":/homework.js").uncompressedData()))
        .toUtf8();
}

} // namespace subsume::lessons
