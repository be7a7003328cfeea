#pragma once

#include "app/desktop/state/workbench.h"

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
    explicit ScatterTab(Workbench& bench, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void showPairs();
    void addThreshold(QDoubleSpinBox* box, const QString& name, double partial::Thresholds::*threshold);

    Workbench& m_bench;
    ScatterPlot* m_plot;
    QComboBox* m_colouring;
    QDoubleSpinBox* m_whole;
    QDoubleSpinBox* m_portion;
    GridView* m_counts;
    PartialState::FeatureTable m_features;
    std::array<PairList, allPartialClasses.size()> m_pairsOfClass;
};

} // namespace subsume
