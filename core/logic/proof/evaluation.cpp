#include "core/logic/proof/evaluation.h"

#include <algorithm>
#include <cmath>
#include <functional>

namespace subsume::logic {
namespace {

constexpr int mostEvaluationSteps = 600'000;

struct TooManySteps {};

class Evaluator {
public:
    Evaluator(const Form& form, const Theory& theory, const Model& model, int& steps)
        : m_form(form),
          m_theory(theory),
          m_model(model),
          m_steps(steps),
          m_values(form.referents.size(), -1),
          m_plans(form.boxes.size()) {}

    bool isTrue() { return holds(BoxId::Top, m_model.actualWorld); }

    std::set<Term> counted; ///< The elements that were found in a counted set.

private:
    /// A referent, and the conditions that can be checked once it has its value.
    struct Step {
        std::optional<Referent> referent;
        std::vector<const Condition*> conditions = {};
    };

    const std::vector<Step>& planOf(BoxId id) {
        std::vector<Step>& plan = m_plans[indexOf(id)];
        if (!plan.empty())
            return plan;
        const Box& box = m_form[id];
        plan.emplace_back();
        std::vector<Referent> waiting = box.referents;
        const auto add = [&](Referent referent) {
            if (std::erase(waiting, referent) > 0)
                plan.push_back({referent});
        };
        // Each referent comes beside those that it shares a condition with, so that a wrong value shows at
        // once.
        for (std::size_t next = 1; next < plan.size() || !waiting.empty(); ++next) {
            if (next == plan.size())
                add(waiting.front());
            for (const Condition& condition : box.conditions)
                if (const std::vector<Referent> used = condition.referents();
                    std::ranges::count(used, *plan[next].referent) > 0)
                    std::ranges::for_each(used, add);
        }
        for (const Condition& condition : box.conditions) {
            std::vector<Referent> used = condition.referents();
            for (const BoxId inner : condition.boxes())
                std::ranges::copy(m_form.freeReferents({inner}), std::back_inserter(used));
            const auto last = std::find_if(plan.rbegin(), plan.rend(), [&](const Step& it) {
                return !it.referent || std::ranges::count(used, *it.referent) > 0;
            });
            last->conditions.push_back(&condition);
        }
        return plan;
    }

    /// Whether some values of the box's referents satisfy it and then `rest`.
    bool some(BoxId id, Term world, const std::function<bool()>& rest, std::size_t step = 0) {
        const std::vector<Step>& plan = planOf(id);
        if (step == plan.size())
            return rest();
        const auto goesOn = [&] {
            if (++m_steps > mostEvaluationSteps)
                throw TooManySteps();
            return std::ranges::all_of(plan[step].conditions,
                                       [&](const Condition* it) { return holds(*it, world); }) &&
                   some(id, world, rest, step + 1);
        };
        if (!plan[step].referent || valueOf(*plan[step].referent) >= 0)
            return goesOn();
        Term& value = m_values[indexOf(*plan[step].referent)];
        bool isFound = false;
        for (value = 0; value < m_model.size && !isFound; ++value)
            isFound = goesOn();
        value = -1;
        return isFound;
    }

    bool holds(BoxId id, Term world) {
        return some(id, world, [] { return true; });
    }

    [[nodiscard]] Term valueOf(Referent referent) const { return m_values[indexOf(referent)]; }

    template <typename Kind>
    [[nodiscard]] bool isFact(const Kind& meaning, std::initializer_list<Term> terms, Term world) const {
        const std::optional<SymbolId> symbol = m_theory.find(meaning);
        return symbol && m_model.facts.contains(m_theory.atom(*symbol, terms, world));
    }

    [[nodiscard]] double measure(std::string_view scale, Term element, Term world) const {
        const auto found =
            m_model.values.find(m_theory.atom(*m_theory.find(measureOf(scale)), {element}, world));
        return found == m_model.values.end() ? 1 : found->second;
    }

    /// How many of the restrictor's members are inside the scope, and how many outside.
    std::pair<double, double> count(const Set& set, Term world) {
        std::pair<double, double> sizes;
        Term& value = m_values[indexOf(set.variable)];
        for (value = 0; value < m_model.size; ++value)
            if (holds(set.restrictor, world)) {
                const bool isInside = some(set.restrictor, world, [&] { return holds(set.scope, world); });
                (isInside ? sizes.first : sizes.second) += std::max(1.0, measure(numberScale, value, world));
                counted.insert(value);
            }
        value = -1;
        return sizes;
    }

    bool holds(const Quantifier& quantifier, Term world) {
        constexpr double tolerance = 1e-9;
        const auto [inside, outside] = count(quantifier.set, world);
        const auto [bound, value, isShare] = quantifier.quantity;
        const double excess = inside - (isShare ? value * (inside + outside) : value);
        const bool isAbove = excess > tolerance;
        const bool isBelow = excess < -tolerance;
        return bound == Bound::AtLeast    ? !isBelow
               : bound == Bound::MoreThan ? isAbove
               : bound == Bound::AtMost   ? !isAbove
               : bound == Bound::LessThan ? isBelow
                                          : !isAbove && !isBelow;
    }

