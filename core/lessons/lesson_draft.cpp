#include "core/lessons/lesson_draft.h"

#include "core/support/input_file.h"
#include "core/support/messages.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace subsume::lessons {
namespace {

QRegularExpressionMatch keyedLine(const QString& line) {
    static const QRegularExpression keyed(
        R"(^\s*+()" + LessonDraft::keys().join(u'|').replace(u' ', "[ _-]") + R"()\s*+:(.*)$)",
        QRegularExpression::CaseInsensitiveOption);
    return keyed.match(line);
}

InputError tooLarge(const QString& file) {
    return InputError(fill(Tr::tr("a lesson may have %1 MB at most"), LessonDraft::mostBytes >> 20), file);
}

class DraftReader {
public:
    explicit DraftReader(QString file) : m_file(std::move(file)) {}

    LessonDraft read(std::string_view text) && {
        for (int line = 1; !text.empty(); ++line)
            take(toQString(takeLine(text)), line);
        endStep();
        // Text above the first heading introduces the first step.
        std::vector<DraftStep>& steps = m_draft.steps;
        if (const DraftStep opening = steps.front(); opening.values.size() == opening.values.count("text") &&
                                                     (opening.values.isEmpty() || steps.size() > 1)) {
            steps.erase(steps.begin());
            if (!opening.values.isEmpty())
                steps.front().values["text"] =
                    (opening.values["text"] + u'\n' + steps.front().values["text"]).trimmed();
        }
        if (steps.size() > LessonDraft::mostSteps)
            throw tooManySteps(steps.back().lines[{}]);
        if (m_draft.title.isEmpty())
            m_draft.title = QFileInfo(m_file).completeBaseName();
        return std::move(m_draft);
    }

private:
    [[nodiscard]] InputError tooManySteps(int line) const {
        return InputError(fill(Tr::tr("a lesson may have %1 steps at most"), LessonDraft::mostSteps), m_file,
                          line);
    }

    void endStep() {
        QMap<QString, QString>& values = m_draft.steps.back().values;
        values["text"] = std::exchange(m_text, {}).join(u'\n').trimmed() + u'\n' + values["text"].trimmed();
        for (QString& value : values)
            value = value.trimmed();
        values.removeIf([](const auto& entry) { return entry.value().isEmpty(); });
    }

    void beginStep(const QString& title, int line) {
        if (m_draft.steps.size() > LessonDraft::mostSteps)
            throw tooManySteps(line);
        endStep();
        m_draft.steps.push_back({title, {}, {{{}, line}}});
        m_openKey.clear();
    }

    void take(const QString& line, int number) {
        static const QRegularExpression heading(R"(^(#+)(.*)$)");
        static const QRegularExpression indent(R"(^(?: {1,4}|\t))");
        if (line.trimmed().isEmpty()) {
            ++m_blankLines;
            return;
        }
        const int blankLines = std::exchange(m_blankLines, 0);
        const QRegularExpressionMatch field = keyedLine(line);
        const QString key = field.captured(1).toLower().replace(u'_', u' ').replace(u'-', u' ');
        // Format 1 showed such a line as text.
        const bool isField = field.hasMatch() && (m_version > 1 || (key != "notes" && key != "words"));
        // Four spaces continue a value, even after an empty line. Fewer do unless they only indent a key; a
        // graph's lines need none.
        const bool continues =
            (line.startsWith("    ") && (blankLines == 0 || !isField || isProse(m_openKey))) ||
            (blankLines == 0 &&
             ((!isField && line.contains(indent)) ||
              (m_openKey.endsWith("graph") && QStringView(u":()").contains(line.front()))));
        if (continues && !m_openKey.isEmpty() && (blankLines == 0 || isProse(m_openKey))) {
            const bool isSentence = m_openKey == "premise" || m_openKey == "hypothesis";
            m_draft.steps.back().values[m_openKey] +=
                (isSentence ? QStringLiteral(" ") : QString(blankLines + 1, u'\n')) +
                QString(line).remove(indent);
        } else if (const QRegularExpressionMatch title = heading.match(line.trimmed()); title.hasMatch()) {
            const bool isOfLesson = title.capturedLength(1) == 1 && !std::exchange(m_hasTitle, true);
            (isOfLesson ? void(m_draft.title = title.captured(2).simplified())
                        : beginStep(title.captured(2).simplified(), number));
        } else if (isField) {
            takeField(key, field.captured(2).trimmed(), number);
        } else {
            m_openKey.clear();
            m_text << QStringList(blankLines) << line.trimmed();
        }
    }

