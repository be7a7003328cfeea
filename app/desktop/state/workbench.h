#pragma once

#include "app/desktop/state/autosaver.h"
#include "app/desktop/state/evaluator.h"
#include "app/desktop/state/parsing.h"
#include "app/desktop/state/partial_state.h"

namespace subsume {

/// All the state of one window. Panels show it and change it, and know nothing of each other.
class Workbench : public QObject {
    Q_OBJECT

public:
    Workbench();
    ~Workbench() override;

    /// Replaces the project. `file` is where it goes on being saved, or null.
    void open(Project project, std::shared_ptr<ProjectFile> file);
    /// Adds a data set and selects it. The untouched examples make way for it.
    void addDataset(const Dataset& dataset);
    /// Adds to the list of problems; `dataset` is the one whose pairs they refer to.
    void report(const Problems& problems, const QUuid& dataset = {});
    /// The same, but a lone note only passes through the status bar.
    void inform(const Problems& problems, const QUuid& dataset);
    /// Puts the present view into the project without waiting for a pause.
    void rememberView();
    /// Whether everything shown is up to date.
    [[nodiscard]] bool isSettled() const;

    Jobs jobs;
    Document document;
    Autosaver saver{document};
    Parsing parsing{document, jobs};
    Scoreboard scores{document, jobs};
    Selection selection{document, scores};
    Listing listing{document, scores, selection, jobs};
    Evaluator evaluator{document, scores, selection, listing, jobs};
    PartialState partial{document, scores, selection, jobs};

signals:
    void problemsFound(const subsume::Problems& problems, const QUuid& dataset);
    /// A passing remark for the status bar.
    void remarked(const QString& text);

private:
    void restoreView(const QJsonObject& view);

    QTimer m_afterViewChanges;
};

} // namespace subsume
