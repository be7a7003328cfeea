#include "core/partial/settings.h"

#include <QJsonArray>

#include <algorithm>

namespace subsume::partial {

QJsonObject Settings::toJson() const {
    return {{"whole", thresholds.whole},
            {"portion", thresholds.portion},
            {"wordnets", QJsonArray::fromStringList(sources.wordNets)},
            {"vectors", sources.vectors}};
}

Settings Settings::fromJson(const QJsonObject& json) {
    const Thresholds usual;
    return {{std::clamp(json["whole"].toDouble(usual.whole), 0.0, 1.0),
             std::clamp(json["portion"].toDouble(usual.portion), 0.0, 1.0)},
            {json["wordnets"].toVariant().toStringList(), json["vectors"].toString()}};
}

} // namespace subsume::partial
