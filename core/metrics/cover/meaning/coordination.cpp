// What is said of "A and B" or "A or B" is handed down to A and to B.

#include "core/metrics/cover/meaning/rewrites.h"
#include "core/metrics/cover/words/converses.h"

#include <algorithm>

namespace subsume::cover {
namespace {

std::vector<int> operandsOf(const Draft& draft, int connective) {
    const bool isContrast = draft.terms[connective].text == "contrast";
    return draft.relationsWhere([&](const Relation& it) {
        return it.source == connective && it.target != connective && !it.isInverted &&
               (isOperandRole(it.role) || it.role.starts_with("snt") || (isContrast && isCoreRole(it.role)));
    });
}

/// The connective's other relations, but for a condition, which holds of the whole.
std::vector<int> sharedRelations(const Draft& draft, int connective, const std::vector<int>& operands) {
    std::vector<int> shared = draft.relationsWhere([&](const Relation& it) {
        return (it.source == connective) != (it.target == connective) &&
               (it.source != connective || it.role != "condition");
    });
    std::erase_if(shared, [&](int index) { return std::ranges::binary_search(operands, index); });
    return shared;
}

/// A copy of a relation of the connective, with an operand in the connective's place.
Relation handedDown(const Draft& draft, int relation, int connective, int operand, Rule rule) {
    Relation copy = draft.relations[relation];
    (copy.source == connective ? copy.source : copy.target) = draft.relations[operand].target;
    copy.origin.add(draft.relations[operand].origin);
    copy.origin.add(draft.terms[connective].origin);
    copy.origin.rules.add(rule);
    copy.isRemoved = copy.source == copy.target;
    return copy;
}

/// Whether "A and B sing" can become "A sings and B sings". A clause below the verb would be
/// shared by the copies and so escape its scope.
bool canSplit(const Draft& draft, const Relation& branch) {
    const bool isPredication = branch.isCopula() || (!branch.isInverted && isCoreRole(branch.role));
    if (!isPredication || among(draft.terms[branch.parent()].text, "and or contrast"))
        return false;
    const std::vector<int> below = draft.branchesFrom(branch.parent());
    const auto isFrame = [&](int relation) { return draft.terms[draft.relations[relation].child()].isFrame; };
    return std::ranges::none_of(below, isFrame) && draft.find(branch.parent(), "condition") < 0 &&
           std::ranges::none_of(operandsOf(draft, branch.child()), isFrame) &&
           std::ranges::none_of(draft.branchesTo(branch.parent()), [&](int above) {
               return draft.terms[draft.relations[above].parent()].text == "or";
           });
}

/// Returns a copy of a term that has all its relations but one.
int copyTerm(Draft& draft, int term, int leftOut) {
    const int copy = draft.termCount();
    draft.terms.push_back(draft.terms[term]);
    for (const int index : draft.relationsWhere(
             [&](const Relation& it) { return (it.source == term) != (it.target == term); })) {
        Relation relation = draft.relations[index];
        (relation.source == term ? relation.source : relation.target) = copy;
        if (index != leftOut)
            draft.relations.push_back(std::move(relation));
    }
    return copy;
}

/// Keeps the connective as a silent term through which scope passes to the operands.
void keepAsBranchPoint(Draft& draft, int connective, Rule rule) {
    const std::vector<int> operands = operandsOf(draft, connective);
    const std::vector<int> shared = sharedRelations(draft, connective, operands);
    if (operands.empty() || !draft.hasRoomFor(operands.size() * shared.size()))
        return;
    draft.terms[connective].isSilent = true;
    for (const int index : shared) {
        for (const int operand : operands) {
            draft.relations.push_back(handedDown(draft, index, connective, operand, rule));
            draft.relations.back().isBranch = false;
            draft.relations.back().operand = operand;
        }
        draft.relations[index].isStated = false;
    }
}

void dissolveConjunction(Draft& draft, int connective) {
    const std::vector<int> operands = operandsOf(draft, connective);
    const std::vector<int> shared = sharedRelations(draft, connective, operands);
    if (operands.empty() || !draft.hasRoomFor(operands.size() * shared.size()))
        return;
    for (const int operand : operands)
        draft.terms[draft.relations[operand].target].group = connective;
    for (const int index : shared) {
        const int parent = draft.relations[index].parent();
        const bool splits = parent != connective && canSplit(draft, draft.relations[index]);
        std::vector<Relation> copies;
        for (const int operand : operands) {
            copies.push_back(handedDown(draft, index, connective, operand, Rule::Coordination));
            if (splits && operand != operands.front() && draft.hasRoomFor(draft.branchesFrom(parent).size()))
                copies.back().parentEnd() = copyTerm(draft, parent, index);
        }
        std::ranges::move(copies, std::back_inserter(draft.relations));
    }
    for (Relation& relation : draft.relations)
        if (relation.source == connective || relation.target == connective)
            relation.isRemoved = true;
    draft.terms[connective].isRemoved = true;
}

} // namespace

/// "Ann and Bo met" says that Ann met Bo.
void readReciprocals(Draft& draft) {
    for (const auto& [frames, one, other] : symmetricFrames)
        for (const int frame : draft.termsAmong(frames)) {
            // Writers differ on whether the first party of a state is its ARG0 or its ARG1.
            if (const int first = draft.find(frame, "arg0");
                first >= 0 && one == "arg1" && draft.find(frame, "arg2") < 0) {
                if (const int second = draft.find(frame, "arg1"); second >= 0)
                    draft.relations[second].role = other;
                draft.relations[first].role = one;
            }
            const int both = draft.targetOf(frame, one);
            if (both < 0 || draft.terms[both].text != "and" || draft.find(frame, other) >= 0)
                continue;
            const std::vector<int> parties = operandsOf(draft, both);
            if (parties.size() != 2 || draft.branchesTo(both).size() != 1)
                continue;
            draft.relations[parties[0]].role = one;
            draft.relations[parties[1]].role = other;
            draft.replace(both, frame, Rule::Converses);
        }
}

void distributeConjuncts(Draft& draft) {
    for (const int connective : draft.termsAmong("and multi-sentence contrast")) {
        const bool isAlternative = std::ranges::any_of(draft.branchesTo(connective), [&](int above) {
            return draft.terms[draft.relations[above].parent()].text == "or";
        });
        const bool isComplement = std::ranges::any_of(draft.branchesTo(connective), [&](int above) {
            return draft.terms[draft.relations[above].parent()].text == "possible";
        });
        if (isAlternative || isComplement || draft.terms[connective].isNegated ||
            draft.find(connective, "condition") >= 0)
            keepAsBranchPoint(draft, connective, Rule::Coordination);
        else
            dissolveConjunction(draft, connective);
    }
}

void distributeDisjuncts(Draft& draft) {
    for (const int connective : draft.termsAmong("or nor neither")) {
        Term& term = draft.terms[connective];
        if (term.text != "or" || term.quantifier == Quantifier::No)
            term.isNegated = true;
        term.text = "or";
        term.quantifier = Quantifier::None;
        keepAsBranchPoint(draft, connective, Rule::Disjunction);
    }
}

} // namespace subsume::cover