    static bool isProse(const QString& key) {
        return key == "text" || key == "because" || key == "notes" || key == "task";
    }

    void takeField(const QString& key, const QString& value, int line) {
        if (key == "format") {
            m_version = std::max(1, value.toInt());
            if (m_version > LessonDraft::formatVersion)
                throw InputError(Tr::tr("this file was saved by a newer version of Subsume"), m_file, line);
            return;
        }
        if (const DraftStep& step = m_draft.steps.back(); key == "premise" && step.lines.contains(key)) {
            if (m_openKey == key || !step.lines.contains("hypothesis")) {
                m_draft.steps.back().values[m_openKey = key] += u'\n' + value;
                return;
            }
            beginStep({}, line);
        }
        DraftStep& step = m_draft.steps.back();
        if (step.lines.contains(key))
            throw InputError(fill(Tr::tr("this step has %1 twice"), inQuotes(key.toStdString())), m_file,
                             line);
        step.values[m_openKey = key] = value;
        step.lines[key] = line;
    }

    QString m_file;
    LessonDraft m_draft{{}, {{{}, {}, {{{}, 1}}}}};
    int m_version = LessonDraft::formatVersion;
    bool m_hasTitle = false;
    QStringList m_text;
    int m_blankLines = 0;
    QString m_openKey;
};

QString writtenField(const QString& key, const QString& value) {
    QStringList lines = value.trimmed().split(u'\n');
    if (value.trimmed().isEmpty())
        return {};
    if (key == "Premise") {
        lines.removeIf([](const QString& line) { return line.trimmed().isEmpty(); });
        return "Premise: " + lines.join("\nPremise: ") + u'\n';
    }
    const auto needsKey = [](const QString& line) {
        return line != line.trimmed() || line.startsWith(u'#') || keyedLine(line).hasMatch();
    };
    if (key == "Text" && std::ranges::none_of(lines, needsKey))
        return lines.join(u'\n') + u'\n';
    // Further lines are indented, so that none can pass for a key or a heading.
    return key + ": " + lines.join("\n    ") + u'\n';
}

} // namespace

const QStringList& LessonDraft::keys() {
    static const QStringList all{"Format",           "Text", "Premise", "Premise graph", "Hypothesis",
                                 "Hypothesis graph", "Show", "Metric",  "Answer",        "Words",
                                 "Because",          "Task", "Goal",    "Solution",      "Notes"};
    return all;
}

LessonDraft LessonDraft::parse(std::string_view text, const QString& file) {
    if (text.size() > mostBytes)
        throw tooLarge(file);
    return DraftReader(file).read(text);
}

LessonDraft LessonDraft::read(const QString& path) {
    if (std::cmp_greater(QFileInfo(path).size(), 2 * mostBytes))
        throw tooLarge(path);
    return parse(readTextFile(path), path);
}

QString LessonDraft::toText() const {
    QString text = "# " + title.simplified() + u'\n' + writtenField("Format", QString::number(formatVersion));
    for (const DraftStep& step : steps) {
        text += "\n## " + step.title.simplified() + u'\n';
        for (const QString& key : keys())
            text += writtenField(key, step.values.value(key.toLower()));
    }
    return text;
}

} // namespace subsume::lessons
