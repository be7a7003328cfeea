#include "core/logic/proof/differences.h"
#include "core/logic/proof/search.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace subsume::logic {
namespace {

constexpr int mostTableauSteps = 400'000;
constexpr int mostNewElements = 400;
constexpr int mostNumbers = 120;
constexpr std::size_t premiseBit = ruleCount + 1;
constexpr std::size_t firstChoiceBit = premiseBit + 1;
constexpr Term unbound = -1;

struct OutOfSteps {};

std::size_t matchKey(std::size_t denial, std::span<const Term> values) {
    constexpr std::size_t prime = 1'099'511'628'211;
    std::size_t key = (denial + 1) * prime;
    for (const Term value : values)
        key = (key ^ static_cast<std::size_t>(value)) * prime;
    return key;
}

/// One branch: a model in the making, and what it must not make true.
struct Branch {
    struct Fact {
        Atom atom;
        Reasons reasons;
        int previous; ///< The fact before it that has its symbol, or -1.
        int number;   ///< For a measure, its place among the differences.
    };
    struct Denial {
        const Block* block;
        std::size_t values; ///< Where the values of its outer variables start.
        Reasons reasons;
    };
    struct Element {
        Term same; ///< An earlier element that it was found to be, or itself.
        Reasons reasons = {};
    };

    std::vector<Element> elements = {};
    std::vector<Fact> facts = {};
    std::vector<int> lastFacts = {}; ///< By symbol.
    std::vector<Denial> denials = {};
    std::vector<std::size_t> answered =
        {}; ///< Hashes of the matches of denials that have had their answer, sorted.
    Differences differences = {};
    std::optional<Reasons> conflict = {};
};

class Tableau {
public:
    Tableau(const Theory& theory, const Query& query) : m_theory(theory), m_query(query) {}

    Search run(bool wantsModel) {
        m_branch.lastFacts.assign(m_theory.symbols.size(), -1);
        m_branch.facts.reserve(4 * m_theory.symbols.size());
        m_branch.elements.reserve(2 * m_theory.constants.size());
        m_branch.denials.reserve(m_theory.assertions.size() + 8);
        while (m_branch.elements.size() < m_theory.constants.size())
            newElement();
        for (const Assertion& assertion : m_theory.assertions)
            if (m_query.includes(assertion))
                assume(assertion.block,
                       Reasons().set(premiseBit, assertion.source == Assertion::Source::Premise));
        if (const std::optional<Reasons> conflict = search(firstChoiceBit)) {
            const std::uint64_t rules =
                (*conflict & Reasons((std::uint64_t{1} << ruleCount) - 1)).to_ullong();
            return {Search::Outcome::Refuted, RuleSet(rules), conflict->test(premiseBit)};
        }
        return {Search::Outcome::Satisfied, {}, false, wantsModel ? std::optional(model()) : std::nullopt};
    }

private:
    /// A match of a denied block, of whose inequalities one must fail or of whose denied blocks one must
    /// hold.
    struct Choice {
        const Block* block;
        std::vector<Term> values;
        Reasons reasons;
        std::size_t key;
    };

    struct Edge {
        Atom one;
        Atom other; ///< Of no terms and the symbol Equals, it is zero.
        Differences::Limit limit;
    };

    void spend(int steps = 1) {
        m_steps += steps;
        if (m_steps > mostTableauSteps)
            throw OutOfSteps();
    }

    Term newElement() {
        if (m_branch.elements.size() >= m_theory.constants.size() + mostNewElements)
            throw OutOfSteps();
        return m_branch.elements.emplace_back(Branch::Element{static_cast<Term>(m_branch.elements.size())})
            .same;
    }

    void makeRoom(const Block& block) {
        if (std::ssize(m_values) < block.endLevel())
            m_values.resize(block.endLevel());
    }

    /// The element that a term stands for now, or `unbound`.
    Term valueOf(Term term, Reasons& reasons) const {
        Term element = term < 0 ? m_values[levelOf(term)] : term;
        for (; element != unbound && m_branch.elements[element].same != element;
             element = m_branch.elements[element].same)
            reasons |= m_branch.elements[element].reasons;
        return element;
    }

    Atom ground(Atom atom, Reasons& reasons) const {
        for (Term& term : atom.terms())
            term = valueOf(term, reasons);
        return atom;
    }

