#include "core/logic/proof/formula.h"

#include <algorithm>
#include <cmath>

namespace subsume::logic {

Inequality Inequality::negated() const {
    Inequality opposite{sum, -bound, !isStrict};
    for (auto& [factor, measure] : opposite.sum)
        factor = -factor;
    return opposite;
}

bool Inequality::isDifference() const {
    return sum.size() == 1 ? std::abs(sum[0].first) == 1
                           : sum.size() == 2 && std::abs(sum[0].first) == 1 && sum[1].first == -sum[0].first;
}

Block Block::negated() && {
    Block outer{firstLevel};
    outer.denied.push_back(std::move(*this));
    return outer;
}

void Block::arrange() {
    if (variables < 2)
        return;
    std::vector<bool> isBound(variables);
    const auto isFree = [&](Term term) {
        return term < 0 && levelOf(term) >= firstLevel && !isBound[levelOf(term) - firstLevel];
    };
    const auto cost = [&](const Atom& atom) {
        const auto free = std::ranges::count_if(atom.terms(), isFree);
        return free == 0 ? 0 : free < atom.arity ? 1 : atom.symbol == SymbolId::Equals ? 4 : free + 1;
    };
    for (auto next = atoms.begin(); next != atoms.end(); ++next) {
        const auto best = std::ranges::min_element(next, atoms.end(), {}, cost);
        std::rotate(next, best, best + 1);
        for (const Term term : next->terms())
            if (isFree(term))
                isBound[levelOf(term) - firstLevel] = true;
    }
}

} // namespace subsume::logic
