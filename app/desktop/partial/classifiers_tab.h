#pragma once

#include "app/desktop/registry/exports.h"
#include "app/desktop/state/document.h"
#include "app/desktop/state/jobs.h"
#include "app/desktop/state/listing.h"
#include "app/desktop/state/notices.h"
#include "app/desktop/state/partial_state.h"
#include "app/desktop/state/selection.h"
#include "core/partial/experiment.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace subsume {

class GridView;
class LabelCombo;
class MatrixPanel;

/// The paper's Table 2 for the selected data set, and the saving and use of trained models.
class ClassifiersTab : public QWidget {
    Q_OBJECT

public:
    explicit ClassifiersTab(const Document& document, const Selection& selection, Listing& listing,
                            PartialState& partialState, Jobs& jobs, Notices& notices,
                            QWidget* parent = nullptr);

    void offerExports(Exports& exports) const;

    /// Trains the chosen cell's classifier on all labelled pairs.
    void saveModel(const QString& path);
    void applyModel(const QString& path);
    void saveFeatures(const QString& path);

signals:
    void modelChosen(std::shared_ptr<const subsume::partial::TrainedModel> model);

private:
    [[nodiscard]] std::optional<partial::LabelSet> gold() const;
    void crossValidate();
    void showTrial(const partial::Experiment::Trial& trial);
    void showApplied(const partial::Classes& predicted, const QString& name);
    void clear();

    const Selection& m_selection;
    PartialState& m_partialState;
    Jobs& m_jobs;
    Notices& m_notices;
    LabelCombo* m_gold;
    QPushButton* m_save;
    QLabel* m_notes;
    GridView* m_table;
    MatrixPanel* m_matrix;
    std::shared_ptr<const partial::Examples> m_examples;
    std::optional<partial::Experiment> m_experiment;
    const partial::Experiment::Trial* m_trial = nullptr;
};

} // namespace subsume