    [[nodiscard]] int findFact(const Atom& atom) const {
        int index = m_branch.lastFacts[indexOf(atom.symbol)];
        while (index >= 0 && m_branch.facts[index].atom != atom)
            index = m_branch.facts[index].previous;
        return index;
    }

    int addFact(const Atom& atom, const Reasons& reasons, int number = 0) {
        int& last = m_branch.lastFacts[indexOf(atom.symbol)];
        m_branch.facts.push_back({atom, reasons, last, number});
        return last = static_cast<int>(m_branch.facts.size()) - 1;
    }

    void restrict(int one, int other, Differences::Limit limit, const Reasons& reasons) {
        spend(m_branch.differences.size());
        if (!m_branch.conflict)
            m_branch.conflict = m_branch.differences.restrict(one, other, limit, reasons);
    }

    void merge(Term kept, Term lost, const Reasons& reasons) {
        m_branch.elements[lost] = {kept, reasons};
        for (Branch::Fact& fact : m_branch.facts)
            if (std::ranges::count(fact.atom.terms(), lost) > 0) {
                std::ranges::replace(fact.atom.terms(), lost, kept);
                fact.reasons |= reasons;
            }
        for (const Branch::Fact& fact : m_branch.facts)
            for (int index = fact.number > 0 ? fact.previous : -1; index >= 0;
                 index = m_branch.facts[index].previous)
                if (const Branch::Fact& other = m_branch.facts[index]; other.atom == fact.atom) {
                    restrict(fact.number, other.number, {0}, fact.reasons | other.reasons);
                    restrict(other.number, fact.number, {0}, fact.reasons | other.reasons);
                }
    }

    /// As a limit on `one` - `other`.
    Edge edgeOf(const Inequality& inequality, bool isNegated, Reasons& reasons) const {
        Edge edge{{},
                  {},
                  {isNegated ? inequality.bound : -inequality.bound,
                   static_cast<int>(inequality.isStrict != isNegated)}};
        for (const auto& [factor, measure] : inequality.sum)
            ((factor < 0) != isNegated ? edge.one : edge.other) = ground(measure, reasons);
        if (m_theory[inequality.sum.front().second.symbol].as<Measure>()->isInteger)
            edge.limit = {edge.limit.strictness > 0 ? std::ceil(edge.limit.value) - 1
                                                    : std::floor(edge.limit.value)};
        return edge;
    }

    void assume(const Inequality& inequality, bool isNegated, Reasons reasons) {
        const Edge edge = edgeOf(inequality, isNegated, reasons);
        const auto numberOf = [&](const Atom& measure) {
            if (measure.symbol == SymbolId::Equals)
                return 0;
            if (m_branch.differences.size() > mostNumbers)
                throw OutOfSteps();
            int index = findFact(measure);
            index = index >= 0 ? index : addFact(measure, {}, m_branch.differences.addNumber());
            reasons |= m_branch.facts[index].reasons;
            return m_branch.facts[index].number;
        };
        const int one = numberOf(edge.one);
        const int other = numberOf(edge.other);
        restrict(one, other, edge.limit, reasons);
    }

    [[nodiscard]] bool isKnown(const Inequality& inequality, bool isNegated) const {
        Reasons ignored;
        const Edge edge = edgeOf(inequality, isNegated, ignored);
        const auto numberOf = [&](const Atom& measure) {
            const int index = measure.symbol == SymbolId::Equals ? -1 : findFact(measure);
            return measure.symbol == SymbolId::Equals ? 0 : index < 0 ? -1 : m_branch.facts[index].number;
        };
        const int one = numberOf(edge.one);
        const int other = numberOf(edge.other);
        return one >= 0 && other >= 0 && m_branch.differences.implies(one, other, edge.limit);
    }

