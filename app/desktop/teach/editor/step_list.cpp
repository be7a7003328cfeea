#include "app/desktop/teach/editor/step_list.h"

#include "widgets/layouts.h"

#include <QListWidget>
#include <QToolButton>

namespace subsume {

StepList::StepList(LessonDocument& document) : m_document(document), m_list(new QListWidget) {
    m_list->setObjectName("steps");
    m_list->setAccessibleName(tr("Steps"));
    m_list->setDragDropMode(QAbstractItemView::InternalMove);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setWordWrap(true);
    m_list->setSpacing(2);
    setFocusProxy(m_list);
    const auto button = [this](const QString& text, const char* name, const QString& purpose,
                               const std::function<void()>& act) {
        auto* made = new QToolButton;
        made->setText(text);
        made->setObjectName(name);
        made->setToolTip(purpose);
        made->setAccessibleName(purpose);
        made->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        connect(made, &QToolButton::clicked, this, act);
        return made;
    };
    fillWith(
        this,
        {{m_list, 1},
         rowOf({button(tr("Add"), "addStep", tr("Add a step"), [this] { insert({{}}); }),
                button(tr("Copy"), "copyStep", tr("Add a copy of this step"),
                       [this] { insert({m_document.draft().steps[current()]}); }),
                button(tr("Remove"), "removeStep", tr("Remove this step"), [this] { removeCurrent(); })}),
         rowOf({button(tr("↑ Earlier"), "stepUp", tr("Move this step up, or drag it"),
                       [this] { move(current(), current() - 1); }),
                button(tr("↓ Later"), "stepDown", tr("Move this step down, or drag it"),
                       [this] { move(current(), current() + 1); })})});
    connect(m_list, &QListWidget::currentRowChanged, this, &StepList::currentChanged);
    connect(m_list->model(), &QAbstractItemModel::rowsMoved, this,
            [this](const QModelIndex&, int from, int, const QModelIndex&, int before) {
                move(from, before > from ? before - 1 : before);
            });
    connect(&document, &LessonDocument::changed, this, [this](int step) {
        {
            const QSignalBlocker quiet(this);
            showSteps();
            setCurrent(step);
        }
        emit currentChanged();
    });
}

int StepList::current() const {
    return std::max(0, std::min(m_list->currentRow(), static_cast<int>(m_document.draft().steps.size()) - 1));
}

void StepList::setCurrent(int step) {
    m_list->setCurrentRow(std::min(step, m_list->count() - 1));
}

void StepList::setFlagged(const QList<int>& steps) {
    m_flagged = steps;
    showSteps();
}

void StepList::showSteps() {
    const std::vector<lessons::DraftStep>& steps = m_document.draft().steps;
    while (m_list->count() > std::ssize(steps))
        delete m_list->takeItem(m_list->count() - 1);
    for (int row = 0; const lessons::DraftStep& step : steps) {
        if (row == m_list->count())
            m_list->addItem(QString());
        QStringList names{step.title, step.values["premise"], step.values["text"], tr("(empty)")};
        names.removeAll(QString());
        m_list->item(row)->setText(QString::number(row + 1) + (m_flagged.contains(row) ? "  ⚠ " : "  ") +
                                   names.front().left(60).simplified());
        ++row;
    }
}

void StepList::insert(const std::vector<lessons::DraftStep>& steps) {
    m_document.change(current() + 1, {}, [&](lessons::LessonDraft& draft) {
        draft.steps.insert(draft.steps.begin() + current() + 1, steps.begin(), steps.end());
    });
}

void StepList::move(int from, int to) {
    if (to < 0 || to >= m_list->count())
        return;
    m_document.change(to, {}, [&](lessons::LessonDraft& draft) {
        const lessons::DraftStep moved = draft.steps[from];
        draft.steps.erase(draft.steps.begin() + from);
        draft.steps.insert(draft.steps.begin() + to, moved);
    });
}

void StepList::removeCurrent() {
    m_document.change(current(), {}, [&](lessons::LessonDraft& draft) {
        draft.steps.erase(draft.steps.begin() + current());
        if (draft.steps.empty())
            draft.steps.emplace_back();
    });
}

} // namespace subsume
