// AMR has no scope, so it is rebuilt from the way the graph hangs from its root. Each term is offered
// a box by each of its parents, and lives in the innermost box that all of them can see.

#include "core/metrics/cover/meaning/rewrites.h"

#include <algorithm>

namespace subsume::cover {
namespace {

class ScopeBuilder {
public:
    explicit ScopeBuilder(Draft& draft)
        : m_draft(draft),
          m_branches(draft.terms.size()),
          m_offered(draft.terms.size(), -1),
          m_bodyOf(draft.terms.size(), -1),
          m_isPlaced(draft.terms.size()),
          m_caseOf(draft.relations.size()) {
        for (int index = 0; index < draft.relationCount(); ++index)
            if (const Relation& relation = draft.relations[index]; !relation.isRemoved && relation.isBranch)
                m_branches[relation.parent()].push_back(index);
    }

    void build() {
        m_draft.boxes.emplace_back();
        std::vector<int> order;
        std::vector<bool> isSeen(m_draft.terms.size());
        for (int term = 0; term < m_draft.termCount(); ++term)
            if (!m_draft.terms[term].isRemoved)
                listChildrenFirst(term, isSeen, order);
        std::for_each(order.rbegin(), order.rend(), [&](int term) { place(term); });
        fillBoxes();
    }

private:
    void listChildrenFirst(int term, std::vector<bool>& isSeen, std::vector<int>& order) const {
        if (isSeen[term])
            return;
        isSeen[term] = true;
        for (const int branch : m_branches[term])
            listChildrenFirst(m_draft.relations[branch].child(), isSeen, order);
        order.push_back(term);
    }

    int open(BoxKind kind, int parent, int head) {
        m_draft.boxes.push_back({kind, parent, head});
        const int box = static_cast<int>(m_draft.boxes.size()) - 1;
        if (kind == BoxKind::Then)
            m_draft.boxes[parent].body = box;
        else
            m_draft.boxes[parent].boxes.push_back(box);
        return box;
    }

    void offer(int term, int box) {
        if (m_isPlaced[term] || m_bodyOf[term] >= 0)
            return;
        if (m_offered[term] >= 0)
            while (!m_draft.isWithin(m_offered[term], box) || m_draft.boxes[box].kind == BoxKind::Or)
                box = m_draft.boxes[box].parent;
        m_offered[term] = box;
    }

    /// Adds the quantified nouns whose scope is the clause of `term`: its arguments, and theirs.
    void findQuantified(int term, std::vector<int>& nouns, int depth) const {
        for (const int branch : m_branches[term]) {
            const Relation& relation = m_draft.relations[branch];
            const Term& child = m_draft.terms[relation.child()];
            if (m_isPlaced[relation.child()] || relation.role == "condition" ||
                (relation.isInverted && isCoreRole(relation.role)))
                continue;
            if (child.quantifier > Quantifier::Some)
                nouns.push_back(relation.child());
            else if (depth > 0 && !child.isFrame && !child.isSilent && !child.isPredicate)
                findQuantified(relation.child(), nouns, depth - 1);
        }
    }

    /// Opens the boxes of a quantified noun around the clause `head`, and returns the innermost.
    int bind(int noun, Term& head, int box) {
        if (m_bodyOf[noun] >= 0)
            return m_draft.isWithin(box, m_offered[noun]) ? box : m_bodyOf[noun];
        Term& term = m_draft.terms[noun];
        if (head.isNegated && &head != &term)
            settleNegation(term, head);
        if (term.quantifier == Quantifier::NotEvery) {
            term.quantifier = Quantifier::Some;
            term.isGiven = term.isSpecific = true;
            m_offered[noun] = box;
            return m_bodyOf[noun] = open(BoxKind::Not, box, noun);
        }
        if (term.quantifier == Quantifier::No) {
            m_offered[noun] = m_bodyOf[noun] = open(BoxKind::Not, box, noun);
            m_draft.boxes.back().saysNone = !term.amount;
            return m_bodyOf[noun];
        }
        m_offered[noun] =
            open(term.quantifier == Quantifier::Most ? BoxKind::Most : BoxKind::Every, box, noun);
        return m_bodyOf[noun] = open(BoxKind::Then, m_offered[noun], noun);
    }

