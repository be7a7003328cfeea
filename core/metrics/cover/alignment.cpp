#include "core/metrics/cover/alignment.h"

#include "core/logic/words/support.h"

#include <algorithm>
#include <numeric>

namespace subsume::cover {
namespace {

using namespace logic;

constexpr int mostAlignmentSteps = 4000;
constexpr std::size_t mostCandidates = 6;

/// What guides the search. The fitted weights play no part in it.
constexpr int searchCost(Outcome outcome) {
    if (isAccepted(outcome))
        return outcome == Outcome::Same || outcome == Outcome::Role ? 0 : isFullSupport(outcome) ? 10 : 30;
    if (isMissingTerm(outcome))
        return 240;
    const bool isDistant =
        outcome == Outcome::Sibling || outcome == Outcome::Similar || outcome == Outcome::Alternative;
    return (isDistant ? 200 : 100) + static_cast<int>(outcome);
}

/// The conditions of a form by the referent that they are about, with equal referents taken as one.
struct Claims {
    const Form& form;
    Side side;
    std::vector<std::size_t> representatives;
    std::vector<std::vector<Claim>> words;
    std::vector<std::vector<Claim>> relations; ///< Roles and orders, under the last of their referents.

    Claims(const Form& own, Side ownSide, bool hasAsides)
        : form(own),
          side(ownSide),
          representatives(own.referents.size()),
          words(own.referents.size()),
          relations(own.referents.size()) {
        std::iota(representatives.begin(), representatives.end(), 0);
        for (const Condition& condition : form[BoxId::Top].conditions)
            if (const auto* equality = condition.as<Equality>())
                representatives[std::max(of(equality->one), of(equality->other))] =
                    std::min(of(equality->one), of(equality->other));
        collect(BoxId::Top, hasAsides);
    }

    [[nodiscard]] std::size_t of(Referent referent) const {
        std::size_t index = indexOf(referent);
        while (representatives[index] != index)
            index = representatives[index];
        return index;
    }

    [[nodiscard]] std::pair<std::size_t, std::size_t> endsOf(const Claim& claim) const {
        if (const auto* role = claim.as<Role>())
            return {of(role->from), of(role->to)};
        const Order& order = *claim.as<Order>();
        return {of(order.lower.of ? *order.lower.of : *order.higher.of),
                of(order.higher.of ? *order.higher.of : *order.lower.of)};
    }

    void collect(BoxId box, bool hasAsides) {
        for (const Condition& condition : form[box].conditions) {
            const Claim claim{&condition, box, side};
            if (const auto* predicate = condition.as<Predicate>())
                words[of(predicate->of)].push_back(claim);
            else if (condition.as<Role>() != nullptr || condition.as<Order>() != nullptr)
                relations[std::max(endsOf(claim).first, endsOf(claim).second)].push_back(claim);
            else if (hasAsides || condition.as<Aside>() == nullptr)
                for (const BoxId inner : condition.boxes())
                    collect(inner, hasAsides);
        }
    }
};

Outcome outcomeOf(Fit fit) {
    constexpr std::array outcomes{Outcome::Same,          Outcome::Synonym,   Outcome::Specific,
                                  Outcome::Derived,       Outcome::LooseWord, Outcome::OtherTense,
                                  Outcome::OtherStandard, Outcome::RareSense, Outcome::Similar,
                                  Outcome::General,       Outcome::Sibling,   Outcome::Opposite,
                                  Outcome::MissingThing};
    return outcomes.at(indexOf(fit));
}

class Aligner {
public:
    Aligner(const BySide<Form>& forms, Side sought, const Lexicon& lexicon)
        : m_lexicon(lexicon),
          m_given(forms[opposite(sought)], opposite(sought), true),
          m_sought(forms[sought], sought, false),
          m_candidates(m_sought.words.size()),
          m_leastCosts(m_sought.words.size() + 1),
          m_partners(m_sought.words.size(), -1) {
        for (std::size_t referent = m_candidates.size(); referent-- > 0;) {
            findCandidates(referent);
            m_leastCosts[referent] = m_leastCosts[referent + 1] + m_candidates[referent].front().first;
        }
    }

    Alignment run() {
        extend(0, 0);
        m_partners = m_best;
        Alignment alignment;
        for (std::size_t referent = 0; referent < m_partners.size(); ++referent) {
            for (const Claim& word : m_sought.words[referent])
                alignment.findings.push_back(judgeWord(word, m_partners[referent]));
            for (const Claim& relation : m_sought.relations[referent])
                if (const auto [from, to] = m_sought.endsOf(relation); isPlaced(from) && isPlaced(to))
                    alignment.findings.push_back(judgeRelation(relation));
            const int partner = m_partners[m_sought.of(static_cast<Referent>(referent))];
            alignment.partners.push_back(partner < 0 ? std::nullopt
                                                     : std::optional(static_cast<Referent>(partner)));
        }
        readDownward(alignment.findings);
        return alignment;
    }

private:
    /// A relation with a missing end is accounted for by that end's finding.
    [[nodiscard]] bool isPlaced(std::size_t referent) const { return m_partners[referent] >= 0; }
    [[nodiscard]] bool isDownward(const Claim& claim) const {
        return (claim.side == m_given.side ? m_given : m_sought).form[claim.box].monotonicity ==
               Monotonicity::Downward;
    }

