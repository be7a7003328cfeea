#pragma once

#include "app/desktop/state/autosaver.h"
#include "app/desktop/state/evaluator.h"
#include "app/desktop/state/notices.h"
#include "app/desktop/state/pair_editor.h"
#include "app/desktop/state/parsing.h"
#include "app/desktop/state/partial_state.h"
#include "core/import/import_spec.h"

namespace subsume {

/// All the state of one window. Each page hands its panels the parts that they use, and they know nothing
/// of each other.
class Workbench : public QObject {
    Q_OBJECT

public:
    Workbench();
    ~Workbench() override;

    /// Replaces the project. `file` is where it goes on being saved, or null.
    void open(Project project, std::shared_ptr<ProjectFile> file);
    /// Adds a data set and selects it. The untouched examples make way for it.
    void addDataset(const Dataset& dataset);
    /// Gives these pairs of the selected data set a tag, and evaluates them beside the whole.
    void evaluateAsSubset(const PairList& pairs, const QString& tag);
    /// Puts the present view into the project without waiting for a pause.
    void rememberView();
    /// What the user last said in this project of how to read that file, if it has not changed since.
    [[nodiscard]] ImportChoices importChoices(const QString& path) const;
    void rememberImport(const QString& path, const ImportChoices& choices);
    /// Whether everything shown is up to date.
    [[nodiscard]] bool isSettled() const;

    ViewState view;
    Notices notices;
    Jobs jobs;
    Document document;
    Autosaver saver{document};
    Parsing parsing{document, jobs};
    Scoreboard scores{view, document, jobs};
    Selection selection{view, document, scores};
    Listing listing{view, document, scores, selection, jobs};
    Evaluator evaluator{view, document, scores, selection, listing, jobs};
    PartialState partial{document, scores, selection, jobs};
    PairEditor editor{document, selection, listing, parsing};

private:
    void restoreView(const ViewState& saved);

    QTimer m_afterViewChanges;
};

} // namespace subsume
