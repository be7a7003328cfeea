#include "core/metrics/cover/meaning/meaning.h"

#include <algorithm>

namespace subsume::cover {

void Origin::add(const Origin& other) {
    const auto append = [](std::vector<int>& known, const std::vector<int>& more) {
        for (const int index : more)
            if (std::ranges::find(known, index) == known.end())
                known.push_back(index);
    };
    append(nodes, other.nodes);
    append(edges, other.edges);
    rules.add(other.rules);
}

std::vector<int> Meaning::branchesFrom(int term) const {
    return relationsWhere([&](const Relation& it) { return it.isBranch && it.parent() == term; });
}

std::vector<int> Meaning::branchesTo(int term) const {
    return relationsWhere([&](const Relation& it) { return it.isBranch && it.child() == term; });
}

int Meaning::find(int source, std::string_view role) const {
    const auto found = std::ranges::find_if(relations, [&](const Relation& it) {
        return it.source == source && !it.isRemoved && it.role == role;
    });
    return found == relations.end() ? -1 : static_cast<int>(found - relations.begin());
}

int Meaning::targetOf(int source, std::string_view role) const {
    const int relation = find(source, role);
    return relation < 0 ? -1 : relations[relation].target;
}

std::vector<int> Meaning::description(int term) const {
    std::vector<int> reached{term};
    std::vector<bool> isReached(terms.size());
    isReached[term] = true;
    for (std::size_t next = 0; next < reached.size(); ++next)
        for (const int branch : branchesFrom(reached[next]))
            if (const int child = relations[branch].child(); !isReached[child]) {
                isReached[child] = true;
                reached.push_back(child);
            }
    return reached;
}

bool Meaning::isWithin(int box, int outer) const {
    while (box > outer)
        box = boxes[box].parent;
    return box == outer;
}

bool Meaning::has(BoxKind kind) const {
    return std::ranges::find(boxes, kind, &Box::kind) != boxes.end();
}

bool Meaning::isNegated(int box) const {
    while (box > 0 && boxes[box].kind != BoxKind::Not && boxes[box].stance != Stance::Denying)
        box = boxes[box].parent;
    return box > 0;
}

bool Meaning::isDownward(int box) const {
    bool downward = false;
    for (; box > 0; box = boxes[box].parent) {
        // A body lies inside its restriction but is not reversed by it.
        if (boxes[box].kind == BoxKind::Then)
            box = boxes[box].parent;
        else if (boxes[box].reverses())
            downward = !downward;
    }
    return downward;
}

void Meaning::absorb(int owner, int relation, Rule rule) {
    relations[relation].isRemoved = true;
    Origin& origin = terms[owner].origin;
    origin.add(relations[relation].origin);
    origin.rules.add(rule);
    const int child = relations[relation].child();
    if (child == owner)
        return;
    origin.add(terms[child].origin);
    if (branchesTo(child).empty())
        replace(child, owner, rule);
}

void Meaning::replace(int term, int heir, Rule rule) {
    if (term == heir)
        return;
    terms[term].isRemoved = true;
    terms[heir].origin.add(terms[term].origin);
    terms[heir].origin.rules.add(rule);
    for (Relation& relation : relations) {
        if (relation.isRemoved || (relation.source != term && relation.target != term))
            continue;
        for (int* end : {&relation.source, &relation.target})
            if (*end == term)
                *end = heir;
        if (relation.source == relation.target) {
            relation.isRemoved = true;
            terms[heir].origin.add(relation.origin);
        }
    }
}

} // namespace subsume::cover
