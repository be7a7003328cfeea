#pragma once

#include "core/support/strings.h"

#include <QCoreApplication>
#include <QString>

#include <concepts>

namespace subsume {

/// The translation context of every message written outside a QObject. Its name is unqualified, since
/// lupdate loses track of the namespace in some functions.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Tr)
};

template <typename Value>
QString messageArgument(const Value& value) {
    if constexpr (std::integral<Value>)
        return QString::number(value);
    else if constexpr (std::convertible_to<Value, std::string_view>)
        return toQString(value);
    else
        return value;
}

/// Fills %1, %2, … in one pass. Chained QString::arg calls would expand a "%2" in a user's text.
template <typename... Values>
QString fill(const QString& pattern, const Values&... values) {
    return pattern.arg(messageArgument(values)...);
}

} // namespace subsume