    /// Decides how a quantifier and the negation of its verb combine.
    void settleNegation(Term& noun, Term& verb) {
        const Sentence& sentence = m_draft.sentence;
        if (noun.quantifier == Quantifier::No && !noun.amount) {
            // Nobody failed to come, so all came; unless one "no" was written down twice.
            if (sentence.negationCount() != 1 || verb.origin.rules.has(Rule::Implicatives) ||
                verb.origin.rules.has(Rule::Contradictories))
                noun.quantifier = Quantifier::Every;
            verb.isNegated = false;
        } else if (noun.quantifier == Quantifier::Every) {
            const bool isLexical =
                !verb.origin.rules.has(Rule::Negation) ||
                (!sentence.isEmpty() && !sentence.mentions("not") && !sentence.mentions("no"));
            if (isLexical || sentence.precedesNot(noun.text))
                return;
            if (sentence.isEmpty())
                m_draft.doubts.insert(Doubt::QuantifierScope);
            noun.quantifier = Quantifier::NotEvery;
            verb.isNegated = false;
        }
    }

    void place(int index) {
        Term& term = m_draft.terms[index];
        int box = term.isSpecific && m_bodyOf[index] < 0 ? 0 : std::max(m_offered[index], 0);
        m_isPlaced[index] = true;

        int antecedent = -1;
        if (m_draft.rules.has(Rule::Conditionals) && m_draft.find(index, "condition") >= 0 &&
            !m_draft.relations[m_draft.find(index, "condition")].isInverted) {
            antecedent = open(BoxKind::If, box, index);
            box = open(BoxKind::Then, antecedent, index);
        }
        // "No dog that barks", with no clause above it, denies that there is one.
        if (term.quantifier == Quantifier::No && m_bodyOf[index] < 0)
            box = bind(index, term, box);
        if (index > 0 && !among(term.text, "and or") &&
            (term.isFrame || term.isSilent || term.isPredicate ||
             m_draft.relationsWhere([&](const Relation& it) { return it.source == 0 && it.target == index; })
                     .size() == 1)) {
            std::vector<int> nouns;
            findQuantified(index, nouns, 2);
            if (nouns.size() > 1)
                m_draft.doubts.insert(Doubt::QuantifierScope);
            for (const int noun : nouns)
                box = bind(noun, term, box);
        }
        const int outside = box;
        if (term.isNegated) {
            box = open(BoxKind::Not, box, index);
            m_draft.boxes[box].saysNone = term.isEntity() || m_draft.sentence.mentions("no");
        }
        if (term.isSilent && term.text == "possible")
            box = open(BoxKind::Possible, box, index);
        term.box = box;
        offerToChildren(index, antecedent, outside);
    }

    /// `outside` is the box around the term's own negation.
    void offerToChildren(int index, int antecedent, int outside) {
        const Term& term = m_draft.terms[index];
        const bool isChoice = term.isSilent && term.text == "or" && m_draft.rules.has(Rule::Disjunction);
        const int choice = isChoice ? open(BoxKind::Or, term.box, index) : -1;
        for (const int branch : m_branches[index]) {
            Relation& relation = m_draft.relations[branch];
            const Term& child = m_draft.terms[relation.child()];
            int box = term.box;
            if (antecedent >= 0 && relation.role == "condition") {
                box = antecedent;
                relation.isStated = false;
            } else if (isChoice && isOperandRole(relation.role)) {
                box = m_caseOf[branch] = open(BoxKind::Case, choice, relation.child());
            } else if (const std::optional<Stance> stance = stanceOf(m_draft, relation);
                       stance && !m_isPlaced[relation.child()]) {
                box = open(BoxKind::Attitude, box, index);
                m_draft.boxes[box].stance = *stance;
                m_draft.boxes[box].isPurpose = relation.role == "purpose";
                relation.isStated = child.isEntity() && child.isClaim();
                if (!relation.isStated)
                    m_draft.terms[index].origin.add(relation.origin);
            } else if (term.isNegated && (outscopesNegation(child) || isBackground(relation) ||
                                          isBearerOfNegativeWord(relation))) {
                box = outside;
            } else if (term.isNegated && term.isFrame && relation.role == "arg0" && !child.isSpecific &&
                       m_draft.sentence.isEmpty() && child.isEntity() && m_bodyOf[relation.child()] < 0) {
                m_draft.doubts.insert(Doubt::NegationScope);
            }
            // Whoever leaves without paying does not pay.
            if (child.isNegated && child.isEvent() && relation.role == "manner" && !relation.isInverted)
                relation.isStated = false;
            offer(relation.child(), box);
        }
    }

