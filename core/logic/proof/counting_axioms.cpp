#include "core/logic/proof/axioms.h"
#include "core/text/word_list.h"

#include <algorithm>

namespace subsume::logic {
namespace {

/// Each pair of sets needs an axiom.
constexpr std::size_t mostSets = 24;

class CountingAxioms {
public:
    CountingAxioms(Theory& theory, std::span<const Term> names)
        : m_theory(theory), m_names(names), m_number(theory.symbol(measureOf(numberScale), 1, true)) {}

    void write(Translator& premise, Translator& hypothesis) {
        std::vector<Counted> all;
        // A set that is counted within another is met while the other's axioms are written.
        for (Translator* translator : {&premise, &hypothesis})
            for (std::size_t index = 0; index < translator->sets().size(); ++index) {
                addMembers(all.emplace_back(Counted{*translator, translator->sets()[index]}));
                if (all.size() > mostSets)
                    throw TheoryTooLarge();
            }
        for (const Counted& part : all)
            for (const Counted& whole : all)
                if (part.set.size != whole.set.size ||
                    m_theory[part.set.size].arity > static_cast<int>(m_theory.hasWorlds))
                    addSubset(part, whole);
        for (const Counted& counted : all) {
            addMarkers(counted);
            addNamed(counted);
        }
    }

private:
    struct Counted {
        Translator& translator;
        const Translator::CountedSet& set;
    };

    [[nodiscard]] Atom sizeOf(const Counted& counted, int firstLevel) const {
        Atom atom{counted.set.size};
        for (int place = 0; place < m_theory[counted.set.size].arity; ++place)
            atom.add(variableAt(firstLevel + place));
        return atom;
    }

    /// The block that holds of each value of the set's parameters for which the inequalities do.
    [[nodiscard]] Block whenever(const Counted& counted, std::vector<Inequality> inequalities = {}) const {
        const Atom size = sizeOf(counted, 0);
        return {0, size.arity, {size}, std::move(inequalities)};
    }

    void forbid(Block block, Rule rule = Rule::None) {
        Block axiom = std::move(block).negated();
        axiom.rule = rule;
        m_theory.assertions.push_back({Assertion::Source::Axiom, std::move(axiom)});
    }

    /// That the set has a member, which is the block's first variable.
    static Block someMember(const Counted& counted, int firstLevel, int level, bool isPositive) {
        Block block =
            counted.translator.membership(counted.set, variableAt(level), firstLevel, level + 1, isPositive);
        block.firstLevel = level;
        ++block.variables;
        block.arrange();
        return block;
    }

    void addMembers(const Counted& counted) {
        const Atom size = sizeOf(counted, 0);
        forbid(whenever(counted, {{{{-1, size}}, 0, true}}));
        Block inhabited = whenever(counted, {{{{1, size}}, 1}});
        inhabited.denied.push_back(someMember(counted, 0, size.arity, true));
        forbid(std::move(inhabited));

        const Atom number = m_theory.atom(m_number, {variableAt(size.arity)}, 0);
        Block member = someMember(counted, 0, size.arity, false);
        member.denied.push_back({.firstLevel = member.endLevel(),
                                 .inequalities = {{{{1, size}, {-1, number}}}, {{{1, number}}, 1}}});
        Block uncounted = whenever(counted);
        uncounted.denied.push_back(std::move(member).negated());
        forbid(std::move(uncounted));
    }

    /// A larger set has a member that the smaller lacks.
    void addSubset(const Counted& larger, const Counted& smaller) {
        const Atom size = sizeOf(larger, 0);
        const Atom otherSize = sizeOf(smaller, size.arity);
        const int level = size.arity + otherSize.arity;
        Block outside = someMember(larger, 0, level, true);
        outside.denied.push_back(smaller.translator.membership(smaller.set, variableAt(level), size.arity,
                                                               outside.endLevel(), false));
        Block exceeds{0, level, {size, otherSize}, {{{{1, size}, {-1, otherSize}}, 0, true}}};
        exceeds.denied.push_back(std::move(outside));
        forbid(std::move(exceeds));
    }

    /// Two dogs are dogs, and three are several.
    void addMarkers(const Counted& counted) {
        forEachSymbol<Lexeme>(m_theory, [&](SymbolId id, const Lexeme& word) {
            if (word.wordClass != WordClass::Marker || m_theory[id].soughtIn == 0 ||
                !among(word.text(), "plural some several"))
                return;
            const Atom size = sizeOf(counted, 0);
            Block enough = whenever(counted, {{{{1, size}}, word.text() == "several" ? 3.0 : 2.0}});
            enough.denied.push_back(someMember(counted, 0, size.arity, true));
            enough.denied.back().atoms.push_back(
                m_theory.atom(id, {variableAt(size.arity)}, variableAt(size.arity - 1)));
            forbid(std::move(enough), Rule::Numbers);
        });
    }

    /// Whoever saw Ann, Bo and Cy saw three.
    void addNamed(const Counted& counted) {
        const Atom size = sizeOf(counted, 0);
        if (m_names.size() < 2 || size.arity > static_cast<int>(m_theory.hasWorlds) ||
            counted.set.isComplement || !mayHoldNames(counted))
            return;
        // A running total needs no sums. Each name has its own, since two may have one bearer.
        std::optional<Atom> before;
        for (const Term name : m_names) {
            const SymbolId total = m_theory.symbol(
                Measure{"in" + std::to_string(indexOf(size.symbol)) + "to" + std::to_string(name), true}, 1);
            const Atom own = m_theory.atom(total, {name}, variableAt(0));
            Inequality grows{{{1, own}}};
            if (before)
                grows.sum.emplace_back(-1, *before);
            forbid(whenever(counted, {grows.negated()}));
            grows.bound = 1;
            Block member = counted.translator.membership(counted.set, name, 0, size.arity, false);
            member.firstLevel = 0;
            member.variables += size.arity;
            member.atoms.push_back(size);
            member.inequalities.push_back(grows.negated());
            member.arrange();
            forbid(std::move(member));
            before = own;
        }
        forbid(whenever(counted, {{{{1, *before}, {-1, size}}, 0, true}}), Rule::DistinctNames);
    }

    /// Only a noun as wide as "person" or "city" can count names that have no other noun.
    [[nodiscard]] static bool mayHoldNames(const Counted& counted) {
        const Form& form = counted.translator.form();
        return form.context(form[counted.set.set.restrictor].parent) == BoxKind::Plain &&
               form[form[counted.set.set.restrictor].parent].kind != BoxKind::Aside &&
               form[counted.set.set.restrictor].conditions.size() == 1;
    }

    Theory& m_theory;
    std::span<const Term> m_names;
    SymbolId m_number;
};

} // namespace

void addCountingAxioms(Theory& theory, Translator& premise, Translator& hypothesis,
                       std::span<const Term> names) {
    if (!premise.sets().empty() || !hypothesis.sets().empty())
        CountingAxioms(theory, names).write(premise, hypothesis);
}

} // namespace subsume::logic
