#include "app/desktop/teach/editor/lesson_editor.h"

#include "app/desktop/teach/editor/exercises_dialog.h"
#include "app/desktop/teach/editor/step_form.h"
#include "app/desktop/teach/editor/step_list.h"
#include "app/desktop/teach/step_view.h"
#include "core/lessons/lesson_check.h"
#include "core/support/messages.h"
#include "core/variation/variations.h"
#include "widgets/editors/marked_text_edit.h"
#include "widgets/layouts.h"
#include "widgets/tables/grid_view.h"
#include "widgets/theme.h"

#include <QAction>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSplitter>
#include <QToolButton>

namespace subsume {
namespace {

QString textOfStep(const lessons::DraftStep& step) {
    return lessons::LessonDraft{{}, {step}}.toText();
}

QStringList findingsOfDraft(const lessons::DraftStep& draft, const lessons::Tools& tools, const Work& work) {
    try {
        return checkStep(lessons::Step::of(draft), tools, work);
    } catch (const InputError& error) {
        return {fill(Tr::tr("Unfinished: %1."), error.problem().message)};
    }
}

} // namespace

LessonEditor::LessonEditor(Workbench& bench)
    : m_jobs(bench.jobs),
      m_notices(bench.notices),
      m_document(new LessonDocument(this)),
      m_preview(new LessonPlayer(bench.document, bench.parsing, bench.jobs, bench.notices, this)),
      m_steps(new StepList(*m_document)),
      m_form(new StepForm),
      m_title(new QLineEdit),
      m_saved(theme::plainLabel()),
      m_checkTitle(theme::plainLabel()),
      m_findingsTable(new GridView),
      m_vary(new QPushButton(tr("Variations…"))) {
    auto* columns = new QSplitter;
    columns->setObjectName("editorColumns");
    columns->setChildrenCollapsible(false);
    for (QWidget* column : std::initializer_list<QWidget*>{m_steps, m_form, makePreview()})
        columns->addWidget(column);
    columns->setSizes({1700, 3800, 4800});
    fillWith(this, {makeTopRow(), {columns, 1}});
    setFocusProxy(m_steps);
    for (QWidget* field : findChildren<QWidget*>())
        field->installEventFilter(this);

    connect(m_form, &StepForm::edited, this, &LessonEditor::edit);
    connect(m_steps, &StepList::currentChanged, this, &LessonEditor::showStep);
    connect(m_document, &LessonDocument::changed, this, [this] {
        m_saved->clear();
        check();
    });
    connect(m_document, &LessonDocument::saved, this, [this] {
        m_saved->setText(tr("Saved"));
        m_saved->setToolTip(theme::plainTooltip(m_document->path()));
    });
    connect(m_document, &LessonDocument::noticed, this,
            [this](const Problem& problem) { m_notices.report({problem}); });
}

QWidget* LessonEditor::makeTopRow() {
    m_title->setObjectName("lessonTitle");
    m_title->setAccessibleName(tr("Title"));
    connect(m_title, &QLineEdit::textEdited, this, [this](const QString& title) {
        m_document->change(stepIndex(), "lesson", [&](lessons::LessonDraft& draft) { draft.title = title; });
    });
    m_saved->setObjectName("lessonSaved");
    m_saved->setMinimumWidth(m_saved->fontMetrics().horizontalAdvance(tr("Saved")) + 8);
    m_vary->setObjectName("varyStep");
    m_vary->setToolTip(tr("Further exercises, made by small edits of this step's pair"));
    connect(m_vary, &QPushButton::clicked, this, &LessonEditor::offerVariations);
    const auto buttonFor = [this](QAction* action, const QList<QKeySequence>& keys) {
        action->setShortcuts(keys);
        addAction(action);
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        return button;
    };
    QUndoStack& history = m_document->undoStack();
    return rowOf(
        {new QLabel(tr("Title")),
         {m_title, 1},
         buttonFor(history.createUndoAction(this, tr("Undo")), QKeySequence::keyBindings(QKeySequence::Undo)),
         buttonFor(history.createRedoAction(this, tr("Redo")),
                   {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y}),
         m_vary,
         m_saved});
}

QWidget* LessonEditor::makePreview() {
    auto* slide = new StepView(*m_preview, StepView::Use::Preview);
    auto* back = new QPushButton(tr("Back"));
    auto* next = new QPushButton(tr("Next"));
    connect(back, &QPushButton::clicked, m_preview, &LessonPlayer::back);
    connect(next, &QPushButton::clicked, m_preview, &LessonPlayer::forward);
    m_checkTitle->setObjectName("checkTitle");
    m_findingsTable->setObjectName("liveFindings");
    m_findingsTable->setProseColumns({-1});
    connect(m_findingsTable, &GridView::opened, this,
            [this](int row) { selectStep(m_findingsTable->grid().rows[row].front().text.toInt() - 1); });
    return columnOf({{slide, 7},
                     rowOf({{new QLabel(tr("As the class will see it")), 1}, back, next}),
                     m_checkTitle,
                     {m_findingsTable, 2}});
}

bool LessonEditor::eventFilter(QObject* /*watched*/, QEvent* event) {
    return isUndoOverride(*event);
}

bool LessonEditor::attempt(const std::function<void()>& action) {
    try {
        action();
        return true;
    } catch (const InputError& error) {
        m_notices.report({error.problem()});
        return false;
    }
}

bool LessonEditor::open(const QString& path) {
    return attempt([&] { m_document->open(path); });
}

bool LessonEditor::begin(const lessons::LessonDraft& draft) {
    return attempt([&] { m_document->begin(draft); });
}

int LessonEditor::stepIndex() const {
    return m_steps->current();
}

void LessonEditor::selectStep(int step) {
    m_steps->setCurrent(step);
}

void LessonEditor::edit(const QString& key, const QString& value) {
    m_document->change(stepIndex(), "step " + key, [&](lessons::LessonDraft& draft) {
        lessons::DraftStep& step = draft.steps[stepIndex()];
        if (key.isEmpty())
            step.title = value;
        else if (value.isEmpty())
            step.values.remove(key);
        else
            step.values[key] = value;
        step.values.remove(key + " graph"); // It was for the old sentence.
    });
    // The slide turns to where the edit shows.
    if (key == "because" || key == "answer" || key == "show" || key == "text")
        m_preview->reveal(key != "text");
}

void LessonEditor::showStep() {
    const lessons::LessonDraft& draft = m_document->draft();
    if (draft.steps.empty())
        return;
    if (m_title->text() != draft.title)
        m_title->setText(draft.title);
    const lessons::DraftStep& step = draft.steps[stepIndex()];
    m_form->showStep(step);
    const auto lesson = lessons::Lesson::asFarAsWritten({draft.title, {step}});
    m_vary->setEnabled(!lesson.steps.front().sentences.premise.empty() &&
                       !lesson.steps.front().sentences.hypothesis.empty());
    if (std::exchange(m_shownStep, stepIndex()) == stepIndex())
        m_preview->follow(lesson);
    else
        m_preview->start(lesson);
}

void LessonEditor::check() {
    m_checkTitle->setText(tr("Check before class: checking…"));
    attempt([this] {
        m_jobs.start(
            "check draft", {},
            [steps = m_document->draft().steps, known = m_findings,
             tools = m_preview->tools()](const Work& work) {
                work.pause(std::chrono::milliseconds(400)); // The next key supersedes the job.
                Findings findings;
                for (const lessons::DraftStep& step : steps) {
                    work.throwIfStopped();
                    const QString text = textOfStep(step);
                    findings[text] = known.contains(text) ? known[text] : findingsOfDraft(step, tools, work);
                }
                return findings;
            },
            [this](Findings findings) {
                m_findings = std::move(findings);
                showFindings();
            });
    });
}

void LessonEditor::showFindings() {
    Grid grid{tr("Check before class"), {tr("Step"), tr("Finding")}};
    QList<int> flagged;
    for (int index = 0; const lessons::DraftStep& step : m_document->draft().steps) {
        for (const QString& finding : m_findings.value(textOfStep(step))) {
            grid.rows.push_back({Cell::number(index + 1, 0), {finding}});
            flagged << index;
        }
        ++index;
    }
    m_checkTitle->setText(grid.rows.empty() ? tr("Check before class: ✓ nothing to mend")
                                            : tr("Check before class: ⚠ click a finding to see its step"));
    m_findingsTable->setGrid(std::move(grid));
    m_steps->setFlagged(flagged);
}

void LessonEditor::offerVariations() {
    attempt([this] {
        m_jobs.start(
            Jobs::Kind::Opening, "vary step", Tr::tr("Making variations"),
            [step = m_preview->step(), scorer = m_preview->tools().scorer](const Work& work) {
                const Pair pair{{{step.sentences.premise}, {step.sentences.hypothesis}}, "step", step.answer};
                return variation::vary({&pair, 1}, {}, {.perPair = 40}, *scorer, work);
            },
            [this](const variation::Variations& made) {
                if (made.corpus.pairs.empty())
                    m_notices.report({{Severity::Note, made.summary()}});
                else
                    m_steps->insert(askForExercises(made.corpus, this));
            });
    });
}

} // namespace subsume
