#include "core/metrics/explanation.h"

namespace subsume {

QString LedgerRow::shownSign() const {
    if (!sign.isEmpty())
        return sign;
    if (support == Support::None)
        return QStringLiteral("✗");
    return support == Support::Full ? QStringLiteral("≡") : QStringLiteral("≈");
}

std::vector<Part> partsOf(Side side, const logic::Origin& origin) {
    std::vector<Part> parts;
    for (const auto& [kind, indexes] :
         {std::pair(PartKind::Node, &origin.nodes), std::pair(PartKind::Edge, &origin.edges),
          std::pair(PartKind::Word, &origin.words)})
        for (const int index : *indexes)
            parts.push_back({side, kind, index});
    return parts;
}

} // namespace subsume
