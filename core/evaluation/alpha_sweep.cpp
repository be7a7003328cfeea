#include "core/evaluation/alpha_sweep.h"

#include "core/metrics/hybrid.h"

namespace subsume {

std::vector<AlphaPoint> sweepAlpha(const ScoreColumn& graph, const ScoreColumn& text,
                                   std::span<const Gold> gold, const Work& work) {
    constexpr int steps = 100;
    std::vector<AlphaPoint> points;
    for (int step = 0; step <= steps; ++step) {
        work.throwIfStopped();
        const double alpha = static_cast<double>(step) / steps;
        const std::optional<double> auc = Ranking(hybridColumn(graph, text, alpha), gold).auc();
        if (!auc)
            return {};
        points.push_back({alpha, *auc});
    }
    return points;
}

std::vector<std::vector<AlphaPoint>> sweepAlpha(const EvaluationRequest& request, const Report& report,
                                                const Work& work) {
    std::vector<std::vector<AlphaPoint>> sweeps;
    sweeps.reserve(request.inputs.size());
    for (const EvaluationInput& input : request.inputs)
        sweeps.push_back(sweepAlpha(*HybridChoice::part(input.columns, request.hybrid->graph),
                                    *HybridChoice::part(input.columns, request.hybrid->text),
                                    report.datasets[sweeps.size()].gold, work));
    return sweeps;
}

} // namespace subsume
