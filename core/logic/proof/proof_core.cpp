#include "core/logic/proof/proof_core.h"

#include "core/logic/proof/translator.h"

#include <algorithm>
#include <utility>

namespace subsume::logic {
namespace {

using Source = Assertion::Source;

/// In runs of the tableau. Z3 takes about as long as this many of them.
constexpr int mostCoreSearches = 400;
constexpr int costOfZ3 = 10;

/// The symbols that a block makes true, and those that must be true for it to apply.
void collectSymbols(const Block& block, bool isPositive, std::vector<SymbolId>& gives,
                    std::vector<SymbolId>& needs) {
    for (const Atom& atom : block.atoms)
        if (atom.symbol != SymbolId::Equals)
            (isPositive ? gives : needs).push_back(atom.symbol);
    for (const Block& denied : block.denied)
        collectSymbols(denied, !isPositive, gives, needs);
    for (const Block& aside : block.asides)
        collectSymbols(aside, isPositive, gives, needs);
}

bool isLexical(const Assertion& assertion) {
    return assertion.source == Source::Axiom && assertion.block.rule <= Rule::AgentNouns;
}

bool hasNumbers(const Block& block) {
    return !block.inequalities.empty() || std::ranges::any_of(block.denied, hasNumbers);
}

class CoreFinder {
public:
    CoreFinder(Theory theory, Query query) : m_theory(std::move(theory)), m_query(query) {
        std::erase_if(m_theory.assertions, [&](const Assertion& it) { return !m_query.includes(it); });
        // What comes last is tried first, so that a premise which says it outright outlasts the lexicon.
        std::ranges::stable_sort(m_theory.assertions, {}, [](const Assertion& it) {
            return std::pair(it.source == Source::Axiom, isLexical(it));
        });
        m_untried = m_theory.assertions.size();
    }

    /// Drops ever smaller runs of assertions for as long as the proof stands without them.
    bool minimise() {
        const auto lexical = static_cast<std::size_t>(std::ranges::count_if(m_theory.assertions, isLexical));
        for (std::size_t run = lexical > 0 ? lexical : (m_untried + 1) / 2;
             m_untried > 0 && m_searches < mostCoreSearches;) {
            run = std::min(run, m_untried);
            const auto end = m_theory.assertions.begin() + static_cast<std::ptrdiff_t>(m_untried);
            const auto first = end - static_cast<std::ptrdiff_t>(run);
            std::vector<Assertion> dropped(std::make_move_iterator(first), std::make_move_iterator(end));
            const auto place = m_theory.assertions.erase(first, end);
            if (isRefuted(m_query)) {
                m_untried -= run;
                run *= 2;
                continue;
            }
            m_theory.assertions.insert(place, std::make_move_iterator(dropped.begin()),
                                       std::make_move_iterator(dropped.end()));
            m_untried -= run == 1 ? 1 : 0;
            run = (run + 1) / 2;
        }
        return m_untried == 0;
    }

    /// Facts first, and then each general statement or axiom as soon as what it needs is there.
    std::vector<ProofCore::Step> steps() {
        std::vector<Pending> pending;
        for (std::size_t index = 0; index < m_theory.assertions.size(); ++index)
            if (const Assertion& assertion = m_theory.assertions[index];
                assertion.source != Source::DeniedHypothesis &&
                (assertion.source != Source::Axiom || index >= m_untried))
                pending.push_back(pendingStep(assertion));
        std::vector<ProofCore::Step> ordered;
        std::set<SymbolId> known;
        const auto missing = [&](const Pending& it) {
            const bool isDenial = it.gives.empty() && !it.needs.empty();
            return std::pair(
                std::ranges::count_if(it.needs, [&](SymbolId id) { return !known.contains(id); }), isDenial);
        };
        while (!pending.empty()) {
            const auto next = std::ranges::min_element(pending, {}, missing);
            known.insert(next->gives.begin(), next->gives.end());
            ordered.push_back(std::move(next->step));
            pending.erase(next);
        }
        return ordered;
    }

    /// The one thing with a name or description that the premise shows to be in a general statement's range.
    std::optional<Referent> instanceOf(const Condition& general, const Form& given) {
        const auto assertion = std::ranges::find(m_theory.assertions, &general, &Assertion::condition);
        const auto* conditional = general.as<If>();
        if (conditional == nullptr || given[conditional->antecedent].referents.empty())
            return std::nullopt;
        Block range = assertion->block.denied.front();
        range.denied.pop_back();
        std::vector<Referent> found;
        for (const auto& [referent, constant] : m_theory.givenConstants) {
            if (given[referent].isEventuality || m_searches >= mostCoreSearches)
                continue;
            Block member = range;
            member.atoms.insert(member.atoms.begin(),
                                m_theory.atom(SymbolId::Equals, {variableAt(range.firstLevel), constant}, 0));
            m_theory.assertions.push_back({Source::Axiom, std::move(member).negated()});
            if (isRefuted({Query::Goal::Premise, m_query.rules}))
                found.push_back(referent);
            m_theory.assertions.pop_back();
        }
        return found.size() == 1 ? std::optional(found.front()) : std::nullopt;
    }

private:
    struct Pending {
        ProofCore::Step step;
        std::vector<SymbolId> gives = {};
        std::vector<SymbolId> needs = {};
    };

    [[nodiscard]] Pending pendingStep(const Assertion& assertion) const {
        using Kind = ProofCore::Step::Kind;
        Pending made{{assertion.source == Source::Premise      ? Kind::Given
                      : assertion.source == Source::Hypothesis ? Kind::Sought
                      : assertion.source == Source::Link       ? Kind::Link
                                                               : Kind::Axiom,
                      assertion.block.rule, assertion.condition}};
        collectSymbols(assertion.block, true, made.gives, made.needs);
        if (made.step.kind == Kind::Axiom && !hasNumbers(assertion.block)) {
            for (const SymbolId id : made.needs)
                made.step.needs.push_back(m_theory[id]);
            for (const SymbolId id : made.gives)
                made.step.gives.push_back(m_theory[id]);
        }
        return made;
    }

    bool isRefuted(const Query& query) {
        ++m_searches;
        if (const Search found = searchByTableau(m_theory, query); found.outcome != Search::Outcome::Unknown)
            return found.isRefuted();
        m_searches += costOfZ3;
        return searchByZ3(m_theory, query).isRefuted();
    }

    Theory m_theory;
    Query m_query;
    std::size_t m_untried = 0; ///< The assertions from here on are needed.
    int m_searches = 0;
};

} // namespace

ProofCore coreOf(const Form& given, const Form& sought, std::span<const Coreference> links,
                 const Lexicon& lexicon, const Decision& decision) {
    if (given.boxes == sought.boxes)
        return {};
    CoreFinder finder(theoryOf(given, sought, links, lexicon, Grain::Conditions), decision.query);
    const bool isMinimal = finder.minimise();
    ProofCore core{finder.steps(), isMinimal};
    for (ProofCore::Step& step : core.steps)
        if (step.kind == ProofCore::Step::Kind::Given)
            step.instance = finder.instanceOf(*step.condition, given);
    return core;
}

} // namespace subsume::logic
