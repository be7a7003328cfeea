#include "core/lessons/lesson.h"
#include "core/support/messages.h"

#include <QRegularExpression>

namespace subsume::lessons {
namespace {

struct Field {
    QString value;
    int line = 0;
};

class StepReader {
public:
    StepReader(const DraftStep& draft, QString file) : m_draft(draft), m_file(std::move(file)) {}

    [[nodiscard]] Step read() const {
        Step step{m_draft.title, valueOf("text")};
        step.notes = valueOf("notes");
        if (std::all_of(m_draft.values.keyBegin(), m_draft.values.keyEnd(), [&](const QString& key) {
                return key == "text" || key == "notes" || valueOf(key).isEmpty();
            }))
            return step;
        readPair(step);
        readDisplay(step);
        readAnswer(step);
        step.words = valueOf("words").split(QRegularExpression(R"([\s,;“”"]+)"), Qt::SkipEmptyParts);
        step.explanation = valueOf("because");
        step.task = valueOf("task");
        step.solution = valueOf("solution");
        if (step.task.isEmpty() != valueOf("goal").isEmpty())
            throw InputError(Tr::tr("“Task:” and “Goal:” go together"), m_file, m_draft.lines[{}]);
        if (!step.task.isEmpty())
            step.goal = goalIn(fieldOf("goal"), step.display);
        return step;
    }

private:
    [[nodiscard]] QString valueOf(const QString& key) const { return m_draft.values.value(key).trimmed(); }
    [[nodiscard]] Field fieldOf(const QString& key) const {
        return {valueOf(key), m_draft.lines.value(key, m_draft.lines[{}])};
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

    void readDisplay(Step& step) const {
        const Field show = fieldOf("show");
        const QString key =
            show.value.toLower().replace(QRegularExpression("^counter.?example$"), "counter-example");
        const qsizetype display = key.isEmpty() ? 0 : displayKeys().indexOf(key);
        if (display < 0)
            throw InputError(fill(Tr::tr("“Show:” takes one of %1, not %2"), displayKeys().join(", "),
                                  inQuotes(show.value.toStdString())),
                             m_file, show.line);
        step.display = static_cast<Display>(display);
        const Field metrics = fieldOf("metric");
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

    void readPair(Step& step) const {
        for (const Side side : bothSides) {
            const QString key = toQString(sideKey(side));
            QStringList lines;
            for (const QString& line : valueOf(key).split(u'\n'))
                if (!line.trimmed().isEmpty())
                    lines << line.simplified();
            step.sentences[side] = lines.join(side == Side::Premise ? u'\n' : u' ').toStdString();
            step.graphs[side] = valueOf(key + " graph").toStdString();
            if (step.shown(side).empty())
                throw InputError(side == Side::Premise ? Tr::tr("this step has no premise")
                                                       : Tr::tr("this step has no hypothesis"),
                                 m_file, m_draft.lines[{}]);
            if (const amr::Reading reading = amr::readGraph(step.graphs[side]);
                !step.graphs[side].empty() && !reading.graph)
                throw InputError(reading.diagnostics.back().message, m_file, fieldOf(key + " graph").line);
        }
    }

    void readAnswer(Step& step) const {
        const std::string answer = valueOf("answer").remove(u'.').toStdString();
        if (answer.empty())
            return;
        step.answerClass = partialClassFrom(answer);
        step.answer = step.answerClass ? std::nullopt : labelFromWord(answer);
        if (!step.answer && !step.answerClass)
            throw fault(
                Tr::tr("“Answer:” takes entailment, neutral, contradiction or PTE-I to PTE-IV, not %1"),
                toQString(answer), fieldOf("answer"));
        if (step.answerClass && !step.hasSlider())
            step.display = Display::Partial;
    }

    const DraftStep& m_draft;
    QString m_file;
};

} // namespace

Step Step::of(const DraftStep& draft, const QString& file) {
    return StepReader(draft, file).read();
}

Lesson Lesson::of(const LessonDraft& draft, const QString& file) {
    Lesson lesson{draft.title};
    for (const DraftStep& step : draft.steps)
        lesson.steps.push_back(Step::of(step, file));
    if (std::ranges::all_of(lesson.steps, &Step::isText))
        throw InputError(Tr::tr("a lesson needs lines that begin with “Premise:” and “Hypothesis:”"), file);
    return lesson;
}

Lesson Lesson::parse(std::string_view text, const QString& file) {
    return of(LessonDraft::parse(text, file), file);
}

Lesson Lesson::read(const QString& path) {
    return of(LessonDraft::read(path), path);
}

Lesson Lesson::asFarAsWritten(const LessonDraft& draft) {
    Lesson lesson{draft.title};
    for (const DraftStep& step : draft.steps)
        try {
            lesson.steps.push_back(Step::of(step));
        } catch (const InputError& error) {
            lesson.steps.push_back(
                {step.title,
                 step.values["text"] + "\n\n" + fill(Tr::tr("Unfinished: %1."), error.problem().message)});
        }
    if (lesson.steps.empty())
        lesson.steps.emplace_back();
    return lesson;
}

} // namespace subsume::lessons
