#include "app/desktop/evaluate/alpha_panel.h"

#include "app/desktop/state/workbench.h"
#include "core/metrics/hybrid.h"
#include "core/support/grid.h"
#include "widgets/layouts.h"
#include "widgets/plots/curve_plot.h"
#include "widgets/theme.h"

#include <QLabel>

namespace subsume {

AlphaPanel::AlphaPanel(Workbench& bench, QWidget* parent)
    : QWidget(parent),
      m_bench(bench),
      m_plot(new CurvePlot({tr("α"), tr("AUC × 100"), Qt::AlignBottom | Qt::AlignHCenter, false})),
      m_best(theme::plainLabel()) {
    m_plot->setObjectName("alpha");
    m_best->setObjectName("bestAlpha");
    fillWith(this, {m_best, {m_plot, 1}});
    connect(&bench.evaluator, &Evaluator::swept, this, &AlphaPanel::showSweeps);
    connect(&bench.evaluator, &Evaluator::hybridEvaluated, this, &AlphaPanel::showMarker);
    connect(m_plot, &CurvePlot::dragged, this, [this](QPointF point) {
        m_bench.scores.setAlpha(std::round(100 * std::clamp(point.x(), 0.0, 1.0)) / 100);
    });
}

void AlphaPanel::showSweeps() {
    const Evaluator& evaluator = m_bench.evaluator;
    const EvaluatedDataset* evaluated = evaluator.current();
    if (evaluated == nullptr)
        return;
    const auto& sweeps = evaluator.sweeps();
    std::vector<Curve> curves;
    curves.reserve(sweeps.size());
    for (int index = 0; index < std::ssize(sweeps); ++index)
        curves.push_back(alphaCurve(
            sweeps.size() > 1 && !sweeps[index].empty() ? evaluator.report().datasets[index].name : QString(),
            sweeps[index], index));
    m_plot->setXLabel(tr("α (0 is %1, 1 is %2)").arg(evaluated->hybrid.text, evaluated->hybrid.graph));
    m_plot->setCurves(curves);

    const std::vector<AlphaPoint>& sweep = sweeps[evaluator.currentIndex()];
    const auto best = std::ranges::max_element(sweep, {}, &AlphaPoint::auc);
    const DatasetResult& counts = evaluator.report().datasets[evaluator.currentIndex()];
    const bool hasOneClass = counts.entailed == 0 || counts.entailed + counts.unlabelled == counts.pairs;
    m_best->setText(hasOneClass ? tr("The AUC needs both entailed and non-entailed pairs.")
                    : sweep.empty()
                        ? tr("The hybrid needs scores from both %1 and %2.")
                              .arg(evaluated->hybrid.graph, evaluated->hybrid.text)
                        : tr("Best α, tuned on this data: %1 (AUC %2)")
                              .arg(QString::number(best->alpha, 'f', 2), Cell::percent(best->auc).text));
    showMarker();
}

void AlphaPanel::showMarker() {
    const Evaluator& evaluator = m_bench.evaluator;
    const EvaluatedDataset* evaluated = evaluator.current();
    const std::optional<double> auc =
        evaluated != nullptr
            ? evaluator.report().datasets[evaluator.currentIndex()].find(hybridName.toString())->auc
            : std::nullopt;
    m_plot->setMarker(auc ? std::optional(QPointF(evaluated->hybrid.alpha, 100 * *auc)) : std::nullopt);
}

} // namespace subsume
