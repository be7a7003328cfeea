#pragma once

#include "core/logic/form.h"

namespace subsume::logic {

/// A form while it is being composed.
class FormBuilder {
public:
    [[nodiscard]] const Form& form() const { return m_form; }
    [[nodiscard]] bool isAccessible(Referent referent, BoxId from) const {
        return m_form.isWithin(from, m_form[referent].box);
    }

    /// `effect` is what the box does to the monotonicity of its parent.
    BoxId open(BoxKind kind, BoxId parent, Monotonicity effect = Monotonicity::Upward);
    Referent introduce(BoxId box, ReferentInfo info = {});
    void add(BoxId box, Condition::Content content, const Origin& origin = {});
    void use(Rule rule) { m_form.rules.add(rule); }
    void doubt(Doubt doubt);
    void note(ScopeAmbiguity ambiguity) { m_form.scopes.push_back(std::move(ambiguity)); }
    /// A pronoun that is composed several times counts once.
    void note(PronounAmbiguity ambiguity);

    /// Each of these adds a condition to `box` and returns the boxes inside it, to be filled.
    BoxId negation(BoxId box, const Origin& origin = {});
    BoxId aside(BoxId box, Rule rule = Rule::None);
    If implication(BoxId box, const Origin& origin = {});

    /// A box to hold a presupposition until it is projected.
    BoxId openPresupposition(BoxId box);
    /// Moves that box's content to the highest box that has all the referents it uses.
    void project(BoxId presupposition, bool staysInPlace);

    /// Throws NoForm if a condition uses a referent that it cannot reach.
    Form finish() &&;

private:
    Box& at(BoxId box) { return m_form.boxes[indexOf(box)]; }
    void settle(BoxId box);

    Form m_form;
    std::vector<Monotonicity> m_effects{Monotonicity::Upward};
    int m_conditions = 0;
};

} // namespace subsume::logic
