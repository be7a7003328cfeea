#include "core/logic/proof/search.h"

#include <z3++.h>

#include <cmath>

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>
#endif

namespace subsume::logic {
namespace {

/// Z3's own count of steps, so that every run agrees.
constexpr unsigned z3Budget = 400'000;
constexpr double mostModelEntries = 20'000;

std::optional<Model> modelFromZ3(const Theory& theory, z3::context& context, const z3::model& found) {
    const z3::sort thing = context.uninterpreted_sort("Thing");
    if (Z3_model_get_num_sorts(context, found) == 0)
        return std::nullopt;
    const z3::expr_vector universe(context, Z3_model_get_sort_universe(context, found, thing));
    Model model{static_cast<int>(universe.size())};
    const z3::expr actual =
        found.eval(context.constant(smtConstant(theory, Theory::actualWorld).c_str(), thing), true);
    for (int element = 0; element < model.size; ++element)
        if (z3::eq(universe[element], actual))
            model.actualWorld = static_cast<Term>(element);
    double entries = 0;
    for (std::size_t index = 1; index < theory.symbols.size(); ++index) {
        const Symbol& symbol = theory.symbols[index];
        const auto* measure = symbol.as<Measure>();
        const double tuples = std::pow(model.size, symbol.arity);
        entries += tuples;
        if (entries > mostModelEntries)
            return std::nullopt;
        z3::sort_vector domain(context);
        for (int place = 0; place < symbol.arity; ++place)
            domain.push_back(thing);
        const z3::func_decl function =
            context.function(smtName(theory, static_cast<SymbolId>(index)).c_str(), domain,
                             measure == nullptr   ? context.bool_sort()
                             : measure->isInteger ? context.int_sort()
                                                  : context.real_sort());
        for (int tuple = 0; tuple < tuples; ++tuple) {
            Atom atom{static_cast<SymbolId>(index)};
            z3::expr_vector arguments(context);
            for (int place = 0, rest = tuple; place < symbol.arity; ++place, rest /= model.size) {
                atom.add(static_cast<Term>(rest % model.size));
                arguments.push_back(universe[rest % model.size]);
            }
            const z3::expr value = found.eval(function(arguments), true);
            if (value.is_true())
                model.facts.insert(atom);
            else if (double number = 0; value.is_numeral(number))
                model.values[atom] = number;
        }
    }
    return model;
}

z3::check_result check(z3::solver& solver, const z3::expr_vector& switches) {
#ifdef __SANITIZE_ADDRESS__
    const __lsan::ScopedDisabler notOurLeak; // In some searches Z3 4.8 loses a few hundred bytes of its own.
#endif
    return solver.check(switches);
}

} // namespace

Search searchByZ3(const Theory& theory, const Query& query, bool wantsModel) {
    z3::context context;
    z3::solver solver(context, z3::solver::simple());
    solver.set("rlimit", z3Budget);
    solver.from_string(smtLibOf(theory, query, false).c_str());
    z3::expr_vector switches(context);
    switches.push_back(context.bool_const(smtPremise));
    for (const Rule rule : query.rules.members())
        switches.push_back(context.bool_const(smtName(rule).c_str()));
    const z3::check_result result = check(solver, switches);
    if (result == z3::unknown)
        return {};
    if (result == z3::sat)
        return {Search::Outcome::Satisfied,
                {},
                false,
                wantsModel ? modelFromZ3(theory, context, solver.get_model()) : std::nullopt};
    Search refuted{Search::Outcome::Refuted};
    for (const z3::expr& used : solver.unsat_core()) {
        const std::string name = used.decl().name().str();
        refuted.usesPremise = refuted.usesPremise || name == smtPremise;
        for (const Rule rule : query.rules.members())
            if (name == smtName(rule))
                refuted.rules.add(rule);
    }
    return refuted;
}

} // namespace subsume::logic
