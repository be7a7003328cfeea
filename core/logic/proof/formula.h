#pragma once

#include "core/logic/rule.h"

#include <array>
#include <compare>
#include <span>

/// First-order logic with ∃, ∧ and ¬ alone, and linear arithmetic: what both provers are given.
namespace subsume::logic {

/// A constant is numbered from 0. A variable is negative, and numbered by how many are bound before it.
using Term = std::int16_t;

constexpr Term variableAt(int level) {
    return static_cast<Term>(-1 - level);
}

constexpr int levelOf(Term variable) {
    return -1 - variable;
}

enum class SymbolId : std::int16_t { Equals };

/// A predicate of some terms. With the symbol of a measure it stands for a number; among a block's atoms it
/// is then always true, and only tells the tableau which numbers an axiom is about.
struct Atom {
    static constexpr int mostTerms = 6;

    SymbolId symbol = SymbolId::Equals;
    std::int16_t arity = 0;
    std::array<Term, mostTerms> all = {};

    void add(Term term) { all.at(arity++) = term; }
    [[nodiscard]] std::span<const Term> terms() const {
        return {all.data(), static_cast<std::size_t>(arity)};
    }
    [[nodiscard]] std::span<Term> terms() { return {all.data(), static_cast<std::size_t>(arity)}; }
    auto operator<=>(const Atom&) const = default;
};

/// The sum is at least the bound or, if it is strict, more.
struct Inequality {
    std::vector<std::pair<double, Atom>> sum;
    double bound = 0;
    bool isStrict = false;

    [[nodiscard]] Inequality negated() const;
    /// Whether it bounds one number, or the difference of two.
    [[nodiscard]] bool isDifference() const;
};

/// There are values of the variables for which the atoms and inequalities hold, no denied block does, and so
/// do the asides whose rules are in force.
struct Block {
    int firstLevel = 0;
    int variables = 0;
    std::vector<Atom> atoms = {};
    std::vector<Inequality> inequalities = {};
    std::vector<Block> denied = {};
    std::vector<Block> asides = {}; ///< Only where the block is asserted.
    Rule rule = Rule::None;

    [[nodiscard]] int endLevel() const { return firstLevel + variables; }
    /// The block that says only that this one fails.
    [[nodiscard]] Block negated() &&;
    /// Orders the atoms so that each shares its variables with earlier ones, which makes matching quick.
    void arrange();
};

} // namespace subsume::logic
