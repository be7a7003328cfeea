#include "core/metrics/cover/proof/world.h"

#include <algorithm>

namespace subsume::cover {

World World::supposing() const {
    World copy = *this;
    ++copy.epoch;
    return copy;
}

int World::referentOf(const Term& term) const {
    const auto isPlainDefinite = [](const Term& it) {
        // Two majorities of one group have a member in common.
        return (it.isDefinite || it.quantifier == Quantifier::Most) && it.modifiers == 0 && it.name.empty() &&
               !it.amount;
    };
    if (term.name.empty() && !isPlainDefinite(term))
        return -1;
    for (int entity = 0; entity < entityCount(); ++entity)
        for (const auto& [known, source] : entities[entity].descriptions)
            if (term.name.empty() ? isPlainDefinite(*known) && known->text == term.text &&
                                        known->quantifier == term.quantifier
                                  : known->name == term.name)
                return entity;
    return -1;
}

void World::describe(const Term& term, int& entity, Source source) {
    if (entity < 0)
        entity = referentOf(term);
    if (entity < 0) {
        entity = entityCount();
        entities.emplace_back();
    }
    entities[entity].descriptions.push_back({&term, source});
}

void World::addFact(const Fact& fact) {
    entities[fact.from].facts.push_back(static_cast<int>(facts.size()));
    if (fact.to != fact.from)
        entities[fact.to].facts.push_back(static_cast<int>(facts.size()));
    facts.push_back(fact);
}

void World::addClaims(const Meaning& meaning, const std::vector<int>& terms,
                      const std::vector<int>& relations, Binding& binding, Source source) {
    // "Rex is a dog" speaks of one entity, so such a noun waits for its subject.
    std::vector<int> subjectOf(meaning.terms.size(), -1);
    for (const int index : relations)
        if (const Relation& relation = meaning.relations[index];
            relation.role == "mod" && meaning.terms[relation.target].isPredicateNoun())
            subjectOf[relation.target] = relation.source;
    const auto entityOf = [&](int term) {
        if (binding[term] < 0)
            describe(meaning.terms[term], binding[term], source);
        return binding[term];
    };
    for (const int term : terms)
        if (subjectOf[term] < 0)
            describe(meaning.terms[term], binding[term], source);
    for (const int term : terms)
        if (subjectOf[term] >= 0) {
            binding[term] = entityOf(subjectOf[term]);
            describe(meaning.terms[term], binding[term], source);
        }
    for (const int index : relations) {
        const Relation& relation = meaning.relations[index];
        addFact({entityOf(relation.source), entityOf(relation.target), &relation,
                 &meaning.terms[relation.source], &meaning.terms[relation.target], source});
    }
}

void World::assumeOnly(const Meaning& meaning, const std::vector<int>& terms, Binding& binding,
                       int derivation) {
    std::vector<int> relations = meaning.boxes.front().relations;
    std::erase_if(relations, [&](int index) {
        const Relation& relation = meaning.relations[index];
        return std::ranges::count(terms, relation.source) == 0 ||
               std::ranges::count(terms, relation.target) == 0;
    });
    addClaims(meaning, terms, relations, binding, {epoch, derivation});
}

/// "Ann does not know that Bo left" still says that Bo left.
void World::projectFactives(const Meaning& meaning, int box, const Binding& binding, int derivation) {
    for (const int inner : meaning.boxes[box].boxes) {
        if (Binding own = binding; meaning.boxes[inner].stance == Stance::Factive)
            assume(meaning, inner, own, derivation);
        else if (meaning.boxes[inner].kind == BoxKind::Not || meaning.boxes[inner].kind == BoxKind::Possible)
            projectFactives(meaning, inner, binding, derivation);
    }
}

void World::assume(const Meaning& meaning, int box, Binding& binding, int derivation) {
    const Source source{epoch, derivation};
    addClaims(meaning, meaning.boxes[box].terms, meaning.boxes[box].relations, binding, source);
    for (const int index : meaning.boxes[box].boxes) {
        const Box& inner = meaning.boxes[index];
        conditions.push_back({&meaning, index, binding, source});
        // "Every dog" and "most dogs" take for granted that there is one.
        const bool hasWitness =
            (inner.kind == BoxKind::Every || inner.kind == BoxKind::Most) && rules.has(Rule::Presupposition);
        if (hasWitness || inner.stance == Stance::Factive || inner.stance == Stance::Implying) {
            Binding own = binding;
            assume(meaning, index, own, derivation);
            if (inner.kind == BoxKind::Most)
                assume(meaning, inner.body, own, derivation);
        } else if (inner.kind == BoxKind::Not || inner.kind == BoxKind::Possible ||
                   inner.kind == BoxKind::If) {
            projectFactives(meaning, index, binding, derivation);
        }
    }
}

} // namespace subsume::cover
