#include "core/metrics/cover/certainty.h"

#include <QJsonArray>

namespace subsume {

bool isCertain(const QJsonObject& details) {
    const QJsonValue grounds = details["cover"];
    return (grounds["basis"] == "proved" || grounds["basis"] == "counter-model") &&
           grounds["unsure"].toArray().isEmpty();
}

std::vector<std::optional<Label>> certainVerdicts(std::span<const Pair> pairs, Scorer& scorer,
                                                  const Work& work) {
    constexpr std::size_t blockSize = 8192; // Details take far more room than verdicts.
    const MetricId cover = *findMetric("CoverP");
    std::vector<std::optional<Label>> verdicts;
    while (verdicts.size() < pairs.size()) {
        const std::size_t count = std::min(blockSize, pairs.size() - verdicts.size());
        const ScoredPairs scored = scorer.score(pairs.subspan(verdicts.size(), count), std::span(&cover, 1),
                                                work.share(verdicts.size(), count, pairs.size()), true);
        const ScoreColumn& column = scored.columns.front();
        for (std::size_t row = 0; row < count; ++row)
            verdicts.push_back(column.statuses[row] == ScoreStatus::Exact && isCertain(scored.details[row])
                                   ? column.verdicts[row]
                                   : std::nullopt);
    }
    return verdicts;
}

} // namespace subsume
