#include "widgets/marks.h"

#include <algorithm>

namespace subsume {

Marks::Marks(const ExplainedPair& explained) {
    const Explanation& explanation = explained.explanation;
    const Side judged = judgedSide(explained.metric.direction);
    std::set<Part> supported;
    for (const LedgerRow& row : explanation.ledger)
        for (const Part& part : row.parts) {
            // In a contradiction nothing earns, but what the two sides share still has its partner.
            const bool clashes = row.sign == opposedSign;
            if (row.support != Support::None || (explanation.verdict == Label::Contradiction && !clashes))
                supported.insert(part);
            m_marks[part].opposed |= clashes;
            for (const Side side : bothSides)
                m_judgedKinds.emplace(side, part.kind);
        }
    for (auto& [part, mark] : m_marks)
        mark.unsupported = !supported.contains(part);

    // A premise that the proof rests on is in use, though nothing in the hypothesis is its partner.
    for (const Reason& reason : explanation.reasons)
        for (const Part& part : reason.needsParts ? std::span(reason.parts) : std::span<const Part>())
            m_marks.try_emplace(part);

    // Badges count up in reading order. A node whose flow is split takes its main partner's.
    std::vector<Link> links = explanation.links;
    const auto judgedPart = [&](const Link& link) {
        return judged == Side::Hypothesis ? link.hypothesis : link.premise;
    };
    std::ranges::stable_sort(links, {},
                             [&](const Link& link) { return std::pair(judgedPart(link), -link.mass); });
    int badges = 0;
    for (const Link& link : links) {
        const Part part = judgedPart(link);
        Mark& own = m_marks[part];
        if (own.unsupported)
            continue;
        Mark& partner = m_marks[part == link.hypothesis ? link.premise : link.hypothesis];
        if (part.kind == PartKind::Edge || (own.badge != 0 && !link.exact))
            continue;
        if (partner.badge == 0)
            partner.badge = own.badge != 0 ? own.badge : ++badges;
        if (own.badge == 0)
            own.badge = partner.badge;
    }
}

Mark Marks::of(const Part& part) const {
    const auto entry = m_marks.find(part);
    return entry != m_marks.end() ? entry->second
                                  : Mark{0, false, m_judgedKinds.contains({part.side, part.kind})};
}

std::set<Part> withPartners(const std::vector<Part>& parts, const Explanation& explanation) {
    const std::set<Part> given(parts.begin(), parts.end());
    std::set<Part> all = given;
    for (const Link& link : explanation.links)
        if (given.contains(link.hypothesis) || given.contains(link.premise))
            all.insert({link.hypothesis, link.premise});
    return all;
}

} // namespace subsume
