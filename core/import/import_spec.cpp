#include "core/import/import_spec.h"

#include "core/support/strings.h"

#include <QJsonArray>

namespace subsume {
namespace {

constexpr std::array roleKeys{"id",    "premise",   "hypothesis", "premise_amr", "hypothesis_amr",
                              "label", "prediction"};

} // namespace

QJsonObject ImportChoices::toJson() const {
    QStringList order;
    for (const Label label : classOrder)
        order << toQString(labelKey(label));
    QJsonObject json{{"encoding", table.encoding}, {"sheet", table.sheet}, {"class_order", order.join(u',')}};
    if (table.hasHeader)
        json["header"] = *table.hasHeader;
    for (const auto& [role, name] : columns)
        json[roleKeys.at(static_cast<std::size_t>(role))] = name;
    if (scoreColumns)
        json["scores"] = QJsonArray::fromStringList(*scoreColumns);
    if (join)
        json["join"] = joinKeys.at(static_cast<std::size_t>(*join));
    if (numbers)
        json["numbers"] = numbersKeys.at(static_cast<std::size_t>(*numbers));
    return json;
}

ImportChoices ImportChoices::fromJson(const QJsonObject& json) {
    ImportChoices choices{
        .table = {.encoding = json["encoding"].toString(), .sheet = json["sheet"].toString()},
        .classOrder = parseLabelOrder(json["class_order"].toString().toStdString()).value_or(LabelOrder()),
        .join = valueWithKey<Join>(joinKeys, json["join"].toString()),
        .numbers = valueWithKey<Numbers>(numbersKeys, json["numbers"].toString())};
    if (json["header"].isBool())
        choices.table.hasHeader = json["header"].toBool();
    for (const ColumnRole role : allColumnRoles)
        if (const QJsonValue name = json[roleKeys.at(static_cast<std::size_t>(role))]; name.isString())
            choices.columns[role] = name.toString();
    if (json["scores"].isArray())
        choices.scoreColumns = json["scores"].toVariant().toStringList();
    return choices;
}

std::optional<int> ImportSpec::operator[](ColumnRole role) const {
    const auto entry = columns.find(role);
    return entry == columns.end() ? std::nullopt : std::optional(entry->second);
}

bool ImportSpec::uses(int column) const {
    return std::ranges::any_of(columns, [&](const auto& entry) { return entry.second == column; });
}

bool ImportSpec::makesPairs() const {
    return (columns.contains(ColumnRole::Premise) || columns.contains(ColumnRole::PremiseGraph)) &&
           (columns.contains(ColumnRole::Hypothesis) || columns.contains(ColumnRole::HypothesisGraph));
}

} // namespace subsume
