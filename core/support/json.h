#pragma once

#include <QJsonValue>

#include <optional>

namespace subsume {

inline QJsonValue numberOrNull(std::optional<double> number) {
    return number ? QJsonValue(*number) : QJsonValue();
}

} // namespace subsume
