#include "core/logic/proof/axioms.h"

namespace subsume::logic {
namespace {

Inequality isAbove(const Atom& higher, const Atom& lower, bool isStrict) {
    return {{{1, higher}, {-1, lower}}, 0, isStrict};
}

void addModalAxioms(Theory& theory) {
    const Term actual = Theory::actualWorld;
    const SymbolId world = theory.symbol(anyWorld, 1, true);
    const auto add = [&](Block block) {
        theory.assertions.push_back({Assertion::Source::Axiom, std::move(block)});
    };
    const Term first = variableAt(0);
    const Term second = variableAt(1);
    add({.atoms = {theory.atom(world, {actual}, 0)}});
    // What is so is possible, and what is required is allowed.
    for (const char* flavour : {"knowledge", "ability", "supposition", "either"})
        if (const std::optional<SymbolId> access = theory.find(accessibility(flavour)))
            add(Block{0,
                      1,
                      {theory.atom(world, {first}, 0)},
                      {},
                      {{1, 0, {theory.atom(*access, {first, first}, 0)}}}}
                    .negated());
    for (const char* flavour : {"duty", "advice", "likelihood"})
        if (const std::optional<SymbolId> access = theory.find(accessibility(flavour)))
            add({0, 1, {theory.atom(*access, {actual, first}, 0), theory.atom(world, {first}, 0)}});
    for (const auto& [narrow, wide] :
         {std::pair("duty", "either"), std::pair("knowledge", "either"), std::pair("either", "ability"),
          std::pair("knowledge", "ability"), std::pair("likelihood", "knowledge"),
          std::pair("likelihood", "either")}) {
        const std::optional<SymbolId> inner = theory.find(accessibility(narrow));
        const std::optional<SymbolId> outer = theory.find(accessibility(wide));
        if (inner && outer)
            add(Block{0,
                      2,
                      {theory.atom(*inner, {first, second}, 0)},
                      {},
                      {{2, 0, {theory.atom(*outer, {first, second}, 0)}}}}
                    .negated());
    }
}

/// Whatever is faster than something fast is fast, and faster than anything slow.
void addScaleAxioms(Theory& theory, const Lexicon& lexicon, SymbolId id, const Lexeme& word) {
    using W = AxiomWriter;
    AxiomWriter at(theory);
    const English::Row* row = lexicon.english().find(English::Scales, word.text());
    const std::optional<SymbolId> scale =
        theory.find(measureOf(row != nullptr ? row->cells[1] : word.text()));
    if (!scale)
        return;
    const bool isLow = row != nullptr && row->cells[0] == "low";
    for (const SymbolId subject : rolesOf(theory, word, Function::Subject)) {
        if (word.standard.empty() && theory[id].soughtIn != 0)
            at.implyBlock(Rule::Comparatives,
                          {.atoms = {at(id, W::e), at(subject, W::e, W::x), at(*scale, W::y)},
                           .inequalities = {isAbove(at(*scale, isLow ? W::x : W::y),
                                                    at(*scale, isLow ? W::y : W::x), false)}},
                          {.atoms = {at(id, W::f), at(subject, W::f, W::y)}});
        forEachSymbol<Lexeme>(theory, [&](SymbolId otherId, const Lexeme& other) {
            const English::Row* low = lexicon.english().find(English::Scales, other.text(), "low");
            if (isLow || row == nullptr || low == nullptr || low->cells[1] != row->cells[1] ||
                other.standard != word.standard)
                return;
            for (const SymbolId otherSubject : rolesOf(theory, other, Function::Subject))
                at.implyBlock(Rule::Comparatives,
                              {.atoms = {at(id, W::e), at(subject, W::e, W::x), at(otherId, W::f),
                                         at(otherSubject, W::f, W::y)}},
                              {.inequalities = {isAbove(at(*scale, W::x), at(*scale, W::y), true)}});
        });
    }
}

/// In one story, Ann arrives once.
void addOnceOnly(Theory& theory, SymbolId id, const Lexeme& word, SymbolId time) {
    using W = AxiomWriter;
    AxiomWriter at(theory);
    std::vector atoms{at(id, W::e), at(id, W::f)};
    for (const auto& [function, filler] :
         {std::pair(Function::Subject, W::x), std::pair(Function::Object, W::y)})
        for (const SymbolId role : rolesOf(theory, word, function))
            atoms.insert(atoms.end(), {at(role, W::e, filler), at(role, W::f, filler)});
    if (atoms.size() > 2)
        at.exclude(Rule::SameOccasion, {.atoms = std::move(atoms),
                                        .inequalities = {isAbove(at(time, W::e), at(time, W::f), true)}});
}

} // namespace

void addOrderAxioms(Theory& theory, const Lexicon& lexicon) {
    if (theory.hasWorlds)
        addModalAxioms(theory);
    bool hasScale = false;
    forEachSymbol<Measure>(
        theory, [&](SymbolId, const Measure& measure) { hasScale = hasScale || !measure.isInteger; });
    if (!hasScale)
        return;
    const std::optional<SymbolId> time = theory.find(measureOf(timeScale));
    forEachSymbol<Lexeme>(theory, [&](SymbolId id, const Lexeme& word) {
        if (word.wordClass == WordClass::Adjective)
            addScaleAxioms(theory, lexicon, id, word);
        if (word.wordClass == WordClass::Verb && time && !word.isProgressive &&
            lexicon.english().is(word.text(), "once"))
            addOnceOnly(theory, id, word, *time);
    });
}

} // namespace subsume::logic
