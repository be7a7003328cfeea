// Every later step breaks ties by position, so positions must not depend on how a graph was written.

#include "core/metrics/cover/meaning/rewrites.h"
#include "core/support/random.h"

#include <algorithm>
#include <numeric>
#include <tuple>

namespace subsume::cover {
namespace {

std::uint64_t mixed(std::uint64_t one, std::uint64_t other) {
    return StableRandom(one * 31 + other).next();
}

/// Weisfeiler-Leman colours: each term's label, mixed with those ever further around it.
std::vector<std::uint64_t> coloursOf(const Meaning& meaning) {
    constexpr int rounds = 6;
    std::vector<std::uint64_t> colours(meaning.terms.size());
    std::ranges::transform(meaning.terms, colours.begin(),
                           [](const Term& it) { return stableHash(it.label); });
    for (int round = 0; round < rounds; ++round) {
        std::vector<std::uint64_t> next = colours;
        for (const Relation& relation : meaning.relations) {
            const std::uint64_t role = stableHash(relation.role) + (relation.isInverted ? 2 : 0);
            next[relation.source] += mixed(role, colours[relation.target]);
            next[relation.target] += mixed(role + 1, colours[relation.source]);
        }
        colours = std::move(next);
    }
    return colours;
}

} // namespace

void sortCanonically(Draft& draft) {
    std::erase_if(draft.relations, [](const Relation& it) { return it.isRemoved; });
    const std::vector<std::uint64_t> colours = coloursOf(draft);
    std::vector<std::vector<int>> children(draft.terms.size());
    for (const Relation& relation : draft.relations)
        children[relation.parent()].push_back(relation.child());

    // Breadth first, so that terms of one colour are told apart by their parents.
    std::vector<int> order{0};
    std::vector<int> position(draft.terms.size(), -1);
    position[0] = 0;
    for (std::size_t next = 0; next < order.size(); ++next) {
        std::ranges::stable_sort(children[order[next]], {}, [&](int child) { return colours[child]; });
        for (const int child : children[order[next]])
            if (position[child] < 0) {
                position[child] = static_cast<int>(order.size());
                order.push_back(child);
            }
    }

    std::vector<Term> terms(order.size());
    std::ranges::transform(order, terms.begin(), [&](int index) { return std::move(draft.terms[index]); });
    draft.terms = std::move(terms);
    for (Relation& relation : draft.relations) {
        relation.source = position[relation.source];
        relation.target = position[relation.target];
    }
    const auto key = [](const Relation& it) {
        return std::tuple(it.parent(), std::string_view(it.role), it.child(), it.isInverted);
    };
    std::ranges::sort(draft.relations, {}, key);
    draft.relations.erase(std::ranges::unique(draft.relations, {}, key).begin(), draft.relations.end());
}

} // namespace subsume::cover
