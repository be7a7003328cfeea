#pragma once

#include "core/logic/proof/theory.h"

#include <map>
#include <set>

namespace subsume::logic {

/// A finite situation. Its elements are numbered from 0, and what is not a fact is false.
struct Model {
    int size = 0;
    Term actualWorld = 0;
    std::set<Atom> facts = {};
    std::map<Atom, double> values = {}; ///< A group that has none has one member.
};

/// What a prover found when it looked for a model of a query.
struct Search {
    enum class Outcome : std::uint8_t { Refuted, Satisfied, Unknown };

    Outcome outcome = Outcome::Unknown;
    RuleSet rules = {};              ///< Those that the refutation used.
    bool usesPremise = false;        ///< Whether it used the premise.
    std::optional<Model> model = {}; ///< If one was asked for. Its sets may have other sizes than it says.

    [[nodiscard]] bool isRefuted() const { return outcome == Outcome::Refuted; }
};

/// The short cut: builds a model fact by fact, and tries each side of a disjunction. It knows no sums or
/// products, and gives up after a fixed number of steps.
Search searchByTableau(const Theory& theory, const Query& query, bool wantsModel = false);

/// Z3 with a fixed budget of its own steps.
Search searchByZ3(const Theory& theory, const Query& query, bool wantsModel = false);

/// Standard SMT-LIB 2 with one (check-sat). Without `isClosed`, the rules are left for the caller to assume.
std::string smtLibOf(const Theory& theory, const Query& query, bool isClosed = true);
/// The names that it gives.
std::string smtName(const Theory& theory, SymbolId symbol);
std::string smtName(Rule rule);
std::string smtConstant(const Theory& theory, Term constant);
inline constexpr const char* smtPremise = "premise";

} // namespace subsume::logic
