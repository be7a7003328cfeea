#include "core/metrics/overlap.h"

#include "core/support/messages.h"

#include <algorithm>

namespace subsume {
namespace {

int overlapDenominator(const Overlap& overlap, Direction direction) {
    return std::max(1, direction == Direction::S ? overlap.totals.premise + overlap.totals.hypothesis
                                                 : overlap.totals[judgedSide(direction)]);
}

} // namespace

double Overlap::score(Direction direction) const {
    // One division, so that equal fractions give equal doubles and tie in the AUC.
    return (direction == Direction::S ? 2.0 : 1.0) * shared / overlapDenominator(*this, direction);
}

Scores Overlap::scores() const {
    return {{{score(Direction::P), score(Direction::R), score(Direction::S)}}};
}

OverlapLedger::OverlapLedger(const Overlap& overlap, Direction direction)
    : m_direction(direction), m_unit(1.0 / overlapDenominator(overlap, direction)) {}

void OverlapLedger::addShared(const QString& item, std::vector<Part> parts) {
    const double worth = m_direction == Direction::S ? 2 * m_unit : m_unit;
    m_rows.push_back({Support::Full, item, worth, worth, std::move(parts)});
}

void OverlapLedger::addUnshared(Side side, const QString& item, std::vector<Part> parts) {
    if (m_direction != Direction::S && side != judgedSide(m_direction))
        return;
    const QString text =
        side == Side::Hypothesis ? Tr::tr("%1: not in the premise") : Tr::tr("%1: not in the hypothesis");
    m_rows.push_back({Support::None, fill(text, item), 0, m_unit, std::move(parts)});
}

} // namespace subsume