    /// "Some guests did not come" is about those guests, but "did not eat some cake" is "did not eat any".
    [[nodiscard]] bool outscopesNegation(const Term& noun) const {
        const Sentence& sentence = m_draft.sentence;
        return noun.quantifier == Quantifier::Some &&
               (!sentence.mentions(noun.text) || sentence.precedesNot(noun.text) ||
                sentence.negationCount() == 0);
    }

    /// The negation in "closed", "illegal" or "failed to" does not reach the subject.
    [[nodiscard]] bool isBearerOfNegativeWord(const Relation& relation) const {
        const Term& word = m_draft.terms[relation.parent()];
        const bool isLexical = m_draft.sentence.isEmpty() ? !word.origin.rules.has(Rule::Negation)
                                                          : !m_draft.sentence.hasNegativeWord();
        const bool isSubject =
            relation.isCopula() || (!relation.isInverted &&
                                    (relation.role == "arg0" ||
                                     (relation.role == "arg1" && m_draft.find(relation.source, "arg0") < 0)));
        return isLexical && isSubject && m_draft.terms[relation.child()].isEntity();
    }

    /// "She did not come because it rained" does not deny the rain.
    [[nodiscard]] bool isBackground(const Relation& relation) const {
        return among(relation.role, "cause concession") && m_draft.terms[relation.child()].isFrame;
    }

    void fillBoxes() {
        for (int index = 0; index < m_draft.termCount(); ++index)
            if (m_draft.terms[index].isClaim())
                m_draft.boxes[m_draft.terms[index].box].terms.push_back(index);
        for (int index = 0; index < m_draft.relationCount(); ++index) {
            Relation& relation = m_draft.relations[index];
            const Term& source = m_draft.terms[relation.source];
            const Term& target = m_draft.terms[relation.target];
            relation.isStated = relation.isStated && source.isClaim() && target.isClaim();
            if (!relation.isClaim())
                continue;
            const int carried = relation.carrier < 0 ? 0 : m_draft.terms[relation.carrier].box;
            relation.box = std::max(
                {source.box, target.box, carried, relation.operand < 0 ? 0 : m_caseOf[relation.operand]});
            const bool crossesScopes = !m_draft.isWithin(relation.box, source.box) ||
                                       !m_draft.isWithin(relation.box, target.box) ||
                                       (among(relation.role, "cause concession") &&
                                        source.box != target.box && source.isFrame && target.isFrame);
            if (crossesScopes) {
                relation.isStated = false;
                m_draft.doubts.insert(Doubt::CrossScopeRelation);
            } else {
                m_draft.boxes[relation.box].relations.push_back(index);
            }
        }
    }

    Draft& m_draft;
    std::vector<std::vector<int>> m_branches;
    std::vector<int> m_offered;
    std::vector<int> m_bodyOf; ///< For a quantified noun, the box of what is said about it.
    std::vector<bool> m_isPlaced;
    std::vector<int> m_caseOf; ///< For a branch of an "or", its box.
};

} // namespace

void assignScopes(Draft& draft) {
    ScopeBuilder(draft).build();
}

} // namespace subsume::cover
