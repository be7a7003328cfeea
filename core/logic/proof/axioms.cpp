#include "core/logic/proof/axioms.h"

#include <algorithm>

namespace subsume::logic {

void AxiomWriter::add(Rule rule, Block condition, std::optional<Block> conclusion) {
    std::array<Term, Atom::mostTerms> renamed{};
    int levels = 0;
    const auto rename = [&](Atom& atom) {
        for (Term& term : atom.terms())
            if (term < 0) {
                Term& own = renamed.at(levelOf(term));
                term = own = own < 0 ? own : variableAt(levels++);
            }
    };
    const auto renameAll = [&](Block& block) {
        block.firstLevel = levels;
        std::ranges::for_each(block.atoms, rename);
        for (Inequality& inequality : block.inequalities)
            for (auto& [factor, measure] : inequality.sum)
                rename(measure);
        block.variables = levels - block.firstLevel;
    };
    if (m_theory.hasWorlds &&
        std::ranges::none_of(condition.atoms, [&](const Atom& it) { return m_theory[it.symbol].hasWorld; }))
        condition.atoms.push_back((*this)(*m_theory.find(anyWorld), world));
    renameAll(condition);
    if (conclusion) {
        renameAll(*conclusion);
        condition.denied.push_back(std::move(*conclusion));
    }
    Block axiom = std::move(condition).negated();
    axiom.rule = rule;
    m_theory.assertions.push_back({Assertion::Source::Axiom, std::move(axiom)});
}

void AxiomWriter::implyBlock(Rule rule, Block condition, Block conclusion) {
    add(rule, std::move(condition), std::move(conclusion));
}

void AxiomWriter::exclude(Rule rule, Block condition) {
    add(rule, std::move(condition), std::nullopt);
}

std::vector<SymbolId> rolesOf(const Theory& theory, const Lexeme& head, Function function) {
    std::vector<SymbolId> roles;
    forEachSymbol<RoleName>(theory, [&](SymbolId id, const RoleName& role) {
        if (role.function == function && role.head == head)
            roles.push_back(id);
    });
    return roles;
}

bool canServe(const Theory& theory, SymbolId given, SymbolId sought) {
    return given != sought && (theory[given].assertedIn & theory[sought].soughtIn) != 0;
}

} // namespace subsume::logic
