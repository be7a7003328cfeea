#include "core/logic/semantics/form_builder.h"

#include <algorithm>
#include <utility>

namespace subsume::logic {
namespace {

constexpr int mostConditions = 8000;

Monotonicity combined(Monotonicity outer, Monotonicity effect) {
    if (outer == Monotonicity::Neither || effect == Monotonicity::Neither)
        return Monotonicity::Neither;
    return outer == effect ? Monotonicity::Upward : Monotonicity::Downward;
}

} // namespace

BoxId FormBuilder::open(BoxKind kind, BoxId parent, Monotonicity effect) {
    const Box& above = m_form[parent];
    const bool isSecondHalf = kind == BoxKind::Scope || kind == BoxKind::Consequent;
    m_form.boxes.push_back(
        {kind, parent, combined(m_form[isSecondHalf ? above.parent : parent].monotonicity, effect)});
    m_effects.push_back(effect);
    return static_cast<BoxId>(m_form.boxes.size() - 1);
}

Referent FormBuilder::introduce(BoxId box, ReferentInfo info) {
    info.box = box;
    m_form.referents.push_back(std::move(info));
    return at(box).referents.emplace_back(static_cast<Referent>(m_form.referents.size() - 1));
}

void FormBuilder::add(BoxId box, Condition::Content content, const Origin& origin) {
    if (++m_conditions > mostConditions)
        throw NoForm{Doubt::TooLarge};
    at(box).conditions.push_back({std::move(content), origin});
}

void FormBuilder::doubt(Doubt doubt) {
    if (std::ranges::count(m_form.doubts, doubt) == 0)
        m_form.doubts.push_back(doubt);
}

void FormBuilder::note(PronounAmbiguity ambiguity) {
    if (std::ranges::count(m_form.pronouns, ambiguity.word, &PronounAmbiguity::word) == 0)
        m_form.pronouns.push_back(std::move(ambiguity));
}

BoxId FormBuilder::negation(BoxId box, const Origin& origin) {
    const BoxId inner = open(BoxKind::Negation, box, Monotonicity::Downward);
    add(box, Not{inner}, origin);
    return inner;
}

BoxId FormBuilder::aside(BoxId box, Rule rule) {
    const BoxId inner = open(BoxKind::Aside, box);
    add(box, Aside{inner, rule});
    return inner;
}

If FormBuilder::implication(BoxId box, const Origin& origin) {
    const BoxId antecedent = open(BoxKind::Antecedent, box, Monotonicity::Downward);
    const If condition{antecedent, open(BoxKind::Consequent, antecedent)};
    add(box, condition, origin);
    return condition;
}

BoxId FormBuilder::openPresupposition(BoxId box) {
    const BoxId inner = open(BoxKind::Plain, box);
    at(inner).monotonicity = Monotonicity::Upward;
    return inner;
}

void FormBuilder::project(BoxId presupposition, bool staysInPlace) {
    BoxId target = staysInPlace ? m_form[presupposition].parent : BoxId::Top;
    if (m_form[presupposition].parent != target)
        for (const Referent referent : m_form.freeReferents({presupposition}))
            if (m_form.isWithin(m_form[referent].box, target))
                target = m_form[referent].box;
    for (const Referent referent : std::exchange(at(presupposition).referents, {})) {
        m_form.referents[indexOf(referent)].box = target;
        at(target).referents.push_back(referent);
    }
    for (Condition& condition : std::exchange(at(presupposition).conditions, {})) {
        for (const BoxId inner : condition.boxes())
            if (at(inner).parent == presupposition)
                at(inner).parent = target;
        condition.isPresupposed = true;
        at(target).conditions.push_back(std::move(condition));
    }
}

void FormBuilder::settle(BoxId box) {
    for (const Condition& condition : m_form[box].conditions) {
        if (!std::ranges::all_of(condition.referents(), [&](Referent it) { return isAccessible(it, box); }))
            throw NoForm{Doubt::Opaque};
        for (const BoxId inner : condition.boxes()) {
            at(inner).monotonicity = combined(m_form[box].monotonicity, m_effects[indexOf(inner)]);
            settle(inner);
        }
    }
}

Form FormBuilder::finish() && {
    settle(BoxId::Top);
    return std::move(m_form);
}

} // namespace subsume::logic
