#include "app/desktop/teach/editor/step_form.h"

#include "core/corpus/partial_class.h"
#include "core/lessons/lesson.h"
#include "core/support/strings.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace subsume {

StepForm::StepForm() : m_form(new QFormLayout(new QWidget)) {
    setWidget(m_form->parentWidget());
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    m_form->setContentsMargins(4, 0, 4, 0);
    m_form->setVerticalSpacing(4);
    addLine({}, tr("Heading"), {});
    addLines("text", tr("Text"), tr("**bold**, *italics*, - lists. A step may be text alone."), 4);
    addLines("premise", tr("Premises"), tr("One a line"), 3);
    addLines("premise graph", tr("Premise graph"), {}, 3);
    addLine("hypothesis", tr("Hypothesis"), {});
    addLines("hypothesis graph", tr("Hypothesis graph"), {}, 3);
    const QStringList names{tr("Graphs"), tr("Partial entailment"), tr("ROC curve"),      tr("Hybrid"),
                            tr("Boxes"),  tr("Readings"),           tr("Counter-example")};
    QList<std::pair<QString, QString>> displays{{{}, names.front()}};
    for (const int display : {4, 5, 6, 1, 2, 3})
        displays.emplace_back(lessons::displayKeys()[display], names[display]);
    addChoice("show", tr("Show"), displays);
    addLine("metric", tr("Metric"), tr("CoverP; for the hybrid two, as in SmatchP, TokP"));
    QList<std::pair<QString, QString>> answers{{{}, tr("Subsume's own")}};
    for (const std::optional<Label> label : everyLabelOrNone)
        if (label)
            answers.emplace_back(toQString(labelKey(*label)), labelName(label));
    for (const PartialClass own : allPartialClasses)
        answers.emplace_back(partialClassKey(own), partialClassKey(own));
    addChoice("answer", tr("Answer"), answers);
    addLine("words", tr("Words"), tr("To be marked in homework: dog, animal"));
    addLines("because", tr("Because"), tr("Shown with the answer"), 4);
    addLines("task", tr("Task"), tr("Change one word so that…"), 2);
    addLine("goal", tr("Goal"), QStringLiteral("entailment; 1 word"));
    m_fields["goal"].first->setToolTip(tr("A verdict, the most words that may change, and “premise” if that "
                                          "is the side to change. These stay English."));
    addLine("solution", tr("Solution"), tr("A sentence that reaches the goal"));
    addLines("notes", tr("Notes"), tr("For the presenter alone"), 2);
}

void StepForm::add(const QString& key, const QString& label, QWidget* field,
                   std::function<void(const QString&)> show) {
    field->setObjectName("step " + (key.isEmpty() ? QStringLiteral("title") : key));
    m_form->addRow(label, field);
    m_fields[key] = {field, std::move(show)};
}

void StepForm::addLine(const QString& key, const QString& label, const QString& hint) {
    auto* field = new QLineEdit;
    field->setPlaceholderText(hint);
    connect(field, &QLineEdit::textEdited, this,
            [this, key](const QString& text) { emit edited(key, text); });
    add(key, label, field, [field](const QString& text) {
        if (field->text() != text) {
            field->setText(text);
            field->setCursorPosition(field->hasFocus() ? static_cast<int>(text.size()) : 0);
        }
    });
}

void StepForm::addLines(const QString& key, const QString& label, const QString& hint, int lines) {
    auto* field = new QPlainTextEdit;
    field->setPlaceholderText(hint);
    field->setTabChangesFocus(true);
    field->setUndoRedoEnabled(false);
    field->setFixedHeight(lines * field->fontMetrics().lineSpacing() + 14);
    connect(field, &QPlainTextEdit::textChanged, this,
            [this, key, field] { emit edited(key, field->toPlainText()); });
    add(key, label, field, [field](const QString& text) {
        if (field->toPlainText() != text)
            field->setPlainText(text);
    });
}

void StepForm::addChoice(const QString& key, const QString& label,
                         const QList<std::pair<QString, QString>>& choices) {
    auto* field = new QComboBox;
    for (const auto& [value, name] : choices)
        field->addItem(name, value);
    connect(field, &QComboBox::activated, this,
            [this, key, field] { emit edited(key, field->currentData().toString()); });
    add(key, label, field, [field, usual = field->count()](const QString& value) {
        // A file may spell a value in its own way, and it stays as it is until another is chosen.
        field->removeItem(usual);
        const QString sought = value == lessons::displayKeys().front() ? QString() : value;
        if (field->findData(sought, Qt::UserRole, Qt::MatchFixedString) < 0)
            field->addItem(value.simplified().left(40), value);
        field->setCurrentIndex(field->findData(sought, Qt::UserRole, Qt::MatchFixedString));
    });
}

void StepForm::showStep(const lessons::DraftStep& step) {
    const QSignalBlocker quiet(this);
    for (const auto& [key, field] : m_fields.asKeyValueRange())
        field.second(key.isEmpty() ? step.title : step.values[key]);
    // Few steps need these.
    const bool hasCurve = step.values["show"] == "roc" || step.values["show"] == "hybrid";
    for (const QString key : {"premise graph", "hypothesis graph", "metric"}) {
        QWidget* field = m_fields[key].first;
        m_form->setRowVisible(field, step.values.contains(key) || field->hasFocus() ||
                                         (key == "metric" && hasCurve));
    }
}

} // namespace subsume
