#include "app/desktop/state/document.h"

#include <QDeadlineTimer>

#include <algorithm>

namespace subsume {

QString typingIntoSentence(Side side) {
    return side == Side::Premise ? "premise sentence" : "hypothesis sentence";
}

/// Undo and redo are the same act: the command and the document swap their values.
class Document::PairCommand : public QUndoCommand {
public:
    PairCommand(Document& document, const QString& title, QUuid dataset, std::vector<PairEdit> edits,
                QString typingInto)
        : QUndoCommand(title),
          m_document(document),
          m_dataset(dataset),
          m_edits(std::move(edits)),
          m_typingInto(std::move(typingInto)) {}

    void undo() override { swapValues(); }
    void redo() override { swapValues(); }
    [[nodiscard]] int id() const override { return m_typingInto.isEmpty() ? -1 : 1; }

    bool mergeWith(const QUndoCommand* other) override {
        const auto* next = static_cast<const PairCommand*>(other);
        if (m_pause.hasExpired() || next->m_typingInto != m_typingInto || next->m_dataset != m_dataset ||
            next->m_edits.front().index != m_edits.front().index)
            return false;
        m_pause = next->m_pause;
        return true;
    }

private:
    void swapValues() {
        Dataset& dataset = *std::ranges::find(m_document.m_project.datasets, m_dataset, &Dataset::key);
        PairList reworded;
        for (PairEdit& edit : m_edits) {
            PairEdit before = edit.index < dataset.size() ? PairEdit::of(dataset, edit.index)
                                                          : PairEdit{edit.index, {}, {}};
            if (edit.pair && (!before.pair || !sameStatements(*before.pair, *edit.pair)))
                reworded.push_back(edit.index);
            dataset.setPair(edit.index, edit.pair);
            dataset.setAnnotation(edit.index, edit.annotation);
            edit = std::move(before);
        }
        emit m_document.pairsChanged(m_dataset, reworded);
        if (std::exchange(m_hasRun, true) && m_edits.size() == 1 && m_edits.front().index < dataset.size())
            emit m_document.pairRevisited(m_dataset, m_edits.front().index);
        emit m_document.needsSaving();
    }

    Document& m_document;
    QUuid m_dataset;
    std::vector<PairEdit> m_edits;
    QString m_typingInto;
    QDeadlineTimer m_pause{std::chrono::seconds(3)};
    bool m_hasRun = false;
};

class Document::ProjectCommand : public QUndoCommand {
public:
    ProjectCommand(Document& document, const QString& title, Project other)
        : QUndoCommand(title), m_document(document), m_other(std::move(other)) {}

    void undo() override { redo(); }
    void redo() override {
        std::swap(m_document.m_project.datasets, m_other.datasets);
        std::swap(m_document.m_project.savedFilters, m_other.savedFilters);
        emit m_document.datasetsChanged();
        emit m_document.needsSaving();
    }

private:
    Document& m_document;
    Project m_other;
};

Document::Document(Project project, QObject* parent) : QObject(parent), m_project(std::move(project)) {
    const auto noteChange = [this] { m_isMarkedAsWork |= std::exchange(m_isUnchangedCopy, false); };
    connect(this, &Document::pairsChanged, this, noteChange);
    for (const auto changed :
         {&Document::datasetsChanged, &Document::metricSettingsChanged, &Document::partialSettingsChanged})
        connect(this, changed, this, noteChange);
}

Document::~Document() {
    m_undoStack.disconnect(); // Its destructor would signal to panels that are already gone.
}

const Dataset* Document::find(const QUuid& key) const {
    const auto found = std::ranges::find(m_project.datasets, key, &Dataset::key);
    return found == m_project.datasets.end() ? nullptr : &*found;
}

bool Document::hasWork() const {
    if (m_isUnchangedCopy)
        return false;
    return m_isMarkedAsWork || !m_project.savedFilters.isEmpty() ||
           !m_project.metricSettings.cover.wordLinks.empty() ||
           std::ranges::any_of(m_project.datasets, &Dataset::hasWork);
}

void Document::markAsWork() {
    m_isMarkedAsWork = true;
}

void Document::replace(Project project) {
    m_isMarkedAsWork = m_isUnchangedCopy = false;
    m_undoStack.clear();
    m_project = std::move(project);
    emit replaced();
}

void Document::editPairs(const QString& title, const QUuid& dataset, std::vector<PairEdit> edits,
                         const QString& typingInto) {
    if (!edits.empty() && find(dataset) != nullptr)
        m_undoStack.push(new PairCommand(*this, title, dataset, std::move(edits), typingInto));
}

void Document::change(const QString& title, const std::function<void(Project&)>& apply) {
    Project changed = m_project;
    apply(changed);
    m_undoStack.push(new ProjectCommand(*this, title, std::move(changed)));
}

void Document::changeDataset(const QString& title, const QUuid& key,
                             const std::function<void(Dataset&)>& apply) {
    if (find(key) == nullptr)
        return;
    markAsWork();
    change(title, [&](Project& project) { apply(*std::ranges::find(project.datasets, key, &Dataset::key)); });
}

void Document::setMetricSettings(const MetricSettings& settings) {
    if (std::exchange(m_project.metricSettings, settings) == settings)
        return;
    emit metricSettingsChanged();
    emit needsSaving();
}

void Document::changeCoverSettings(const std::function<void(CoverSettings&)>& apply) {
    MetricSettings settings = m_project.metricSettings;
    apply(settings.cover);
    setMetricSettings(settings);
}

void Document::setPartialSettings(const partial::Settings& settings) {
    if (std::exchange(m_project.partialSettings, settings) == settings)
        return;
    emit partialSettingsChanged();
    emit needsSaving();
}

void Document::setView(const QJsonObject& view) {
    if (std::exchange(m_project.view, view) != view)
        emit needsSaving();
}

} // namespace subsume
