#include "core/metrics/cover/proof/alignment.h"

#include <algorithm>

namespace subsume::cover {
namespace {

/// One search leaves most of the budget to the others.
constexpr std::size_t mostStepsOfOneSearch = 100'000;
/// For each term. The findings of further candidates are worked out again when the search reaches them.
constexpr std::size_t mostKeptCandidates = 32;

int costOfCandidate(const Candidate& candidate) {
    return searchCost(candidate.word.outcome) + (candidate.value ? searchCost(candidate.value->outcome) : 0);
}

} // namespace

Alignment::Alignment(const Lexicon& lexicon, const World& world, const Meaning& meaning, int box,
                     Binding outer, Demand demand, Budget& budget)
    : m_lexicon(lexicon),
      m_world(world),
      m_meaning(meaning),
      m_demand(demand),
      m_budget(budget),
      m_partial{{}, std::move(outer)} {
    orderSlots(meaning.boxes[box]);
    std::vector<int> positions(meaning.terms.size(), -1);
    int leastCost = 0;
    for (int position = static_cast<int>(m_slots.size()) - 1; position >= 0; --position) {
        Slot& slot = m_slots[position];
        positions[slot.term] = position;
        findCandidates(slot);
        leastCost += slot.candidates.empty() ? 0 : costOfCandidate(slot.candidates.front());
        slot.leastCostFromHere = leastCost;
    }
    for (const int index : meaning.boxes[box].relations) {
        const Relation& relation = meaning.relations[index];
        if (meaning.terms[relation.source].isImplied || meaning.terms[relation.target].isImplied)
            continue;
        if (const int last = std::max(positions[relation.source], positions[relation.target]); last >= 0)
            m_slots[last].relations.push_back(index);
        else
            m_partial.add(judge(index));
    }
    budget.spend(meaning.terms.size() + m_slots.size() * world.entities.size());
    m_lastStep = budget.spent() + mostStepsOfOneSearch;
}

/// Each term comes after a neighbour, so that a wrong choice shows at once.
void Alignment::orderSlots(const Box& box) {
    std::vector<bool> isWaiting(m_meaning.terms.size());
    for (const int term : box.terms)
        isWaiting[term] = !m_meaning.terms[term].isImplied;
    const auto enqueue = [&](int term) {
        if (isWaiting[term])
            m_slots.push_back({term});
        isWaiting[term] = false;
    };
    std::size_t next = 0;
    for (const int start : box.terms)
        for (enqueue(start); next < m_slots.size(); ++next)
            for (const int index : box.relations)
                if (const Relation& relation = m_meaning.relations[index];
                    relation.source == m_slots[next].term || relation.target == m_slots[next].term) {
                    enqueue(relation.source);
                    enqueue(relation.target);
                }
}

void Alignment::findCandidates(Slot& slot) {
    const Term& term = m_meaning.terms[slot.term];
    for (int entity = 0; entity < m_world.entityCount(); ++entity)
        if (const std::optional<Candidate> candidate = judgeTerm(m_lexicon, m_world, term, entity))
            slot.candidates.push_back(*candidate);
    if (m_demand == Demand::Best)
        slot.candidates.push_back({-1, missingTerm(term)});
    std::ranges::stable_sort(slot.candidates, {}, costOfCandidate);
    slot.entities.reserve(slot.candidates.size());
    std::ranges::transform(slot.candidates, std::back_inserter(slot.entities), &Candidate::entity);
    if (slot.candidates.size() > mostKeptCandidates) {
        slot.candidates.resize(mostKeptCandidates);
        slot.candidates.shrink_to_fit();
    }
}

Candidate Alignment::candidateAt(const Slot& slot, std::size_t rank) const {
    if (rank < slot.candidates.size())
        return slot.candidates[rank];
    const Term& term = m_meaning.terms[slot.term];
    const int entity = slot.entities[rank];
    return entity < 0 ? Candidate{-1, missingTerm(term)} : *judgeTerm(m_lexicon, m_world, term, entity);
}

Proof Alignment::bind(const Slot& slot, const Candidate& candidate) {
    m_partial.binding[slot.term] = candidate.entity;
    Proof step;
    step.add(candidate.word);
    if (candidate.value)
        step.add(*candidate.value);
    for (const int relation : slot.relations)
        step.add(judge(relation));
    return step;
}

Finding Alignment::judge(int relation) const {
    const Relation& sought = m_meaning.relations[relation];
    return judgeRelation(m_lexicon, m_world,
                         {m_partial.binding[sought.source],
                          m_partial.binding[sought.target],
                          &sought,
                          &m_meaning.terms[sought.source],
                          &m_meaning.terms[sought.target],
                          {}});
}

/// "A dog and another dog" are two, unless the entity is several itself.
bool Alignment::isTaken(std::size_t position, const Candidate& candidate) const {
    const auto isIndefinite = [&](const Slot& slot) {
        const Term& term = m_meaning.terms[slot.term];
        return term.isEntity() && term.name.empty() && !term.isDefinite;
    };
    if (candidate.entity < 0 || !isIndefinite(m_slots[position]) || candidate.word.given->amount ||
        m_world.entities[candidate.entity].descriptions.size() > 1)
        return false;
    return std::any_of(m_slots.begin(), m_slots.begin() + static_cast<std::ptrdiff_t>(position),
                       [&](const Slot& slot) {
                           return m_partial.binding[slot.term] == candidate.entity && isIndefinite(slot);
                       });
}

void Alignment::visitAll(const Visitor& visitor) {
    if (m_demand == Demand::Best || m_partial.holds())
        extend(0, visitor);
}

void Alignment::extend(std::size_t position, const Visitor& visitor) {
    if (position == m_slots.size()) {
        m_hasVisited = true;
        m_bound = visitor(m_partial);
        return;
    }
    const Slot& slot = m_slots[position];
    const int costAfter = position + 1 < m_slots.size() ? m_slots[position + 1].leastCostFromHere : 0;
    std::vector<std::pair<int, unsigned>> costsAndRanks;
    std::vector<Proof> keptSteps(slot.candidates.size());
    for (unsigned rank = 0; rank < slot.entities.size(); ++rank) {
        const Candidate candidate = candidateAt(slot, rank);
        if (m_partial.cost + costOfCandidate(candidate) + costAfter >= m_bound)
            break;
        if (isTaken(position, candidate))
            continue;
        Proof step = bind(slot, candidate);
        m_budget.spend(step.findings.size());
        if (m_demand == Demand::Best || step.holds())
            costsAndRanks.emplace_back(step.cost, rank);
        if (rank < keptSteps.size())
            keptSteps[rank] = std::move(step);
    }
    std::ranges::sort(costsAndRanks);
    for (const auto& [cost, rank] : costsAndRanks) {
        const bool mayStop = m_hasVisited || m_demand == Demand::OnlyComplete;
        if (m_partial.cost + cost + costAfter >= m_bound)
            break;
        if (mayStop && (m_budget.isSpent() || m_budget.spent() > m_lastStep)) {
            m_budget.noteCutShort();
            break;
        }
        m_partial.binding[slot.term] = slot.entities[rank];
        const Proof step =
            rank < keptSteps.size() ? std::move(keptSteps[rank]) : bind(slot, candidateAt(slot, rank));
        m_partial.add(step);
        extend(position + 1, visitor);
        m_partial.findings.resize(m_partial.findings.size() - step.findings.size());
        m_partial.cost -= step.cost;
        m_partial.failures -= step.failures;
    }
    m_partial.binding[slot.term] = -1;
}

} // namespace subsume::cover