    /// What keeps a part that fits from giving support: it is denied, or only supposed.
    [[nodiscard]] std::optional<Finding> obstacle(const Claim& given, const Claim& sought) const {
        if (given.box == BoxId::Top && sought.box == BoxId::Top)
            return std::nullopt;
        const bool isDenied = m_given.form.isNegated(given.box);
        if (isDenied != m_sought.form.isNegated(sought.box))
            return Finding{isDenied ? Outcome::NotAsserted : Outcome::NotDenied, Rule::Negation, sought,
                           given};
        const BoxKind context = m_given.form.context(given.box);
        if (context == BoxKind::Plain || m_sought.form.context(sought.box) != BoxKind::Plain ||
            context == BoxKind::Restrictor || context == BoxKind::Scope)
            return std::nullopt;
        const Rule rule = context == BoxKind::Disjunct  ? Rule::Disjunction
                          : context == BoxKind::Modal   ? Rule::Modality
                          : context == BoxKind::Content ? Rule::Attitudes
                                                        : Rule::Conditionals;
        return Finding{Outcome::NotAsserted, rule, sought, given};
    }

    [[nodiscard]] Finding judgeWord(const Claim& sought, int partner) const {
        const Lexeme& word = sought.as<Predicate>()->lexeme;
        const Outcome missing = word.wordClass == WordClass::Verb ? Outcome::MissingEvent
                                : word.wordClass == WordClass::Noun || word.wordClass == WordClass::Name
                                    ? Outcome::MissingThing
                                : word.wordClass == WordClass::Adjective ? Outcome::MissingModifier
                                                                         : Outcome::MissingDetail;
        Finding best{missing, Rule::None, sought};
        for (const Claim& given : partner < 0 ? std::span<const Claim>() : m_given.words[partner]) {
            const Lexeme& other = given.as<Predicate>()->lexeme;
            const bool isReversed = isDownward(given) && isDownward(sought);
            const Match match =
                isReversed ? compareWords(m_lexicon, word, other) : compareWords(m_lexicon, other, word);
            const bool isAlternative = (match.fit == Fit::None || match.fit == Fit::Sibling) &&
                                       areAlternatives(m_lexicon, other, word);
            if (match.fit == Fit::None && !isAlternative)
                continue;
            Finding found{isAlternative ? Outcome::Alternative : outcomeOf(match.fit),
                          isAlternative ? Rule::Alternatives : match.rule, isReversed ? given : sought,
                          isReversed ? sought : given};
            if (match.fit <= Fit::General)
                found = obstacle(given, sought).value_or(found);
            if (searchCost(found.outcome) < searchCost(best.outcome))
                best = found;
        }
        return best;
    }

    [[nodiscard]] static Outcome compareOrders(const Order& given, const Order& sought) {
        if (given.lower.of && given.higher.of)
            return sought.lower.of && sought.higher.of && (given.isStrict || !sought.isStrict)
                       ? Outcome::Value
                       : Outcome::OtherValue;
        const bool isFloor = !given.lower.of;
        const double known = isFloor ? given.lower.value : given.higher.value;
        const double wanted = !sought.lower.of ? sought.lower.value : sought.higher.value;
        const bool isWithin = (isFloor ? known > wanted : known < wanted) ||
                              (known == wanted && (given.isStrict || !sought.isStrict));
        if (isFloor == !sought.lower.of)
            return isWithin ? Outcome::Value : Outcome::OtherValue;
        return isWithin && (known != wanted || given.isStrict || sought.isStrict) ? Outcome::ClashingValue
                                                                                  : Outcome::OtherValue;
    }

