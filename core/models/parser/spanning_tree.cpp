// Chu, Liu and Edmonds's algorithm. LEMON 1.3 has it too, but that part of it does not compile as C++20.

#include "core/models/parser/spanning_tree.h"

#include <algorithm>
#include <limits>
#include <numeric>

namespace subsume::parser {
namespace {

struct Arc {
    double score = -std::numeric_limits<double>::infinity();
    int child = -1;
    int parent = -1;
};

/// Follows best parents until they form a cycle, and then treats the cycle as one item, a group.
class TreeSearch {
public:
    TreeSearch(int count, const std::function<double(int, int)>& score)
        : m_count(count),
          m_group(count),
          m_arcs(count, std::vector<Arc>(count)),
          m_chosen(count),
          m_holder(count, -1) {
        std::iota(m_group.begin(), m_group.end(), 0);
        for (int child = 0; child < count; ++child) {
            for (int parent = 0; parent < count; ++parent)
                m_arcs[child][parent] = {score(child, parent), child, parent};
            m_asRoot.push_back({m_arcs[child][child].score, child, -1});
        }
    }

    /// All items end in one group, which only one arc from outside enters. So there is one root.
    std::vector<int> parents() && {
        for (std::vector<int> path{0};;) {
            const int last = path.back();
            Arc best;
            for (int parent = 0; parent < m_count; ++parent)
                if (m_group[parent] != last && m_arcs[last][parent].score > best.score)
                    best = m_arcs[last][parent];
            m_chosen[last] = best.child < 0 ? m_asRoot[last] : best;
            if (best.child < 0)
                break;
            const auto again = std::ranges::find(path, m_group[best.parent]);
            const int next = again == path.end() ? m_group[best.parent] : merge({again, path.end()});
            path.erase(again, path.end());
            path.push_back(next);
        }
        // From the outside in: the arc that enters a group replaces the choices of the groups that it passes.
        std::vector<int> parents(m_count);
        std::vector<bool> isReplaced(m_chosen.size());
        for (int group = static_cast<int>(m_chosen.size()) - 1; group >= 0; --group) {
            if (isReplaced[group])
                continue;
            parents[m_chosen[group].child] = m_chosen[group].parent;
            for (int inner = m_chosen[group].child; inner != group; inner = m_holder[inner])
                isReplaced[inner] = true;
        }
        return parents;
    }

private:
    int merge(const std::vector<int>& cycle) {
        const int group = static_cast<int>(m_chosen.size());
        std::vector<Arc> entering(m_count);
        Arc asRoot;
        for (const int member : cycle) {
            const auto keepBetter = [&](Arc& kept, Arc other) {
                other.score -= m_chosen[member].score;
                kept = other.score > kept.score ? other : kept;
            };
            for (int parent = 0; parent < m_count; ++parent)
                keepBetter(entering[parent], m_arcs[member][parent]);
            keepBetter(asRoot, m_asRoot[member]);
            m_holder[member] = group;
            std::ranges::replace(m_group, member, group);
        }
        m_arcs.push_back(std::move(entering));
        m_asRoot.push_back(asRoot);
        m_chosen.emplace_back();
        m_holder.push_back(-1);
        return group;
    }

    int m_count;
    std::vector<int> m_group; ///< For each item, the outermost group that holds it. All else is by group.
    std::vector<std::vector<Arc>> m_arcs;
    std::vector<Arc> m_asRoot;
    std::vector<Arc> m_chosen;
    std::vector<int> m_holder;
};

} // namespace

std::vector<int> bestTree(int count, const std::function<double(int child, int parent)>& score) {
    return count == 0 ? std::vector<int>() : TreeSearch(count, score).parents();
}

} // namespace subsume::parser
