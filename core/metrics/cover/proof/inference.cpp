// Forward inference: modus ponens, disjunctive syllogism and transitivity.

#include "core/metrics/cover/proof/prover.h"
#include "core/metrics/cover/words/converses.h"

#include <algorithm>
#include <utility>

namespace subsume::cover {
namespace {

/// Rules can feed each other for ever: every person has a mother, who is a person.
constexpr int mostRounds = 6;
constexpr std::size_t mostCasesOfOneRule = 12;

bool isTransitive(const Relation& relation) {
    return relation.scale != nullptr || !converseOfPreposition(relation.preposition).empty() ||
           relation.role == "part" ||
           (relation.role == "location" &&
            (relation.spokenPreposition().empty() || relation.spokenPreposition() == "inside"));
}

} // namespace

bool Prover::applyRule(World& world, std::size_t condition) {
    const Condition rule = world.conditions[condition];
    const Goal goal{*rule.meaning, rule.index, rule.binding};
    std::vector<Proof> cases;
    Alignment(m_lexicon, world, goal.meaning, goal.index, goal.outer, Alignment::Demand::OnlyComplete,
              m_budget)
        .visitAll([&](Proof proof) {
            if (std::ranges::count(rule.applied, proof.binding) == 0) {
                for (const int inner : goal.box().boxes)
                    proof.add(proveInner(world, {goal.meaning, inner, proof.binding}));
                if (proof.holds())
                    cases.push_back(std::move(proof));
            }
            return cases.size() < mostCasesOfOneRule ? std::numeric_limits<int>::max() : 0;
        });
    for (Proof& grounds : cases) {
        Binding binding = grounds.binding;
        world.conditions[condition].applied.push_back(binding);
        grounds.add(goal.finding(Outcome::Inferred,
                                 goal.box().kind == BoxKind::If ? Rule::Conditionals : Rule::Quantifiers));
        world.assume(goal.meaning, goal.box().body, binding, recordDerivation(std::move(grounds)));
    }
    return !cases.empty();
}

bool Prover::eliminateCases(World& world, std::size_t condition) {
    const Condition choice = world.conditions[condition];
    if (choice.isSettled || choice.box().boxes.empty())
        return false;
    Proof grounds;
    std::vector<int> open;
    for (const int alternative : choice.box().boxes) {
        Binding binding = choice.binding;
        const std::optional<Proof> refutation = refute(suppose(world, *choice.meaning, alternative, binding));
        if (!refutation || !refutation->holds())
            open.push_back(alternative);
        if (open.size() > 1)
            return false;
    }
    // If no case is left, any of them will bring the contradiction to light.
    Binding binding = choice.binding;
    grounds.add(Goal{*choice.meaning, choice.index, binding}.finding(Outcome::Inferred, Rule::Disjunction));
    world.conditions[condition].isSettled = true;
    world.assume(*choice.meaning, open.empty() ? choice.box().boxes.front() : open.front(), binding,
                 recordDerivation(std::move(grounds)));
    return true;
}

bool Prover::chainFacts(World& world) {
    const std::size_t known = world.facts.size();
    for (std::size_t index = 0; index < known && !m_budget.isSpent(); ++index) {
        const Fact first = world.facts[index];
        if (!isTransitive(*first.relation))
            continue;
        for (const int next : std::vector(world.entities[first.to].facts)) {
            const Fact second = world.facts[next];
            Fact step = first;
            step.from = first.to;
            step.to = second.otherEnd(first.to);
            Fact chained = first;
            chained.to = step.to;
            chained.toTerm = step.to == second.to ? second.toTerm : second.fromTerm;
            m_budget.spend(world.entities[step.to].facts.size());
            if (step.to == first.from || step.to == first.to || !isTransitive(*second.relation))
                continue;
            Finding link = compareFacts(m_lexicon, world, second, step);
            if (!isFullSupport(link.outcome) ||
                isFullSupport(judgeRelation(m_lexicon, world, chained).outcome))
                continue;
            link = {
                .outcome = Outcome::Inferred, .rule = Rule::Transitivity, .soughtRelation = second.relation};
            chained.source = {std::max(first.source.epoch, second.source.epoch), recordDerivation({{link}})};
            world.addFact(chained);
        }
    }
    return world.facts.size() > known;
}

void Prover::saturate(World& world) {
    // Trying a rule's or a case's own conditions must not start on the same rules again.
    const bool isNested = std::exchange(m_isInferring, true);
    bool hasGrown = true;
    for (int round = 0; round < mostRounds && hasGrown && !m_budget.isSpent(); ++round) {
        hasGrown = world.rules.has(Rule::Transitivity) && chainFacts(world);
        for (std::size_t index = 0, known = world.conditions.size(); index < known && !m_budget.isSpent();
             ++index) {
            const Box& box = world.conditions[index].box();
            if ((box.kind == BoxKind::Every || box.kind == BoxKind::If) && (!isNested || box.boxes.empty()))
                hasGrown = applyRule(world, index) || hasGrown;
            else if (box.kind == BoxKind::Or && !isNested)
                hasGrown = eliminateCases(world, index) || hasGrown;
        }
    }
    m_isInferring = isNested;
}

} // namespace subsume::cover
