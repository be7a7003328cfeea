#include "core/metrics/explanation.h"

namespace subsume {

QString LedgerRow::shownSign() const {
    if (!sign.isEmpty())
        return sign;
    if (support == Support::None)
        return QStringLiteral("✗");
    return support == Support::Full ? QStringLiteral("≡") : QStringLiteral("≈");
}

} // namespace subsume