    bool inEveryWorld(const std::function<bool(Term)>& test) const {
        for (Term world = 0; world < m_model.size; ++world)
            if (isFact(anyWorld, {world}, 0) && !test(world))
                return false;
        return true;
    }

    bool holds(const Condition& condition, Term world) {
        return std::visit(
            Overloaded{[&](const Predicate& it) { return isFact(it.lexeme, {valueOf(it.of)}, world); },
                       [&](const Role& it) {
                           return isFact(it.name, {valueOf(it.from), valueOf(it.to)}, world);
                       },
                       [&](const Equality& it) { return valueOf(it.one) == valueOf(it.other); },
                       [&](const Order& it) {
                           const auto degree = [&](const Degree& own) {
                               return own.value * (own.of ? measure(it.scale, valueOf(*own.of), world) : 1);
                           };
                           return it.isStrict ? degree(it.lower) < degree(it.higher)
                                              : degree(it.lower) <= degree(it.higher);
                       },
                       [&](const Not& it) { return !holds(it.box, world); },
                       [&](const Or& it) {
                           return std::ranges::any_of(it.boxes, [&](BoxId box) { return holds(box, world); });
                       },
                       [&](const If& it) {
                           return !some(it.antecedent, world, [&] { return !holds(it.consequent, world); });
                       },
                       [&](const Quantifier& it) { return holds(it, world); },
                       [&](const Outnumbers& it) {
                           return count(it.larger, world).first > count(it.smaller, world).first;
                       },
                       [&](const Modal& it) {
                           return it.isNecessary == inEveryWorld([&](Term other) {
                                      return !isFact(accessibility(it.flavour), {world, other}, 0) ||
                                             holds(it.box, other) == it.isNecessary;
                                  });
                       },
                       [&](const Attitude& it) {
                           return inEveryWorld([&](Term other) {
                               const bool isInContent = isFact(contentOf(it), {valueOf(it.state), other}, 0);
                               return it.monotonicity ==
                                          (isInContent ? Monotonicity::Downward : Monotonicity::Upward) ||
                                      holds(it.content, other) == isInContent;
                           });
                       },
                       [](const Aside&) { return true; }},
            condition.content);
    }

    const Form& m_form;
    const Theory& m_theory;
    const Model& m_model;
    int& m_steps;
    std::vector<Term> m_values; ///< By referent; -1 while it has none.
    std::vector<std::vector<Step>> m_plans;
};

/// A prover only knows how the sizes of sets compare. This looks for sizes of groups that bear it out.
class Weigher {
public:
    Weigher(const Form& premise, const Form& hypothesis, const Theory& theory, Model& model)
        : m_theory(theory),
          m_model(model),
          m_premise(premise, theory, model, m_steps),
          m_hypothesis(hypothesis, theory, model, m_steps) {
        for (const Form* form : {&premise, &hypothesis})
            for (const Box& box : form->boxes)
                for (const Condition& condition : box.conditions)
                    if (const auto* quantifier = condition.as<Quantifier>();
                        quantifier != nullptr && !quantifier->quantity.isShare)
                        for (const int step : {-1, 0, 1})
                            m_sizes.insert(std::max(2.0, std::ceil(quantifier->quantity.value) + step));
    }

    bool weigh(int changes, Term first = 0) {
        const bool isPremiseTrue = m_premise.isTrue();
        if (changes == 0)
            return !m_hypothesis.isTrue() && isPremiseTrue;
        const std::optional<SymbolId> number = m_theory.find(measureOf(numberScale));
        for (Term element = first; number && element < m_model.size; ++element) {
            if (!m_premise.counted.contains(element) && !m_hypothesis.counted.contains(element))
                continue;
            double& size = m_model.values.try_emplace(m_theory.atom(*number, {element}, 0), 1).first->second;
            const double before = size;
            for (const double other : m_sizes) {
                size = other;
                if (weigh(changes - 1, static_cast<Term>(element + 1)))
                    return true;
            }
            size = before;
        }
        return false;
    }

private:
    const Theory& m_theory;
    Model& m_model;
    int m_steps = 0;
    Evaluator m_premise;
    Evaluator m_hypothesis;
    std::set<double> m_sizes{3, 20};
};

} // namespace

std::optional<bool> isTrueIn(const Form& form, const Theory& theory, const Model& model) {
    try {
        int steps = 0;
        return Evaluator(form, theory, model, steps).isTrue();
    } catch (const TooManySteps&) {
        return std::nullopt;
    }
}

std::optional<Model> checkedCounterModel(const Form& premise, const Form& hypothesis, const Theory& theory,
                                         Model model) {
    constexpr int mostChanges = 3;
    try {
        Weigher weigher(premise, hypothesis, theory, model);
        for (int changes = 0; changes <= mostChanges; ++changes)
            if (weigher.weigh(changes))
                return model;
    } catch (const TooManySteps&) {
        return std::nullopt;
    }
    return std::nullopt;
}

} // namespace subsume::logic
