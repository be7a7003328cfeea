#include "core/logic/form.h"

#include <algorithm>

namespace subsume::logic {

void Origin::add(const Origin& other) {
    nodes.insert(nodes.end(), other.nodes.begin(), other.nodes.end());
    edges.insert(edges.end(), other.edges.begin(), other.edges.end());
    words.insert(words.end(), other.words.begin(), other.words.end());
}

std::vector<BoxId> Condition::boxes() const {
    using Boxes = std::vector<BoxId>;
    return std::visit(
        Overloaded{
            [](const Not& it) { return Boxes{it.box}; }, [](const Or& it) { return it.boxes; },
            [](const If& it) {
                return Boxes{it.antecedent, it.consequent};
            },
            [](const Quantifier& it) {
                return Boxes{it.set.restrictor, it.set.scope};
            },
            [](const Outnumbers& it) {
                return Boxes{it.larger.restrictor, it.larger.scope, it.smaller.restrictor, it.smaller.scope};
            },
            [](const Modal& it) { return Boxes{it.box}; },
            [](const Attitude& it) { return Boxes{it.content}; },
            [](const Aside& it) { return Boxes{it.box}; }, [](const auto&) { return Boxes(); }},
        content);
}

std::vector<Referent> Condition::referents() const {
    using Referents = std::vector<Referent>;
    return std::visit(Overloaded{[](const Predicate& it) { return Referents{it.of}; },
                                 [](const Role& it) {
                                     return Referents{it.from, it.to};
                                 },
                                 [](const Equality& it) {
                                     return Referents{it.one, it.other};
                                 },
                                 [](const Attitude& it) { return Referents{it.state}; },
                                 [](const Order& it) {
                                     Referents found;
                                     for (const Degree& degree : {it.lower, it.higher})
                                         if (degree.of)
                                             found.push_back(*degree.of);
                                     return found;
                                 },
                                 [](const auto&) { return Referents(); }},
                      content);
}

bool Form::isWithin(BoxId box, BoxId outer) const {
    while (box != outer && box != BoxId::Top)
        box = (*this)[box].parent;
    return box == outer;
}

bool Form::isNegated(BoxId box) const {
    bool negated = false;
    for (; box != BoxId::Top; box = (*this)[box].parent)
        negated = negated != ((*this)[box].kind == BoxKind::Negation);
    return negated;
}

BoxKind Form::context(BoxId box) const {
    for (; box != BoxId::Top; box = (*this)[box].parent)
        if (const BoxKind kind = (*this)[box].kind;
            kind != BoxKind::Plain && kind != BoxKind::Negation && kind != BoxKind::Aside)
            return kind;
    return BoxKind::Plain;
}

std::vector<Referent> Form::freeReferents(std::initializer_list<BoxId> inner) const {
    std::vector<Referent> used;
    std::vector<Referent> introduced;
    for (std::vector<BoxId> open = inner; !open.empty();) {
        const Box& box = (*this)[open.back()];
        open.pop_back();
        introduced.insert(introduced.end(), box.referents.begin(), box.referents.end());
        for (const Condition& condition : box.conditions) {
            std::ranges::copy(condition.referents(), std::back_inserter(used));
            std::ranges::copy(condition.boxes(), std::back_inserter(open));
        }
    }
    std::ranges::sort(used);
    std::ranges::sort(introduced);
    used.erase(std::unique(used.begin(), used.end()), used.end());
    std::erase_if(used, [&](Referent it) { return std::ranges::binary_search(introduced, it); });
    return used;
}

} // namespace subsume::logic
