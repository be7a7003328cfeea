#pragma once

#include "core/metrics/cover/proof/finding.h"

namespace subsume::cover {

/// Someone, something, an event or a quality, with every term that is known to describe it.
struct Entity {
    struct Description {
        const Term* term;
        Source source;
    };

    std::vector<Description> descriptions = {};
    std::vector<int> facts = {};
};

struct Fact {
    int from;
    int to;
    const Relation* relation;
    const Term* fromTerm;
    const Term* toTerm;
    Source source;

    [[nodiscard]] int otherEnd(int entity) const { return entity == from ? to : from; }
};

/// A box that is known to hold, with the entities that its outer terms stand for.
struct Condition {
    const Meaning* meaning;
    int index;
    Binding binding;
    Source source;
    std::vector<Binding> applied = {}; ///< The cases to which a rule has been applied.
    bool isSettled = false;            ///< One side of an "or" has been chosen.

    [[nodiscard]] const Box& box() const { return meaning->boxes[index]; }
    [[nodiscard]] bool denies() const {
        return box().kind == BoxKind::Not || box().stance == Stance::Denying;
    }
};

/// What is taken to be true at one point of a proof. A supposition works on a copy.
struct World {
    RuleSet rules;
    std::vector<Entity> entities = {};
    std::vector<Fact> facts = {};
    std::vector<Condition> conditions = {};
    int epoch = 0;
    int firstVisibleEvent = 0; ///< An epoch. What is actually so says nothing about what is wanted.

    /// Adds what a box says, and binds its terms. A term that is bound already describes that entity.
    void assume(const Meaning& meaning, int box, Binding& binding, int derivation = -1);
    /// Adds only these terms of the top box, and the relations among them.
    void assumeOnly(const Meaning& meaning, const std::vector<int>& terms, Binding& binding, int derivation);
    void addFact(const Fact& fact);
    /// A copy in which whatever is added next counts as new.
    [[nodiscard]] World supposing() const;
    [[nodiscard]] int entityCount() const { return static_cast<int>(entities.size()); }
    /// The entity that a name or a definite description refers to, or -1.
    [[nodiscard]] int referentOf(const Term& term) const;

private:
    void describe(const Term& term, int& entity, Source source);
    void addClaims(const Meaning& meaning, const std::vector<int>& terms, const std::vector<int>& relations,
                   Binding& binding, Source source);
    void projectFactives(const Meaning& meaning, int box, const Binding& binding, int derivation);
};

} // namespace subsume::cover
