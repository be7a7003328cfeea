#include "core/lessons/lesson.h"
#include "core/support/messages.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace subsume::lessons {
namespace {

struct Field {
    QString value;
    int line = 0;
};

/// A step's lines, sorted by key but not yet understood.
struct DraftStep {
    QString title;
    int line;
    QStringList text = {};
    QMap<QString, Field> fields = {};
};

class LessonReader {
public:
    explicit LessonReader(QString file) : m_file(std::move(file)) {}

    Lesson read(std::string_view text) {
        if (text.size() > Lesson::mostBytes)
            throw InputError(fill(Tr::tr("a lesson may have %1 MB at most"), Lesson::mostBytes >> 20),
                             m_file);
        for (int line = 1; !text.empty(); ++line)
            take(toQString(takeLine(text)), line);
        // A heading with text but no pair introduces the step after it.
        Lesson lesson{m_title.isEmpty() ? QFileInfo(m_file).completeBaseName() : m_title};
        QStringList introduction;
        for (DraftStep& draft : m_drafts) {
            introduction << draft.text;
            if (draft.fields.isEmpty())
                continue;
            draft.text = std::exchange(introduction, {});
            lesson.steps.push_back(understood(draft));
        }
        if (lesson.steps.empty())
            throw InputError(Tr::tr("a lesson needs lines that begin with “Premise:” and “Hypothesis:”"),
                             m_file);
        if (const QString closing = introduction.join(u'\n').trimmed(); !closing.isEmpty())
            lesson.steps.back().explanation = (lesson.steps.back().explanation + u'\n' + closing).trimmed();
        return lesson;
    }

private:
    void beginStep(const QString& title, int line) {
        if (m_drafts.size() > Lesson::mostSteps)
            throw InputError(fill(Tr::tr("a lesson may have %1 steps at most"), Lesson::mostSteps), m_file,
                             line);
        m_drafts.push_back({title, line});
        m_openKey.clear();
    }

    void take(const QString& line, int number) {
        static const QRegularExpression heading(R"(^(#+)(.*)$)");
        static const QRegularExpression keyed(R"(^\s*+()" + Lesson::keys().join(u'|').replace(u' ', "[ _-]") +
                                                  R"()\s*+:(.*)$)",
                                              QRegularExpression::CaseInsensitiveOption);
        static const QRegularExpression indent(R"(^(?: {1,4}|\t))");
        const QRegularExpressionMatch field = keyed.match(line);
        // Four spaces always continue a value. Fewer do unless they only indent a key; a graph's lines need
        // none.
        const bool continues = line.startsWith("    ") ||
                               (!field.hasMatch() && !line.trimmed().isEmpty() && line.contains(indent)) ||
                               (m_openKey.endsWith("graph") &&
                                (line.startsWith(u':') || line.startsWith(u'(') || line.startsWith(u')')));
        if (continues && !m_openKey.isEmpty()) {
            m_drafts.back().fields[m_openKey].value += u'\n' + QString(line).remove(indent);
        } else if (const QRegularExpressionMatch title = heading.match(line.trimmed()); title.hasMatch()) {
            const bool isOfLesson = title.capturedLength(1) == 1 && m_title.isEmpty();
            (isOfLesson ? void(m_title = title.captured(2).simplified())
                        : beginStep(title.captured(2).simplified(), number));
        } else if (field.hasMatch()) {
            takeField(field.captured(1).toLower().replace(u'_', u' ').replace(u'-', u' '),
                      {field.captured(2), number});
        } else {
            m_openKey.clear();
            m_drafts.back().text << line.trimmed();
        }
    }

    void takeField(const QString& key, const Field& field) {
        if (key == "format") {
            if (field.value.trimmed().toInt() > Lesson::formatVersion)
                throw InputError(Tr::tr("this file was saved by a newer version of Subsume"), m_file,
                                 field.line);
            return;
        }
        if (key == "premise" && m_drafts.back().fields.contains(key))
            beginStep({}, field.line);
        if (m_drafts.back().fields.contains(key))
            throw fault(Tr::tr("this step has %1 twice"), key, field);
        m_drafts.back().fields[m_openKey = key] = field;
    }

    [[nodiscard]] InputError fault(const QString& pattern, const QString& text, const Field& field) const {
        return InputError(fill(pattern, inQuotes(text.trimmed().toStdString())), m_file, field.line);
    }

