#include "core/metrics/cover/meaning/rewrites.h"
#include "core/support/limits.h"

namespace subsume::cover {

std::vector<int> Draft::termsAmong(std::string_view words) const {
    std::vector<int> found;
    for (int index = 1; index < termCount(); ++index)
        if (const Term& term = terms[index]; !term.isRemoved && !term.isConstant && among(term.text, words))
            found.push_back(index);
    return found;
}

std::vector<int> Draft::termsLabelled(std::string_view labels) const {
    std::vector<int> found;
    for (int index = 1; index < termCount(); ++index)
        if (terms[index].isFrame && terms[index].isClaim() && among(terms[index].label, labels))
            found.push_back(index);
    return found;
}

bool Draft::hasRoomFor(std::size_t moreRelations) {
    const bool hasRoom = relations.size() + moreRelations <= std::size_t{2} * limits::graphEdges;
    if (!hasRoom)
        doubts.insert(Doubt::TooLarge);
    return hasRoom;
}

void Draft::carry(int term, std::string_view sourceRole, std::string_view targetRole,
                  const Relation& pattern) {
    const auto fillers = [&](std::string_view role) {
        return relationsWhere([&](const Relation& it) { return it.source == term && it.role == role; });
    };
    const std::vector<int> sources = fillers(sourceRole);
    const std::vector<int> targets = fillers(targetRole);
    if (sources.empty() || targets.empty() || !hasRoomFor(sources.size() * targets.size()))
        return;
    for (const int source : sources)
        for (const int target : targets) {
            Relation stated = pattern;
            stated.source = relations[source].target;
            stated.target = relations[target].target;
            stated.carrier = term;
            stated.operand = std::max(relations[source].operand, relations[target].operand);
            stated.isBranch = false;
            stated.isStated = relations[source].isStated && relations[target].isStated;
            for (const Origin* origin :
                 {&terms[term].origin, &relations[source].origin, &relations[target].origin})
                stated.origin.add(*origin);
            relations.push_back(std::move(stated));
        }
    terms[term].isSilent = true;
    // What was said of the relation, such as its time, is now said of its source.
    const int source = relations[sources.front()].target;
    for (const int index : relationsWhere([&](const Relation& it) { return it.source == term; })) {
        Relation other = relations[index];
        relations[index].isStated = false;
        if (other.role == sourceRole || other.role == targetRole || among(other.role, "condition purpose"))
            continue;
        other.source = source;
        other.carrier = term;
        other.isBranch = false;
        relations.push_back(std::move(other));
    }
}

} // namespace subsume::cover
