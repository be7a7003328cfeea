#pragma once

#include "app/desktop/registry/exports.h"
#include "app/desktop/state/evaluator.h"
#include "app/desktop/state/listing.h"
#include "app/desktop/state/selection.h"

#include <QWidget>

class QDoubleSpinBox;
class QLabel;
class QTabWidget;

namespace subsume {

class CurvePlot;
class GridView;

/// The ROC curves, precision-recall curves and histogram, on any of which the one threshold is
/// dragged, and the confusion matrix that follows it.
class ThresholdPanel : public QObject {
    Q_OBJECT

public:
    ThresholdPanel(Selection& selection, Listing& listing, const Evaluator& evaluator, QObject* parent);

    void offerExports(Exports& exports) const;

    [[nodiscard]] QWidget* plots() const;
    [[nodiscard]] QWidget* confusion() const { return m_confusionBox; }
    /// The columns drawn beside the hybrid and the selected one.
    void setDrawn(const QStringList& names);

private:
    [[nodiscard]] const Ranking* selectedRanking() const;
    void showCurves();
    void showHybrid();
    void showHistogram();
    void showThreshold();
    void dragOnCurve(QPointF point, QPointF (*pointOf)(const Ranking&, const Ranking::Step&));
    void openCell(int row, int column);

    Selection& m_selection;
    Listing& m_listing;
    const Evaluator& m_evaluator;
    QStringList m_drawn;
    QTabWidget* m_tabs;
    CurvePlot* m_roc;
    CurvePlot* m_precisionRecall;
    CurvePlot* m_histogram;
    QWidget* m_confusionBox;
    QLabel* m_heading;
    QDoubleSpinBox* m_threshold;
    GridView* m_matrix;
    QLabel* m_rates;
};

} // namespace subsume