    void assume(const Block& block, Reasons reasons) {
        spend(1 + static_cast<int>(block.atoms.size() + block.denied.size()));
        reasons.set(indexOf(block.rule));
        makeRoom(block);
        for (int level = block.firstLevel; level < block.endLevel(); ++level)
            m_values[level] = newElement();
        for (const Atom& atom : block.atoms) {
            Reasons own = reasons;
            const Atom fact = ground(atom, own);
            if (fact.symbol != SymbolId::Equals && findFact(fact) < 0)
                addFact(fact, own);
            else if (fact.symbol == SymbolId::Equals && fact.all[0] != fact.all[1])
                merge(std::min(fact.all[0], fact.all[1]), std::max(fact.all[0], fact.all[1]), own);
        }
        for (const Inequality& inequality : block.inequalities)
            assume(inequality, false, reasons);
        for (const Block& denied : block.denied)
            m_branch.denials.push_back({&denied, m_outerValues.size(), reasons});
        if (!block.denied.empty())
            m_outerValues.insert(m_outerValues.end(), m_values.begin(), m_values.begin() + block.endLevel());
        for (const Block& aside : block.asides)
            if (m_query.rules.has(aside.rule))
                assume(aside, reasons);
    }

    /// Calls `visit` for each way to make the block's atoms facts, until it returns true.
    template <typename Visit>
    bool anyMatch(const Block& block, const Reasons& reasons, const Visit& visit) {
        spend();
        if (std::ranges::any_of(block.atoms, [&](const Atom& it) {
                return it.symbol != SymbolId::Equals && m_branch.lastFacts[indexOf(it.symbol)] < 0;
            }))
            return false;
        makeRoom(block);
        std::fill_n(m_values.begin() + block.firstLevel, block.variables, unbound);
        return matchFrom(block, 0, reasons, visit);
    }

    template <typename Next>
    bool anyValue(Term variable, const Next& next) {
        for (Term element = 0, count = static_cast<Term>(m_branch.elements.size()); element < count;
             ++element) {
            spend();
            m_values[levelOf(variable)] = element;
            if (m_branch.elements[element].same == element && next())
                return true;
        }
        m_values[levelOf(variable)] = unbound;
        return false;
    }

    template <typename Visit>
    bool matchFrom(const Block& block, std::size_t next, Reasons reasons, const Visit& visit) {
        const auto again = [&] { return matchFrom(block, next, reasons, visit); };
        if (next == block.atoms.size()) {
            const auto first = m_values.begin() + block.firstLevel;
            const auto loose = std::find(first, first + block.variables, unbound);
            return loose == first + block.variables
                       ? visit(reasons)
                       : anyValue(variableAt(static_cast<int>(loose - m_values.begin())), again);
        }
        const Atom& pattern = block.atoms[next];
        const Atom wanted = ground(pattern, reasons);
        if (pattern.symbol == SymbolId::Equals) {
            if (wanted.all[0] == unbound || wanted.all[1] == unbound)
                return anyValue(pattern.all[wanted.all[0] == unbound ? 0 : 1], again);
            return wanted.all[0] == wanted.all[1] && matchFrom(block, next + 1, reasons, visit);
        }
        for (int index = m_branch.lastFacts[indexOf(pattern.symbol)]; index >= 0;
             index = m_branch.facts[index].previous) {
            spend();
            const Atom fact = m_branch.facts[index].atom;
            bool fits = true;
            for (int place = 0; place < pattern.arity && fits; ++place) {
                const bool isFree = wanted.all[place] == unbound;
                if (isFree && m_values[levelOf(pattern.all[place])] == unbound)
                    m_values[levelOf(pattern.all[place])] = fact.all[place];
                fits =
                    (isFree ? m_values[levelOf(pattern.all[place])] : wanted.all[place]) == fact.all[place];
            }
            if (fits && matchFrom(block, next + 1, reasons | m_branch.facts[index].reasons, visit))
                return true;
            for (int place = 0; place < pattern.arity; ++place)
                if (wanted.all[place] == unbound)
                    m_values[levelOf(pattern.all[place])] = unbound;
        }
        return false;
    }

    /// Whether the block is true in the model as it stands, whatever its numbers turn out to be.
    bool holds(const Block& block) {
        return anyMatch(block, {}, [&](const Reasons&) {
            return std::ranges::all_of(block.inequalities,
                                       [&](const Inequality& it) { return isKnown(it, false); }) &&
                   std::ranges::all_of(block.denied,
                                       [&](const Block& it) {
                                           return !anyMatch(it, {},
                                                            [&](const Reasons&) { return !isAnswered(it); });
                                       }) &&
                   std::ranges::all_of(block.asides, [&](const Block& it) {
                       return !m_query.rules.has(it.rule) || holds(it);
                   });
        });
    }

