#include "core/metrics/cover/proof/prover.h"

#include "core/metrics/cover/proof/gaps.h"
#include "core/metrics/cover/words/word_list.h"

#include <algorithm>

namespace subsume::cover {
namespace {

Proof proofOf(const Finding& finding) {
    Proof proof;
    proof.add(finding);
    return proof;
}

/// Puts the finding about a whole box before those about its parts.
Proof headed(const Finding& heading, const Proof& parts) {
    Proof proof = proofOf(heading);
    proof.add(parts);
    return proof;
}

/// A sentence that denies what it asserts itself refutes nothing else.
bool bearsOnSupposition(const Proof& proof, const Condition& denial, int epoch) {
    return std::ranges::any_of(proof.findings, [&](const Finding& it) {
        if (it.given == nullptr && it.givenRelation == nullptr)
            return it.outcome == Outcome::Denied || it.outcome == Outcome::Inferred;
        const Side side = it.given != nullptr ? it.given->side : it.givenRelation->side;
        if (denial.source.epoch < epoch)
            return it.source.epoch == epoch;
        return it.source.epoch < epoch || side != denial.meaning->side;
    });
}

} // namespace

Finding Prover::Goal::finding(Outcome outcome, Rule rule) const {
    return {.outcome = outcome, .rule = rule, .sought = &meaning.terms[box().head], .box = &box()};
}

int Prover::recordDerivation(Proof grounds) {
    m_derivations.push_back(std::move(grounds));
    return static_cast<int>(m_derivations.size()) - 1;
}

World Prover::suppose(const World& world, const Meaning& meaning, int box, Binding& binding) {
    m_budget.spend(world.entities.size() + world.facts.size() + world.conditions.size() * binding.size() / 8);
    World supposed = world.supposing();
    supposed.assume(meaning, box, binding);
    saturate(supposed);
    return supposed;
}

Proof Prover::match(const World& world, const Goal& goal) {
    // Inner boxes are dear, so they are tried only under alignments that are nearly the best.
    constexpr int nearly = 7;
    std::optional<Proof> best;
    int bound = std::numeric_limits<int>::max();
    Alignment(m_lexicon, world, goal.meaning, goal.index, goal.outer, Alignment::Demand::Best, m_budget)
        .visitAll([&](Proof proof) {
            bound = std::min(bound, proof.cost + nearly);
            if (goal.index == 0 || goal.box().kind == BoxKind::Not)
                excuseParserGaps(proof, *m_meanings[opposite(goal.meaning.side)], goal.meaning);
            // A denial whose plain claims are not met refutes nothing, whatever else it holds.
            for (const int inner : goal.box().boxes)
                if (proof.holds() || goal.box().kind != BoxKind::Not)
                    proof.add(proveInner(world, {goal.meaning, inner, proof.binding}));
            keepBetter(best, std::move(proof));
            return std::min(bound, best->cost);
        });
    return std::move(*best);
}

Proof Prover::prove(const World& world, const Meaning& meaning, int box, const Binding& outer) {
    Proof direct = match(world, {meaning, box, outer});
    for (const Condition& choice : world.conditions) {
        if (direct.holds() || m_budget.isSpent())
            break;
        if (choice.box().kind != BoxKind::Or || choice.isSettled)
            continue;
        std::optional<Proof> last;
        for (const int alternative : choice.box().boxes) {
            Binding binding = choice.binding;
            last = match(suppose(world, *choice.meaning, alternative, binding), {meaning, box, outer});
            if (!last->holds())
                break;
        }
        if (last && last->holds())
            return headed(
                Goal{*choice.meaning, choice.index, outer}.finding(Outcome::Inferred, Rule::Disjunction),
                *last);
    }
    return direct;
}

std::optional<Proof> Prover::refute(const World& world) {
    std::optional<Proof> best;
    for (const Condition& denial : world.conditions) {
        if (!denial.denies() || m_budget.isSpent() || std::ranges::count(m_denialsInUse, &denial.box()) > 0)
            continue;
        m_denialsInUse.push_back(&denial.box());
        const Goal goal{*denial.meaning, denial.index, denial.binding};
        std::optional<Proof> proof = match(world, goal);
        if (!bearsOnSupposition(*proof, denial, world.epoch)) {
            // What was known before must not stand in for what is supposed.
            World newest = world;
            newest.firstVisibleEvent = world.epoch;
            proof = match(newest, goal);
        }
        m_denialsInUse.pop_back();
        if (!bearsOnSupposition(*proof, denial, world.epoch))
            continue;
        Finding heading = goal.finding(Outcome::Denied,
                                       goal.box().kind == BoxKind::Not ? Rule::Negation : Rule::Implicatives);
        heading.source = denial.source;
        keepBetter(best, headed(heading, *proof));
    }
    if (best && best->holds())
        return best;
    m_budget.spend(world.entities.size() * 4);
    if (const std::optional<Finding> contraries = findContraries(m_lexicon, world))
        return Proof{{*contraries}};
    return best;
}

Proof Prover::proveInner(const World& world, const Goal& goal) {
    if (m_budget.isSpent())
        return proofOf(goal.finding(Outcome::NotInferred, Rule::None));
    switch (goal.box().kind) {
    case BoxKind::Not:
        return proveNegation(world, goal);
    case BoxKind::Every:
    case BoxKind::If:
        return proveGeneral(world, goal);
    case BoxKind::Most:
        return proveMost(world, goal);
    case BoxKind::Or:
        return proveChoice(world, goal);
    case BoxKind::Possible:
        return provePossible(world, goal);
    default:
        return proveAttitude(world, goal);
    }
}

/// Seeks one box in what another says, apart from all that actually happens.
Proof Prover::proveWithin(const World& world, const Goal& given, const Goal& sought) {
    World apart{world.rules, world.entities, world.facts, {}, world.epoch, world.epoch + 1};
    Binding binding = given.outer;
    return prove(suppose(apart, given.meaning, given.index, binding), sought.meaning, sought.index,
                 sought.outer);
}

Proof Prover::proveNegation(const World& world, const Goal& goal) {
    std::optional<Proof> best;
    if (world.rules.has(Rule::Monotonicity)) {
        Binding binding = goal.outer;
        best = refute(suppose(world, goal.meaning, goal.index, binding));
    } else {
        for (const Condition& denial : world.conditions)
            if (denial.denies())
                keepBetter(best, proveWithin(world, {*denial.meaning, denial.index, denial.binding}, goal));
    }
    if (best && best->holds()) {
        Finding heading = goal.finding(Outcome::Denied, Rule::Negation);
        Proof proof;
        for (Finding finding : best->findings) {
            if (finding.outcome == Outcome::Denied && heading.given == nullptr) {
                heading.given = finding.sought;
                heading.source = finding.source;
            } else if (isClash(finding.outcome)) {
                // Here the clash is the support.
                finding.outcome = Outcome::Denied;
                proof.add(finding);
            } else {
                proof.add(finding);
            }
        }
        return headed(heading, proof);
    }
    // Two dogs are "at most three", which is read as "not four or more".
    if (const Term& head = goal.meaning.terms[goal.box().head];
        head.amount && (m_reading == CoverReading::SameScene || !head.amount->unit.empty())) {
        Proof counted = match(world, goal);
        const auto clash = std::ranges::find(counted.findings, Outcome::ClashingValue, &Finding::outcome);
        const bool isSameCount = std::ranges::none_of(counted.findings, [](const Finding& it) {
            return it.outcome == Outcome::Specific ||
                   (it.given != nullptr && it.given->modifiers > it.sought->modifiers);
        });
        if (counted.failures == 1 && clash != counted.findings.end() && isSameCount) {
            clash->outcome = Outcome::Denied;
            return headed(goal.finding(Outcome::Denied, Rule::Numbers), counted);
        }
    }
    if (!best)
        return proofOf(goal.finding(Outcome::NotDenied, Rule::Negation));
    // The premise denies something, but not enough; its failing parts say why.
    Proof parts;
    for (Finding finding : best->findings)
        if (finding.outcome != Outcome::Denied) {
            if (!isAccepted(finding.outcome))
                finding.rule = Rule::Monotonicity;
            parts.add(finding);
        }
    return parts;
}

Proof Prover::proveGeneral(const World& world, const Goal& goal) {
    const Rule rule = goal.box().kind == BoxKind::If ? Rule::Conditionals : Rule::Quantifiers;
    Binding binding = goal.outer;
    const World supposed = suppose(world, goal.meaning, goal.index, binding);
    const Proof body = prove(supposed, goal.meaning, goal.box().body, binding);
    return headed(goal.finding(body.holds() ? Outcome::Inferred : Outcome::NotInferred, rule), body);
}

/// "Most" allows no change to its noun in either direction.
Proof Prover::proveMost(const World& world, const Goal& goal) {
    for (const Condition& most : world.conditions) {
        const Goal given{*most.meaning, most.index, most.binding};
        if (most.box().kind != BoxKind::Most)
            continue;
        World bare{world.rules, world.entities, world.facts, {}, world.epoch};
        // With the witnesses hidden, only the supposed member of the group can be found.
        for (Entity& entity : bare.entities)
            std::erase_if(entity.descriptions,
                          [](const auto& it) { return it.term->quantifier != Quantifier::None; });
        const auto followsFrom = [&](const Goal& one, const Goal& other, Binding& binding) {
            return match(suppose(bare, other.meaning, other.index, binding), one);
        };
        Binding soughtBinding = goal.outer;
        Binding givenBinding = most.binding;
        if (!followsFrom(given, goal, soughtBinding).holds())
            continue;
        Proof group = followsFrom(goal, given, givenBinding);
        if (!group.holds())
            continue;
        givenBinding = most.binding;
        World supposed = suppose(bare, given.meaning, given.index, givenBinding);
        supposed.assume(given.meaning, given.box().body, givenBinding);
        saturate(supposed);
        const Proof body = prove(supposed, goal.meaning, goal.box().body, group.binding);
        if (group.add(body); group.holds())
            return headed(goal.finding(Outcome::Inferred, Rule::Quantifiers), group);
    }
    return proveGeneral(world, goal);
}

Proof Prover::proveChoice(const World& world, const Goal& goal) {
    const auto bestCase = [&](const World& within) {
        std::optional<Proof> best;
        for (const int alternative : goal.box().boxes)
            if (!best || !best->holds())
                keepBetter(best, match(within, {goal.meaning, alternative, goal.outer}));
        return best.value_or(Proof());
    };
    Proof best = bestCase(world);
    for (const Condition& choice : world.conditions) {
        if (best.holds() || choice.box().kind != BoxKind::Or || m_budget.isSpent())
            continue;
        Proof all;
        for (const int alternative : choice.box().boxes)
            if (Binding binding = choice.binding; all.holds())
                all.add(bestCase(suppose(world, *choice.meaning, alternative, binding)));
        if (all.holds() && !all.findings.empty())
            best = std::move(all);
    }
    return best.holds() ? headed(goal.finding(Outcome::Inferred, Rule::Disjunction), best) : best;
}

Proof Prover::provePossible(const World& world, const Goal& goal) {
    std::optional<Proof> best = match(world, goal);
    for (const Condition& given : world.conditions) {
        const Box& box = given.box();
        const bool isLikely = box.kind == BoxKind::Attitude &&
                              among(given.meaning->terms[box.head].text, "likely permit obligate");
        if (!best->holds() && (box.kind == BoxKind::Possible || isLikely))
            keepBetter(best, proveWithin(world, {*given.meaning, given.index, given.binding}, goal));
    }
    return best->holds() ? headed(goal.finding(Outcome::Inferred, Rule::Modality), *best) : *best;
}

Proof Prover::proveAttitude(const World& world, const Goal& goal) {
    const int holder = goal.outer[goal.box().head];
    std::optional<Proof> best;
    for (const Condition& attitude : world.conditions) {
        const Box& box = attitude.box();
        if (box.kind != BoxKind::Attitude || holder < 0 || attitude.binding[box.head] != holder ||
            box.reverses() != goal.box().reverses())
            continue;
        const Goal given{*attitude.meaning, attitude.index, attitude.binding};
        const bool isDownward = box.reverses() && world.rules.has(Rule::Monotonicity);
        keepBetter(best, isDownward ? proveWithin(world, goal, given) : proveWithin(world, given, goal));
    }
    if (best)
        return *best;
    // The same clause may be an attitude in one graph and a plain argument in the other.
    Proof actual = match(world, goal);
    const auto isArgument = [&](int index) {
        const int other = world.facts[index].otherEnd(holder);
        return std::ranges::any_of(goal.box().terms, [&](int term) { return actual.binding[term] == other; });
    };
    if (actual.holds() && (holder < 0 || goal.box().reverses() ||
                           std::ranges::none_of(world.entities[holder].facts, isArgument)))
        actual.add(goal.finding(Outcome::NotInferred, Rule::Attitudes));
    return actual;
}

} // namespace subsume::cover
