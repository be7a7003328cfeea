#pragma once

#include <QWidget>

class QLabel;

namespace subsume {

class CurvePlot;
class Workbench;

/// The hybrid's AUC against α, the paper's Figure 2, with a marker that rides on it.
class AlphaPanel : public QWidget {
    Q_OBJECT

public:
    explicit AlphaPanel(Workbench& bench, QWidget* parent = nullptr);

private:
    void showSweeps();
    void showMarker();

    Workbench& m_bench;
    CurvePlot* m_plot;
    QLabel* m_best;
};

} // namespace subsume
