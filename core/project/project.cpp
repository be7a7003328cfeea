#include "core/project/project.h"

#include <algorithm>

namespace subsume {

QJsonObject settingsToJson(const MetricSettings& settings) {
    return {{"root", rootTripleKey(settings.root)},
            {"search_nodes", settings.smatchBudget.searchNodes},
            {"solver_nodes", settings.smatchBudget.solverNodes},
            {"vectors", settings.vectors},
            {"wwlk_steps", settings.wwlkSteps},
            {"encoder", settings.encoder},
            {"classifier", settings.classifier},
            {"cover", settings.cover.toJson()}};
}

MetricSettings settingsFromJson(const QJsonObject& json) {
    MetricSettings settings;
    settings.root = rootTripleFromKey(json["root"].toString()).value_or(settings.root);
    SmatchBudget& budget = settings.smatchBudget;
    budget = {std::clamp(json["search_nodes"].toInt(budget.searchNodes), 0, SmatchBudget::mostSearchNodes),
              std::clamp(json["solver_nodes"].toInt(budget.solverNodes), 0, SmatchBudget::mostSolverNodes)};
    settings.vectors = json["vectors"].toString(settings.vectors);
    settings.wwlkSteps =
        std::clamp(json["wwlk_steps"].toInt(settings.wwlkSteps), 0, MetricSettings::mostWwlkSteps);
    settings.encoder = json["encoder"].toString();
    settings.classifier = json["classifier"].toString();
    settings.cover = CoverSettings::fromJson(json["cover"].toObject());
    return settings;
}

} // namespace subsume
