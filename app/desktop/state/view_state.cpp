#include "app/desktop/state/view_state.h"

namespace subsume {

QJsonObject ViewState::toJson() const {
    QJsonObject moved;
    for (const auto& [name, threshold] : thresholds.asKeyValueRange())
        moved[name] = threshold;
    return {{"dataset", dataset.toString()},
            {"pair", pair},
            {"column", column},
            {"thresholds", moved},
            {"hybrid_graph", hybrid.graph},
            {"hybrid_text", hybrid.text},
            {"alpha", hybrid.alpha},
            {"filter", filterToJson(conditions)},
            {"search", search},
            {"import_choices", importChoices},
            {"follows_filter", scope.followsFilter},
            {"without_disputed", scope.withoutDisputed},
            {"ties_in_file_order", scope.ties == TieOrder::File}};
}

ViewState ViewState::fromJson(const QJsonObject& json, Problems& problems) {
    ViewState view;
    view.dataset = QUuid(json["dataset"].toString());
    view.pair = json["pair"].toInt();
    view.column = json["column"].toString();
    // Version 0.1 kept one threshold, which was set with the saved column in view.
    if (json["threshold"].isDouble())
        view.thresholds[view.column] = json["threshold"].toDouble();
    const QJsonObject moved = json["thresholds"].toObject();
    for (auto entry = moved.begin(); entry != moved.end(); ++entry)
        if (entry->isDouble())
            view.thresholds[entry.key()] = entry->toDouble();
    view.hybrid = {json["hybrid_graph"].toString(), json["hybrid_text"].toString(),
                   std::clamp(json["alpha"].toDouble(view.hybrid.alpha), 0.0, 1.0)};
    view.importChoices = json["import_choices"].toObject();
    view.search = json["search"].toString();
    view.scope = {json["follows_filter"].toBool(), json["without_disputed"].toBool(),
                  json["ties_in_file_order"].toBool() ? TieOrder::File : TieOrder::Expected};
    try {
        view.conditions = filterFromJson(json["filter"].toArray());
    } catch (const InputError& error) {
        problems.push_back(error.problem());
    }
    return view;
}

} // namespace subsume
