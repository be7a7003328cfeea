#include "core/logic/proof/translator.h"

#include "core/support/strings.h"

#include <algorithm>
#include <cmath>

namespace subsume::logic {
namespace {

/// A share as the smallest whole numbers for those inside and outside the scope: 3 and 2 for 60%.
std::pair<double, double> oddsOf(double share) {
    constexpr int largestWhole = 10'000;
    constexpr double tolerance = 1e-9;
    int whole = 1;
    while (whole < largestWhole && std::abs(share * whole - std::round(share * whole)) > tolerance)
        ++whole;
    return {std::round(share * whole), whole - std::round(share * whole)};
}

} // namespace

Translator::Translator(const Form& form, Theory& theory, std::vector<std::pair<std::string, Term>>& names,
                       bool isPremise)
    : m_form(form), m_theory(theory), m_isPremise(isPremise), m_constants(form.referents.size()) {
    for (const Referent referent : form[BoxId::Top].referents) {
        const ReferentInfo& info = form[referent];
        const std::string name = info.name.empty() ? "" : lowerCase(info.name);
        const std::string wiki = info.wiki.empty() ? "" : "wiki " + info.wiki;
        const auto known =
            std::ranges::find_if(names, [&](const auto& it) { return it.first == name || it.first == wiki; });
        const Term constant = m_constants[indexOf(referent)] =
            known != names.end() ? known->second : static_cast<Term>(theory.constants.size());
        if (known == names.end())
            theory.constants.push_back(info.name.empty() ? (isPremise ? "p" : "h") : info.name);
        for (const std::string& key : {name, wiki})
            if (!key.empty())
                names.emplace_back(key, constant);
    }
    m_terms = m_constants;
}

Block Translator::asserted(Symbol::Questions questions) {
    m_questions = questions;
    m_terms = m_constants;
    Block block;
    addConditions(BoxId::Top, block, {0, Theory::actualWorld, true});
    return block;
}

Block Translator::asserted(Symbol::Questions questions, const Condition& condition) {
    m_questions = questions;
    m_terms = m_constants;
    Block block;
    addCondition(condition, BoxId::Top, block, {0, Theory::actualWorld, true});
    return block;
}

Block Translator::denied() {
    m_questions = Symbol::entailment;
    m_terms = m_constants;
    Block block;
    for (const Referent referent : m_form[BoxId::Top].referents)
        if (m_form[referent].name.empty())
            m_terms[indexOf(referent)] = variableAt(block.variables++);
    addConditions(BoxId::Top, block, {block.variables, Theory::actualWorld, false});
    return std::move(block).negated();
}

Block Translator::granted(bool namesOnly) {
    m_questions = Symbol::entailment | Symbol::contradiction;
    m_terms = m_constants;
    const auto isOfName = [&](const Condition& condition) {
        const Aside* aside = condition.as<Aside>();
        const bool isWrapped = aside != nullptr && m_form[aside->box].conditions.size() == 1;
        const auto* predicate =
            (isWrapped ? m_form[aside->box].conditions.front() : condition).as<Predicate>();
        return predicate != nullptr && isRigid(predicate->lexeme);
    };
    // What is taken for granted of a name, or by a verb, has to be proved.
    std::vector<Referent> described;
    std::ranges::copy_if(m_form[BoxId::Top].referents, std::back_inserter(described),
                         [&](Referent it) { return m_form[it].isDefinite && m_form[it].name.empty(); });
    const auto isDescribed = [&](Referent it) { return std::ranges::count(described, it) > 0; };
    for (std::size_t known = 0; std::exchange(known, described.size()) != described.size();)
        for (const Condition& condition : m_form[BoxId::Top].conditions)
            if (const std::vector<Referent> used = condition.referents();
                condition.isPresupposed && std::ranges::any_of(used, isDescribed))
                std::ranges::copy_if(used, std::back_inserter(described), [&](Referent it) {
                    return m_form[it].name.empty() && !isDescribed(it);
                });
    const auto isOfDescription = [&](const Condition& condition) {
        if (const Aside* aside = condition.as<Aside>())
            return aside->rule == Rule::Existence ||
                   (aside->rule == Rule::None &&
                    std::ranges::any_of(m_form.freeReferents({aside->box}), isDescribed) &&
                    m_form[aside->box].referents.empty());
        return std::ranges::any_of(condition.referents(), isDescribed) ||
               std::ranges::any_of(condition.boxes(), [&](BoxId it) {
                   return std::ranges::any_of(m_form.freeReferents({it}), isDescribed);
               });
    };
    Block block{.rule = namesOnly ? Rule::None : Rule::Existence};
    for (const Condition& condition : m_form[BoxId::Top].conditions)
        if (namesOnly ? isOfName(condition)
                      : condition.isPresupposed && !isOfName(condition) && isOfDescription(condition))
            addCondition(condition, BoxId::Top, block, {0, Theory::actualWorld, true});
    return block;
}

Block Translator::box(BoxId id, Place place) {
    Block block{place.level};
    for (const Referent referent : m_form[id].referents)
        m_terms[indexOf(referent)] = variableAt(block.firstLevel + block.variables++);
    place.level = block.endLevel();
    addConditions(id, block, place);
    return block;
}

void Translator::addConditions(BoxId id, Block& block, Place place) {
    for (const Condition& condition : m_form[id].conditions)
        addCondition(condition, id, block, place);
    block.arrange();
}

void Translator::addAtom(SymbolId symbol, std::initializer_list<Term> terms, BoxId home, Block& block,
                         Place place) {
    Symbol& own = m_theory.symbols[indexOf(symbol)];
    (place.isPositive ? own.assertedIn : own.soughtIn) |= m_questions;
    own.isEverUpward = own.isEverUpward || m_form[home].monotonicity == Monotonicity::Upward;
    block.atoms.push_back(m_theory.atom(symbol, terms, place.world));
}

void Translator::addCondition(const Condition& condition, BoxId home, Block& block, Place place) {
    std::visit(
        Overloaded{
            [&](const Predicate& it) {
                addAtom(m_theory.symbol(it.lexeme, 1, isRigid(it.lexeme)), {term(it.of)}, home, block, place);
            },
            [&](const Role& it) {
                addAtom(m_theory.symbol(it.name, 2), {term(it.from), term(it.to)}, home, block, place);
            },
            [&](const Equality& it) {
                addAtom(SymbolId::Equals, {term(it.one), term(it.other)}, home, block, place);
            },
            [&](const Order& it) { addOrder(it, block, place); },
            [&](const Not& it) { block.denied.push_back(box(it.box, place.flipped())); },
            [&](const Or& it) {
                Block none{place.level};
                for (const BoxId disjunct : it.boxes)
                    none.denied.push_back(box(disjunct, place));
                block.denied.push_back(std::move(none));
            },
            [&](const If& it) {
                Block exception = box(it.antecedent, place.flipped());
                exception.denied.push_back(
                    box(it.consequent, {exception.endLevel(), place.world, place.isPositive}));
                block.denied.push_back(std::move(exception));
            },
            [&](const Quantifier& it) { addQuantifier(it, block, place); },
            [&](const Outnumbers& it) {
                block.inequalities.push_back(
                    {{{1, sizeOf(it.larger, false, place)}, {-1, sizeOf(it.smaller, false, place)}},
                     0,
                     true});
            },
            [&](const Modal& it) {
                const SymbolId access = m_theory.symbol(accessibility(it.flavour), 2, true);
                Block there =
                    inOtherWorld(m_theory.atom(access, {place.world, variableAt(place.level)}, 0), place);
                Block inner = box(it.box, {place.level + 1, variableAt(place.level), place.isPositive});
                there.denied.push_back(it.isNecessary ? std::move(inner) : std::move(inner).negated());
                block.denied.push_back(it.isNecessary ? std::move(there) : std::move(there).negated());
            },
            [&](const Attitude& it) { addAttitude(it, block, place); },
            [&](const Aside& it) { addAside(it, block, place); }},
        condition.content);
}

Block Translator::inOtherWorld(const Atom& link, Place place) {
    return {place.level,
            1,
            {link, m_theory.atom(m_theory.symbol(anyWorld, 1, true), {variableAt(place.level)}, 0)}};
}

void Translator::addAttitude(const Attitude& attitude, Block& block, Place place) {
    const Term world = variableAt(place.level);
    const Atom link =
        m_theory.atom(m_theory.symbol(contentOf(attitude), 2, true), {term(attitude.state), world}, 0);
    if (attitude.monotonicity != Monotonicity::Downward) {
        Block exception = inOtherWorld(link, place);
        exception.denied.push_back(box(attitude.content, {place.level + 1, world, place.isPositive}));
        block.denied.push_back(std::move(exception));
    }
    if (attitude.monotonicity != Monotonicity::Upward) {
        Block exception = inOtherWorld(link, place);
        exception.atoms.erase(exception.atoms.begin());
        exception.denied.push_back({place.level + 1, 0, {link}});
        exception.denied.push_back(
            box(attitude.content, {place.level + 1, world, !place.isPositive}).negated());
        block.denied.push_back(std::move(exception));
    }
}

void Translator::addAside(const Aside& aside, Block& block, Place place) {
    if (!place.isPositive)
        return;
    if (aside.rule == Rule::None && m_form[aside.box].referents.empty()) {
        for (const Condition& condition : m_form[aside.box].conditions)
            addCondition(condition, aside.box, block, place);
        return;
    }
    block.asides.push_back(box(aside.box, place));
    block.asides.back().rule = aside.rule;
}

void Translator::addOrder(const Order& order, Block& block, Place place) {
    const SymbolId scale = m_theory.symbol(measureOf(order.scale), 1, order.scale == numberScale);
    Inequality inequality{{}, 0, order.isStrict};
    for (const auto& [sign, degree] : {std::pair(1, order.higher), std::pair(-1, order.lower)})
        if (degree.of)
            inequality.sum.emplace_back(sign * degree.value,
                                        m_theory.atom(scale, {term(*degree.of)}, place.world));
        else
            inequality.bound -= sign * degree.value;
    m_theory.hasOnlyDifferences = m_theory.hasOnlyDifferences && inequality.isDifference();
    block.inequalities.push_back(std::move(inequality));
}

Atom Translator::sizeOf(const Set& set, bool isComplement, Place place) {
    auto counted = std::ranges::find_if(
        m_sets, [&](const CountedSet& it) { return it.set == set && it.isComplement == isComplement; });
    if (counted == m_sets.end()) {
        std::vector<Referent> parameters = m_form.freeReferents({set.restrictor, set.scope});
        std::erase_if(parameters, [&](Referent it) {
            return m_form[it].box == BoxId::Top && (m_isPremise || !m_form[it].name.empty());
        });
        if (parameters.size() >= Atom::mostTerms)
            throw TheoryTooLarge();
        const Measure size{"size" + std::to_string(m_theory.symbols.size()), true};
        m_sets.push_back({set, isComplement, m_theory.symbol(size, static_cast<int>(parameters.size())),
                          std::move(parameters)});
        counted = m_sets.end() - 1;
    }
    Atom atom{counted->size};
    for (const Referent parameter : counted->parameters)
        atom.add(term(parameter));
    if (m_theory.hasWorlds)
        atom.add(place.world);
    return atom;
}

void Translator::addQuantifier(const Quantifier& quantifier, Block& block, Place place) {
    const auto [bound, value, isShare] = quantifier.quantity;
    Inequality atLeast{{{1, sizeOf(quantifier.set, false, place)}}, value};
    if (isShare) {
        const auto [inside, outside] = oddsOf(value);
        atLeast = {{{outside, atLeast.sum.front().second}, {-inside, sizeOf(quantifier.set, true, place)}}};
        m_theory.hasOnlyDifferences = m_theory.hasOnlyDifferences && atLeast.isDifference();
    }
    Inequality moreThan = atLeast;
    moreThan.isStrict = true;
    if (bound != Bound::AtMost && bound != Bound::LessThan)
        block.inequalities.push_back(bound == Bound::MoreThan ? moreThan : atLeast);
    if (bound != Bound::AtLeast && bound != Bound::MoreThan)
        block.inequalities.push_back((bound == Bound::LessThan ? atLeast : moreThan).negated());
}

Block Translator::membership(const CountedSet& counted, Term member, int firstLevel, int level,
                             bool isPositive) {
    m_questions = Symbol::entailment | Symbol::contradiction;
    m_terms = m_constants;
    for (const Referent parameter : counted.parameters)
        m_terms[indexOf(parameter)] = variableAt(firstLevel++);
    Place place{level, m_theory.hasWorlds ? variableAt(firstLevel) : Theory::actualWorld, isPositive};
    Block block{level};
    std::vector<BoxId> boxes{counted.set.restrictor};
    if (!counted.isComplement)
        boxes.push_back(counted.set.scope);
    for (const BoxId id : boxes)
        for (const Referent referent : m_form[id].referents)
            m_terms[indexOf(referent)] =
                referent == counted.set.variable ? member : variableAt(level + block.variables++);
    place.level = block.endLevel();
    for (const BoxId id : boxes)
        addConditions(id, block, place);
    if (counted.isComplement) {
        // Outside the scope for every choice of the restrictor's other referents, so that the two parts never
        // overlap.
        Block inside = box(counted.set.scope, place.flipped());
        const std::vector<Referent> used = m_form.freeReferents({counted.set.scope});
        if (std::ranges::any_of(used, [&](Referent it) {
                return m_form[it].box == counted.set.restrictor && it != counted.set.variable;
            }))
            inside = membership({counted.set, false, counted.size, counted.parameters}, member,
                                firstLevel - static_cast<int>(counted.parameters.size()), place.level,
                                !isPositive);
        block.denied.push_back(std::move(inside));
    }
    return block;
}

} // namespace subsume::logic
