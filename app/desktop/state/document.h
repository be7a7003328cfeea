#pragma once

#include "core/project/project.h"

#include <QUndoStack>

namespace subsume {

/// What a pair is to become. No `pair` takes the last added pair away.
struct PairEdit {
    int index;
    std::optional<Pair> pair;
    Annotation annotation;

    /// The pair as it is, to be changed.
    static PairEdit of(const Dataset& dataset, int index) {
        return {index, dataset.pair(index), dataset.annotations.value(index)};
    }
};

/// The `typingInto` of a side's sentence, and of the parse that follows it.
QString typingIntoSentence(Side side);

/// The open project and the only way to change it. It always has at least one data set.
class Document : public QObject {
    Q_OBJECT

public:
    explicit Document(Project project, QObject* parent = nullptr);
    ~Document() override;

    [[nodiscard]] const Project& project() const { return m_project; }
    [[nodiscard]] const Dataset* find(const QUuid& key) const;
    [[nodiscard]] QUndoStack& undoStack() { return m_undoStack; }
    /// Whether the user has done anything that opening the same files again would not bring back.
    [[nodiscard]] bool hasWork() const;

    /// For work that has become part of a corpus, such as its parses, and so cannot be told from it.
    void markAsWork();
    /// For a project that its own file brings back: it holds no work until it is changed.
    void markAsUnchangedCopy() { m_isUnchangedCopy = true; }

    /// Forgets the undo history.
    void replace(Project project);

    /// One undoable step. Steps in quick succession with the same `typingInto` merge.
    void editPairs(const QString& title, const QUuid& dataset, std::vector<PairEdit> edits,
                   const QString& typingInto = {});
    /// One undoable step that changes data sets as a whole, or the saved filters.
    void change(const QString& title, const std::function<void(Project&)>& apply);
    void changeDataset(const QString& title, const QUuid& key, const std::function<void(Dataset&)>& apply);

    // Settings are saved but are not undo steps.
    void setMetricSettings(const MetricSettings& settings);
    void changeCoverSettings(const std::function<void(CoverSettings&)>& apply);
    void setPartialSettings(const partial::Settings& settings);
    void setView(const QJsonObject& view);

signals:
    void replaced();
    void datasetsChanged();
    /// `reworded` are those whose sentences or graphs changed.
    void pairsChanged(const QUuid& dataset, const subsume::PairList& reworded);
    /// A single pair was changed by an undo or redo, and should be brought into view.
    void pairRevisited(const QUuid& dataset, int pair);
    void metricSettingsChanged();
    void partialSettingsChanged();
    /// Follows every change.
    void needsSaving();

private:
    class PairCommand;
    class ProjectCommand;

    Project m_project;
    QUndoStack m_undoStack;
    bool m_isMarkedAsWork = false;
    bool m_isUnchangedCopy = false;
};

} // namespace subsume