    /// Whether the present match of a denied block already falls short of making it true.
    bool isAnswered(const Block& block) {
        return std::ranges::any_of(block.inequalities,
                                   [&](const Inequality& it) { return isKnown(it, true); }) ||
               std::ranges::any_of(block.denied, [&](const Block& it) { return holds(it); });
    }

    void answer(const Block& block, std::size_t option, const Reasons& reasons, std::size_t key) {
        m_branch.answered.insert(std::ranges::lower_bound(m_branch.answered, key), key);
        if (option < block.inequalities.size())
            assume(block.inequalities[option], true, reasons);
        else
            assume(block.denied[option - block.inequalities.size()], reasons);
    }

    /// Answers every match that has one answer, until none is left. Returns the first that has several.
    std::optional<Choice> propagate() {
        std::optional<Choice> choice;
        for (bool hasChanged = true; std::exchange(hasChanged, false) && !m_branch.conflict;) {
            choice.reset();
            for (std::size_t index = 0; index < m_branch.denials.size() && !m_branch.conflict; ++index) {
                const Branch::Denial denial = m_branch.denials[index];
                const Block& block = *denial.block;
                const std::size_t options = block.inequalities.size() + block.denied.size();
                if (options > 1 && (choice || hasChanged))
                    continue;
                makeRoom(block);
                std::copy_n(m_outerValues.begin() + static_cast<std::ptrdiff_t>(denial.values),
                            block.firstLevel, m_values.begin());
                anyMatch(block, denial.reasons, [&](const Reasons& reasons) {
                    const std::size_t key =
                        matchKey(index, std::span(m_values).subspan(block.firstLevel, block.variables));
                    if (options == 0) {
                        m_branch.conflict = reasons;
                    } else if (std::ranges::binary_search(m_branch.answered, key) || isAnswered(block)) {
                        return false;
                    } else if (options == 1) {
                        answer(block, 0, reasons, key);
                        hasChanged = true;
                    } else {
                        choice = {
                            &block, {m_values.begin(), m_values.begin() + block.endLevel()}, reasons, key};
                    }
                    return options > 1 || m_branch.conflict.has_value();
                });
            }
        }
        return choice;
    }

    /// The reasons why the branch has no model, or nothing if it has become one.
    std::optional<Reasons> search(std::size_t bit) {
        const std::optional<Choice> choice = propagate();
        if (m_branch.conflict || !choice)
            return m_branch.conflict;
        if (bit == Reasons().size())
            throw OutOfSteps();
        const Branch before = m_branch;
        Reasons all = choice->reasons;
        for (std::size_t option = 0;
             option < choice->block->inequalities.size() + choice->block->denied.size(); ++option) {
            spend(static_cast<int>(before.facts.size()) +
                  before.differences.size() * before.differences.size() / 4);
            if (option > 0)
                m_branch = before;
            std::ranges::copy(choice->values, m_values.begin());
            answer(*choice->block, option, Reasons().set(bit), choice->key);
            const std::optional<Reasons> conflict = search(bit + 1);
            // A conflict that this choice had no part in would meet its other options too.
            if (!conflict || !conflict->test(bit))
                return conflict;
            all |= *conflict;
        }
        return all.reset(bit);
    }

    [[nodiscard]] Model model() const {
        Model found;
        std::vector<Term> renumbered;
        renumbered.reserve(m_branch.elements.size());
        for (const Branch::Element& element : m_branch.elements)
            renumbered.push_back(element.same == std::ssize(renumbered) ? static_cast<Term>(found.size++)
                                                                        : renumbered[element.same]);
        const std::vector<double> values = m_branch.differences.solution();
        for (const Branch::Fact& fact : m_branch.facts) {
            Atom atom = fact.atom;
            for (Term& term : atom.terms())
                term = renumbered[term];
            if (fact.number > 0)
                found.values[atom] = values[fact.number];
            else
                found.facts.insert(atom);
        }
        return found;
    }

    const Theory& m_theory;
    const Query& m_query;
    Branch m_branch;
    std::vector<Term> m_values = std::vector<Term>(1); ///< Of the variables, by level.
    std::vector<Term> m_outerValues;
    int m_steps = 0;
};

} // namespace

Search searchByTableau(const Theory& theory, const Query& query, bool wantsModel) {
    if (!theory.hasOnlyDifferences)
        return {};
    try {
        return Tableau(theory, query).run(wantsModel);
    } catch (const OutOfSteps&) {
        return {};
    }
}

} // namespace subsume::logic
