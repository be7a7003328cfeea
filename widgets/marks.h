#pragma once

#include "core/metrics/scorer.h"

#include <map>
#include <set>

namespace subsume {

/// How a part is drawn, in the graphs, the sentences and the PENMAN text alike.
struct Mark {
    int badge = 0; ///< The number that partners share; 0 for none.
    bool unsupported = false;
    bool unused = false;  ///< It plays no part in the score, and costs nothing.
    bool opposed = false; ///< It is unsupported because the other side says the opposite.
    bool struck = false;  ///< A word whose node the user has deleted.
};

/// An explanation turned into marks.
class Marks {
public:
    Marks() = default;
    explicit Marks(const ExplainedPair& explained);

    [[nodiscard]] Mark of(const Part& part) const;

private:
    std::map<Part, Mark> m_marks;
    std::set<std::pair<Side, PartKind>> m_judgedKinds;
};

/// The parts and everything that they are linked to.
std::set<Part> withPartners(const std::vector<Part>& parts, const Explanation& explanation);

} // namespace subsume
