#include "core/lessons/moodle.h"

#include "core/lessons/questions.h"
#include "core/lessons/step_html.h"
#include "core/support/messages.h"

#include <QXmlStreamWriter>

namespace subsume::lessons {
namespace {

struct MoodleAnswer {
    QString text;
    double percent;
};

/// None if the question has no answer that Moodle could grade.
std::vector<MoodleAnswer> moodleAnswersOf(const Question& question, const WorkedStep& worked) {
    const Step& step = worked.step;
    std::vector<MoodleAnswer> answers;
    if (question.kind == Question::Kind::Verdict) {
        const QStringList right = rightChoices(worked);
        for (const auto& [key, name] : right.isEmpty() ? decltype(choicesOf(step))() : choicesOf(step))
            answers.push_back({name, right.contains(key) ? 100.0 : 0.0});
        return answers;
    }
    const QStringList right = comparedWords(step.words, step);
    const QStringList all =
        comparedWords({toQString(step.sentences.premise), toQString(step.sentences.hypothesis)}, step);
    // Moodle takes only the grades on its list, which has 100/n up to a tenth. They must add up to 100.
    if (right.isEmpty() || right.size() > 10 || !std::ranges::includes(all, right))
        return {};
    for (const QString& word : all)
        answers.push_back(
            {word, (right.contains(word) ? 100.0 : -100.0) / static_cast<double>(right.size())});
    return answers;
}

class QuizWriter {
public:
    explicit QuizWriter(QByteArray& out) : m_xml(&out) {
        m_xml.setAutoFormatting(true);
        m_xml.writeStartDocument();
        m_xml.writeStartElement("quiz");
    }

    void addCategory(QString name) {
        m_xml.writeStartElement("question");
        m_xml.writeAttribute("type", "category");
        // A single slash would begin a subcategory.
        addText("category", "$course$/top/" + name.replace(u'/', "//"), false);
        m_xml.writeEndElement();
    }

    void addQuestion(const QString& name, const Question& question, const WorkedStep& worked,
                     std::span<const MoodleAnswer> answers) {
        const bool isSingle = question.kind == Question::Kind::Verdict;
        m_xml.writeStartElement("question");
        m_xml.writeAttribute("type", "multichoice");
        addText("name", name, false);
        addText("questiontext",
                proseAsHtml(worked, worked.step.text) + pairAsHtml(worked.step) +
                    htmlElement("p", isSingle ? worked.step.question()
                                              : Tr::tr("Which words decide whether the hypothesis follows?")),
                true);
        addText("generalfeedback", explanationAsHtml(worked), true);
        m_xml.writeTextElement("defaultgrade", "1");
        m_xml.writeTextElement("single", isSingle ? "true" : "false");
        m_xml.writeTextElement("shuffleanswers", "0");
        m_xml.writeTextElement("answernumbering", "none");
        for (const MoodleAnswer& answer : answers) {
            m_xml.writeStartElement("answer");
            m_xml.writeAttribute("fraction", QString::number(answer.percent, 'g', 7));
            m_xml.writeAttribute("format", "html");
            addCharacters(answer.text.toHtmlEscaped());
            m_xml.writeEndElement();
        }
        m_xml.writeEndElement();
    }

    void finish() { m_xml.writeEndDocument(); }

private:
    void addCharacters(QString text) {
        // XML has no way to write these.
        static const QRegularExpression forbidden(R"([\x00-\x08\x0b\x0c\x0e-\x1f\x{fffe}\x{ffff}])");
        m_xml.writeTextElement("text", text.replace(forbidden, " "));
    }

    void addText(const char* element, const QString& text, bool isHtml) {
        m_xml.writeStartElement(element);
        if (isHtml)
            m_xml.writeAttribute("format", "html");
        addCharacters(text);
        m_xml.writeEndElement();
    }

    QXmlStreamWriter m_xml;
};

} // namespace

QByteArray moodleQuiz(const Lesson& lesson, std::span<const WorkedStep> steps, Problems& problems) {
    QByteArray xml;
    QuizWriter writer(xml);
    writer.addCategory(lesson.title);
    bool hasQuestions = false;
    for (const Question& question : questionsOf(lesson)) {
        if (question.kind == Question::Kind::Sentence)
            continue;
        const WorkedStep& worked = steps[question.step];
        const std::vector<MoodleAnswer> answers = moodleAnswersOf(question, worked);
        if (answers.empty())
            problems.push_back(
                {Severity::Warning,
                 fill(question.kind == Question::Kind::Verdict
                          ? Tr::tr("question %1 is left out: Subsume is not certain, so it needs your answer")
                          : Tr::tr("question %1 is left out: it needs one to ten words of its sentences"),
                      question.name()),
                 lesson.title});
        else
            writer.addQuestion(
                (question.name() + ": " + (worked.step.title.isEmpty() ? lesson.title : worked.step.title)),
                question, worked, answers);
        hasQuestions |= !answers.empty();
    }
    if (!hasQuestions)
        throw InputError(Tr::tr("this lesson has no closed question with a certain answer"), lesson.title);
    writer.finish();
    return xml;
}

} // namespace subsume::lessons