    [[nodiscard]] Finding judgeRelation(const Claim& sought) const {
        const auto [from, to] = m_sought.endsOf(sought);
        const auto* role = sought.as<Role>();
        Finding best{role != nullptr ? Outcome::MissingRelation : Outcome::OtherValue,
                     role != nullptr ? Rule::Roles : Rule::Numbers, sought};
        if (!isPlaced(from) || !isPlaced(to))
            return best;
        const std::pair<std::size_t, std::size_t> ends(m_partners[from], m_partners[to]);
        for (const Claim& given : m_given.relations[std::max(ends.first, ends.second)]) {
            const auto [givenFrom, givenTo] = m_given.endsOf(given);
            const auto* other = given.as<Role>();
            if (std::min(givenFrom, givenTo) != std::min(ends.first, ends.second) ||
                (other == nullptr) != (role == nullptr))
                continue;
            Finding found{Outcome::WrongRole, Rule::Roles, sought, given};
            if (role == nullptr) {
                if (given.as<Order>()->scale != sought.as<Order>()->scale || givenFrom != ends.first)
                    continue;
                found = {compareOrders(*given.as<Order>(), *sought.as<Order>()),
                         from == to ? Rule::Numbers : Rule::Comparatives, sought, given};
            } else if (const Match match = givenFrom == ends.first
                                               ? compareRoles(m_lexicon, other->name, role->name)
                                               : Match();
                       match.fit != Fit::None) {
                found = {match.fit == Fit::Opposite ? Outcome::Opposite
                         : match.fit == Fit::Loose  ? Outcome::LooseRole
                                                    : Outcome::Role,
                         match.rule, sought, given};
            } else if (givenFrom == ends.first && other->name.function == role->name.function &&
                       role->name.function != Function::Oblique) {
                found.outcome = Outcome::Role;
                found.rule = Rule::None;
            }
            if (!best.given ||
                (!isAccepted(best.outcome) && (isAccepted(found.outcome) || found.outcome > best.outcome)))
                best = found;
        }
        return best;
    }

    void findCandidates(std::size_t referent) {
        std::vector<std::pair<int, int>>& candidates = m_candidates[referent];
        const std::vector<Claim>& words = m_sought.words[referent];
        const int costAlone = searchCost(Outcome::MissingThing) * static_cast<int>(words.size());
        for (int partner = 0; partner < std::ssize(m_given.words) && !words.empty(); ++partner) {
            int cost = 0;
            for (const Claim& word : words)
                cost += searchCost(judgeWord(word, partner).outcome);
            if (cost < costAlone)
                candidates.emplace_back(cost, partner);
        }
        // Among equals, the one in the same place of its text.
        std::ranges::sort(candidates, {}, [&](const auto& it) {
            return std::pair(it.first, std::abs(it.second - static_cast<int>(referent)));
        });
        candidates.resize(std::min(candidates.size(), mostCandidates));
        candidates.emplace_back(costAlone, -1);
    }

    void extend(std::size_t referent, int cost) {
        if (referent == m_partners.size()) {
            m_best = m_partners;
            m_bound = cost;
            return;
        }
        std::vector<std::pair<int, int>> options = m_candidates[referent];
        for (auto& [own, partner] : options) {
            m_partners[referent] = partner;
            for (const Claim& relation : m_sought.relations[referent])
                own += searchCost(judgeRelation(relation).outcome);
            // Two things are seldom one.
            own += partner >= 0 &&
                           std::count(m_partners.begin(),
                                      m_partners.begin() + static_cast<std::ptrdiff_t>(referent), partner) > 0
                       ? 5
                       : 0;
        }
        std::ranges::stable_sort(options, {}, &std::pair<int, int>::first);
        for (const auto& [own, partner] : options) {
            if (cost + own + m_leastCosts[referent + 1] >= m_bound ||
                (++m_steps > mostAlignmentSteps && !m_best.empty()))
                break;
            m_partners[referent] = partner;
            extend(referent + 1, cost + own);
        }
    }

    /// In what both deny, the hypothesis may say more than the premise, but not less.
    void readDownward(std::vector<Finding>& findings) const {
        std::vector<BoxId> boxes;
        for (const Finding& finding : findings)
            if (finding.given && isDownward(finding.given) && isDownward(finding.sought))
                boxes.insert(boxes.end(),
                             {finding.sought.side == m_given.side ? finding.sought.box : finding.given.box});
        if (boxes.empty())
            return;
        for (Finding& finding : findings)
            if (!finding.given && isDownward(finding.sought))
                finding = {Outcome::Inferred, Rule::Monotonicity, finding.sought};
        for (std::size_t referent = 0; referent < m_given.words.size(); ++referent)
            for (const Claim& word : m_given.words[referent])
                if (std::ranges::count(boxes, word.box) > 0 &&
                    std::ranges::count(m_partners, static_cast<int>(referent)) == 0)
                    findings.push_back(judgeWord(word, -1));
    }

    const Lexicon& m_lexicon;
    Claims m_given;
    Claims m_sought;
    std::vector<std::vector<std::pair<int, int>>> m_candidates; ///< For each referent: costs and partners.
    std::vector<int> m_leastCosts;                              ///< Of the referents from each one on.
    std::vector<int> m_partners;
    std::vector<int> m_best;
    int m_bound = std::numeric_limits<int>::max();
    int m_steps = 0;
};

} // namespace

Alignment align(const BySide<Form>& forms, Side sought, const Lexicon& lexicon) {
    return Aligner(forms, sought, lexicon).run();
}

} // namespace subsume::cover
