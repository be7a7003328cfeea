#include "core/metrics/hybrid.h"

#include <algorithm>
#include <cmath>

namespace subsume {

QString describeHybrid(const QString& graph, const QString& text, double alpha) {
    int decimals = 2;
    while (decimals < 9 && std::abs(QString::number(alpha, 'f', decimals).toDouble() - alpha) > 1e-12)
        ++decimals;
    return QStringLiteral("%1 × %2 + %3 × %4")
        .arg(QString::number(alpha, 'f', decimals), graph, QString::number(1 - alpha, 'f', decimals), text);
}

ScoreColumn hybridColumn(const ScoreColumn& graph, const ScoreColumn& text, double alpha) {
    ScoreColumn hybrid(hybridName.toString(), graph.size(), ScoreStatus::Pending);
    const auto asPart = [](const ScoreColumn& part) {
        return part.scaling.isEmpty() ? part.name : part.name + " (" + part.scaling + u')';
    };
    hybrid.provenance = hybrid.definition = describeHybrid(asPart(graph), asPart(text), alpha);
    for (std::size_t pair = 0; pair < hybrid.size(); ++pair) {
        // Rounding lets sums that are equal on paper, such as 0.1 + 0.2 and 0.3, tie.
        constexpr double precision = 1e12;
        const double mixed = mixScores(graph.values[pair], text.values[pair], alpha);
        hybrid.set(pair, std::abs(mixed) < 1e3 ? std::rint(mixed * precision) / precision : mixed,
                   std::max(graph.statuses[pair], text.statuses[pair]));
    }
    return hybrid;
}

std::shared_ptr<const ScoreColumn> HybridChoice::part(const ColumnSet& columns, const QString& name) {
    if (const auto found = columns.find(name); found != columns.end())
        return found->second;
    return std::make_shared<ScoreColumn>(name, columns.begin()->second->size(), ScoreStatus::NotImported);
}

std::shared_ptr<const ScoreColumn> HybridChoice::mix(const ColumnSet& columns) const {
    return std::make_shared<ScoreColumn>(hybridColumn(*part(columns, graph), *part(columns, text), alpha));
}

} // namespace subsume
