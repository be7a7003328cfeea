#include "app/desktop/evaluate/alpha_panel.h"

#include "core/metrics/hybrid.h"
#include "core/support/grid.h"
#include "widgets/layouts.h"
#include "widgets/plots/curve_plot.h"
#include "widgets/theme.h"

#include <QLabel>

namespace subsume {

AlphaPanel::AlphaPanel(Scoreboard& scores, const Evaluator& evaluator, QWidget* parent)
    : QWidget(parent),
      m_scores(scores),
      m_evaluator(evaluator),
      m_plot(new CurvePlot(Axes::alpha(scores.hybrid()))),
      m_best(theme::plainLabel()) {
    m_plot->setObjectName("alpha");
    m_best->setObjectName("bestAlpha");
    fillWith(this, {m_best, {m_plot, 1}});
    connect(&evaluator, &Evaluator::swept, this, &AlphaPanel::showSweeps);
    connect(&evaluator, &Evaluator::hybridEvaluated, this, &AlphaPanel::showMarker);
    connect(m_plot, &CurvePlot::dragged, this, [this](QPointF point) {
        m_scores.setAlpha(std::round(100 * std::clamp(point.x(), 0.0, 1.0)) / 100);
    });
}

void AlphaPanel::offerExports(Exports& exports) const {
    exports.addPlot(tr("AUC against α"), m_plot);
}

void AlphaPanel::showSweeps() {
    if (m_evaluator.current() == nullptr)
        return;
    const HybridChoice& hybrid = *m_evaluator.request().hybrid;
    m_plot->setXLabel(Axes::alpha(hybrid).x);
    m_plot->setCurves(alphaCurves(m_evaluator.report(), m_evaluator.sweeps()));

    const std::vector<AlphaPoint>& sweep = m_evaluator.sweeps()[m_evaluator.currentIndex()];
    const auto best = std::ranges::max_element(sweep, {}, &AlphaPoint::auc);
    const DatasetResult& counts = m_evaluator.currentResult();
    const bool hasOneClass = counts.entailed == 0 || counts.entailed + counts.unlabelled == counts.pairs;
    m_best->setText(hasOneClass ? tr("The AUC needs both entailed and non-entailed pairs.")
                    : sweep.empty()
                        ? tr("The hybrid needs scores from both %1 and %2.").arg(hybrid.graph, hybrid.text)
                        : tr("Best α, tuned on this data: %1 (AUC %2)")
                              .arg(QString::number(best->alpha, 'f', 2), Cell::percent(best->auc).text));
    showMarker();
}

void AlphaPanel::showMarker() {
    const std::optional<double> auc = m_evaluator.current() != nullptr
                                          ? m_evaluator.currentResult().find(hybridName.toString())->auc
                                          : std::nullopt;
    m_plot->setMarker(auc ? std::optional(QPointF(m_evaluator.request().hybrid->alpha, 100 * *auc))
                          : std::nullopt);
}

} // namespace subsume
