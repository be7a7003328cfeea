#pragma once

#include "app/desktop/registry/exports.h"
#include "app/desktop/state/document.h"
#include "app/desktop/state/listing.h"
#include "app/desktop/state/partial_state.h"
#include "app/desktop/state/selection.h"

#include <QWidget>

class QComboBox;
class QDoubleSpinBox;

namespace subsume {

class GridView;
class ScatterPlot;

/// The data set by coverage in each direction, with the rule's thresholds and its counts.
class ScatterTab : public QWidget {
    Q_OBJECT

public:
    explicit ScatterTab(Document& document, const Selection& selection, Listing& listing,
                        PartialState& partialState, QWidget* parent = nullptr);

    void offerExports(Exports& exports) const;

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void showPairs();
    void addThreshold(QDoubleSpinBox* box, const QString& name, double partial::Thresholds::*threshold);

    Document& m_document;
    const Selection& m_selection;
    Listing& m_listing;
    PartialState& m_partialState;
    ScatterPlot* m_plot;
    QComboBox* m_colouring;
    QDoubleSpinBox* m_whole;
    QDoubleSpinBox* m_portion;
    GridView* m_counts;
    PartialState::FeatureTable m_features;
    std::array<PairList, allPartialClasses.size()> m_pairsOfClass;
};

} // namespace subsume
