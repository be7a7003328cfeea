#pragma once

#include "core/logic/proof/translator.h"
#include "core/logic/words/lexicon.h"

namespace subsume::logic {

/// Writes axioms of the shape "whenever these hold, so do those".
class AxiomWriter {
public:
    /// Variables for axioms. One that only the conclusion has is existential.
    static constexpr Term x = variableAt(0);
    static constexpr Term y = variableAt(1);
    static constexpr Term z = variableAt(2);
    static constexpr Term e = variableAt(3);
    static constexpr Term f = variableAt(4);

    explicit AxiomWriter(Theory& theory) : m_theory(theory) {}

    /// All atoms of one axiom are about one world.
    [[nodiscard]] Atom operator()(SymbolId symbol, Term one) const {
        return m_theory.atom(symbol, {one}, world);
    }
    [[nodiscard]] Atom operator()(SymbolId symbol, Term one, Term other) const {
        return m_theory.atom(symbol, {one, other}, world);
    }

    void implyBlock(Rule rule, Block condition, Block conclusion);
    void imply(Rule rule, std::vector<Atom> condition, std::vector<Atom> conclusion) {
        implyBlock(rule, {.atoms = std::move(condition)}, {.atoms = std::move(conclusion)});
    }
    void exclude(Rule rule, Block condition);

private:
    static constexpr Term world = variableAt(5);

    void add(Rule rule, Block condition, std::optional<Block> conclusion);

    Theory& m_theory;
};

/// What words and roles imply and exclude, for those that the theory has.
void addLexicalAxioms(Theory& theory, const Lexicon& lexicon, const Form& premise, const Form& hypothesis);
/// Converses, possession, and the places of those who take part in an event.
void addRelationalAxioms(Theory& theory, const Lexicon& lexicon);
/// Scales, times and kinds of possibility.
void addOrderAxioms(Theory& theory, const Lexicon& lexicon);
/// What ties the size of each set to its members and to the other sets. `names` are of different things.
void addCountingAxioms(Theory& theory, Translator& premise, Translator& hypothesis,
                       std::span<const Term> names);

/// Calls `visit` with the id and the meaning of each symbol of one kind that the theory has now.
template <typename Kind, typename Visit>
void forEachSymbol(const Theory& theory, const Visit& visit) {
    for (std::size_t index = 1, count = theory.symbols.size(); index < count; ++index)
        if (const Kind* meaning = theory.symbols[index].as<Kind>())
            visit(static_cast<SymbolId>(index), *meaning);
}

/// The roles that hang from a word.
std::vector<SymbolId> rolesOf(const Theory& theory, const Lexeme& head, Function function);
/// Whether, in one of the two questions, the first symbol is asserted and the second sought.
bool canServe(const Theory& theory, SymbolId given, SymbolId sought);

} // namespace subsume::logic
