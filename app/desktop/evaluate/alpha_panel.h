#pragma once

#include "app/desktop/registry/exports.h"
#include "app/desktop/state/evaluator.h"
#include "app/desktop/state/scoreboard.h"

#include <QWidget>

class QLabel;

namespace subsume {

class CurvePlot;

/// The hybrid's AUC against α, the paper's Figure 2, with a marker that rides on it.
class AlphaPanel : public QWidget {
    Q_OBJECT

public:
    explicit AlphaPanel(Scoreboard& scores, const Evaluator& evaluator, QWidget* parent = nullptr);

    void offerExports(Exports& exports) const;

private:
    void showSweeps();
    void showMarker();

    Scoreboard& m_scores;
    const Evaluator& m_evaluator;
    CurvePlot* m_plot;
    QLabel* m_best;
};

} // namespace subsume