    [[nodiscard]] Goal goalIn(const Field& field, Display display) const {
        static const QRegularExpression separator(R"(;|,(?!\d))");
        static const QRegularExpression words(R"(^(\d{1,3}) words?$)");
        static const QRegularExpression compared(R"(^([^<>=]+)(<=|>=|<|>|=)([^<>=]+)$)");
        Goal goal;
        const auto operand = [&](const QString& text) {
            if (!parseNumber(text.trimmed().toStdString()) && figureKey(text, display).isEmpty())
                throw fault(Tr::tr("%1 is neither a number nor a figure of this step"), text, field);
            return text.simplified();
        };
        for (const QString& written : field.value.split(separator)) {
            const QString part = written.simplified().toLower().replace(u'≥', ">=").replace(u'≤', "<=");
            if (const QRegularExpressionMatch comparison = compared.match(part); comparison.hasMatch())
                goal.comparisons.push_back({operand(comparison.captured(1)), comparison.captured(2),
                                            operand(comparison.captured(3))});
            else if (part.contains(words))
                goal.mostWords = words.match(part).captured(1).toInt();
            else if (part == "premise" || part == "hypothesis")
                goal.side = part == "premise" ? Side::Premise : Side::Hypothesis;
            else if (const auto partialClass = partialClassFrom(part.toStdString()))
                goal.partialClass = partialClass;
            else if (const auto verdict = labelFromWord(part.toStdString()))
                goal.verdict = verdict;
            else if (!part.isEmpty())
                throw fault(Tr::tr("%1 is no goal. Goals look like: entailment; 1 word; SmatchP >= 0.9"),
                            part, field);
        }
        if (!goal.verdict && !goal.partialClass && goal.comparisons.empty())
            throw fault(Tr::tr("%1 is no goal. Goals look like: entailment; 1 word; SmatchP >= 0.9"),
                        field.value, field);
        return goal;
    }

    void readDisplay(const DraftStep& draft, Step& step) const {
        const Field show = draft.fields.value("show", {"graphs"});
        const qsizetype display =
            QStringList{"graphs", "partial", "roc", "hybrid"}.indexOf(show.value.trimmed().toLower());
        if (display < 0)
            throw fault(Tr::tr("“Show:” takes graphs, partial, roc or hybrid, not %1"), show.value, show);
        step.display = static_cast<Display>(display);
        const Field metrics = draft.fields.value("metric");
        for (const QString& name : QString(metrics.value)
                                       .replace(u',', u' ')
                                       .replace(u';', u' ')
                                       .simplified()
                                       .split(u' ', Qt::SkipEmptyParts)) {
            const std::optional<MetricId> metric = findMetric(name);
            if (!metric)
                throw fault(Tr::tr("there is no metric %1"), name, metrics);
            step.metrics.push_back(*metric);
        }
        if (step.display == Display::Hybrid && step.metrics.size() != 2)
            throw InputError(Tr::tr("the hybrid needs two metrics, as in “Metric: SmatchP, TokP”"), m_file,
                             show.line);
    }

    [[nodiscard]] Step understood(const DraftStep& draft) const {
        const auto valueOf = [&](const QString& key) { return draft.fields.value(key).value.trimmed(); };
        Step step{draft.title, (draft.text.join(u'\n').trimmed() + u'\n' + valueOf("text")).trimmed()};
        for (const Side side : bothSides) {
            const QString key = toQString(sideKey(side));
            step.sentences[side] = valueOf(key).simplified().toStdString();
            step.graphs[side] = valueOf(key + " graph").toStdString();
            if (step.sentences[side].empty() && step.graphs[side].empty())
                throw fault(Tr::tr("this step has no line %1"), key + u':', {{}, draft.line});
            if (const amr::Reading reading = amr::readGraph(step.graphs[side]);
                !step.graphs[side].empty() && !reading.graph)
                throw InputError(reading.diagnostics.back().message, m_file,
                                 draft.fields[key + " graph"].line);
        }
        readDisplay(draft, step);
        if (const std::string answer = valueOf("answer").remove(u'.').toStdString(); !answer.empty()) {
            step.answerClass = partialClassFrom(answer);
            step.answer = step.answerClass ? std::nullopt : labelFromWord(answer);
            if (!step.answer && !step.answerClass)
                throw fault(
                    Tr::tr("“Answer:” takes entailment, neutral, contradiction or PTE-I to PTE-IV, not %1"),
                    toQString(answer), draft.fields["answer"]);
            if (step.answerClass && step.display == Display::Graphs)
                step.display = Display::Partial;
        }
        step.explanation = valueOf("because");
        step.task = valueOf("task");
        step.solution = valueOf("solution");
        if (step.task.isEmpty() == draft.fields.contains("goal"))
            throw InputError(Tr::tr("“Task:” and “Goal:” go together"), m_file, draft.line);
        if (!step.task.isEmpty())
            step.goal = goalIn(draft.fields["goal"], step.display);
        return step;
    }

    QString m_file;
    QString m_title;
    std::vector<DraftStep> m_drafts{{{}, 1}};
    QString m_openKey;
};

} // namespace

Lesson Lesson::parse(std::string_view text, const QString& file) {
    return LessonReader(file).read(text);
}

} // namespace subsume::lessons
