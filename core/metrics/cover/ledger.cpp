#include "core/metrics/cover/ledger.h"

#include "core/metrics/cover/weights.h"
#include "core/metrics/cover/wording.h"
#include "core/support/messages.h"

#include <QJsonArray>

#include <algorithm>

namespace subsume::cover {
namespace {

/// The words of a link between two different words, or of a word that found no partner.
BySide<QString> wordsOfFinding(const Finding& finding) {
    BySide<QString> words;
    const auto* sought = finding.sought.as<logic::Predicate>();
    const auto* given = finding.given.as<logic::Predicate>();
    if (sought == nullptr || sought->lexeme.wordClass > logic::WordClass::Compound ||
        (given != nullptr ? given->lexeme.text() == sought->lexeme.text() : !isMissingTerm(finding.outcome)))
        return words;
    words[finding.sought.side] = toQString(sought->lexeme.text());
    if (given != nullptr)
        words[finding.given.side] = toQString(given->lexeme.text());
    return words;
}

/// Read from premise to hypothesis: ⊑ where the premise is the more specific.
QString signOfFinding(const Finding& finding, Label verdict) {
    const Outcome outcome = finding.outcome;
    if (outcome >= Outcome::Opposite ||
        (verdict == Label::Contradiction &&
         (outcome == Outcome::Alternative || (finding.rule == Rule::Negation && !isAccepted(outcome)))))
        return opposedSign.toString();
    const BySide<QString> words = wordsOfFinding(finding);
    const bool isSomething = isFullSupport(outcome) && finding.given && words[finding.sought.side] == "thing";
    if (outcome == Outcome::Specific || outcome == Outcome::General || isSomething)
        return (outcome != Outcome::General) != (finding.sought.side == Side::Premise) ? QStringLiteral("⊑")
                                                                                       : QStringLiteral("⊒");
    if (isFullSupport(outcome))
        return QStringLiteral("≡");
    return outcome <= Outcome::Alternative ? QStringLiteral("≈") : QStringLiteral("✗");
}

void addParts(std::vector<Part>& parts, Side side, const logic::Origin& origin) {
    std::ranges::copy(partsOf(side, {origin.nodes, origin.edges}), std::back_inserter(parts));
}

std::optional<Link> linkOf(const Finding& finding) {
    if (!finding.sought || !finding.given)
        return std::nullopt;
    const PartKind kind = finding.sought.as<logic::Role>() != nullptr ? PartKind::Edge : PartKind::Node;
    BySide<Part> ends;
    for (const Claim& claim : {finding.sought, finding.given}) {
        const std::vector<int>& indexes =
            kind == PartKind::Node ? claim.condition->origin.nodes : claim.condition->origin.edges;
        if (indexes.empty())
            return std::nullopt;
        ends[claim.side] = {claim.side, kind, indexes.front()};
    }
    return Link{ends.hypothesis, ends.premise};
}

QString conclusionOf(Label verdict, Side sought) {
    const bool isForward = sought == Side::Hypothesis;
    if (verdict == Label::Contradiction)
        return Tr::tr("the two cannot both be true, so no part earns anything");
    if (verdict == Label::Entailment)
        return isForward ? Tr::tr("taken together, the hypothesis follows from the premise")
                         : Tr::tr("taken together, the premise follows from the hypothesis");
    return isForward ? Tr::tr("taken together, the hypothesis does not follow from the premise")
                     : Tr::tr("taken together, the premise does not follow from the hypothesis");
}

/// The words that deny what the box holds.
void addNegations(std::vector<Part>& parts, Side side, const logic::Form& form, logic::BoxId box) {
    for (; box != logic::BoxId::Top; box = form[box].parent)
        for (const logic::Condition& condition : form[form[box].parent].conditions)
            if (const auto* denial = condition.as<logic::Not>(); denial != nullptr && denial->box == box)
                addParts(parts, side, condition.origin);
}

void addRow(const Finding& finding, LedgerRow row, const BySide<logic::Form>& forms,
            const logic::Lexicon& lexicon, Explanation& explanation) {
    row.rule = keyOf(finding.rule);
    for (const Claim& claim : {finding.sought, finding.given})
        if (claim) {
            addParts(row.parts, claim.side, claim.condition->origin);
            if (finding.rule == Rule::Negation && !isAccepted(finding.outcome))
                addNegations(row.parts, claim.side, forms[claim.side], claim.box);
        }
    if (const BySide<QString> words = wordsOfFinding(finding);
        !words.premise.isEmpty() && !words.hypothesis.isEmpty()) {
        row.words = words;
        row.detail = describeWordLink(lexicon, *finding.given.as<logic::Predicate>()->lexeme.lemma,
                                      *finding.sought.as<logic::Predicate>()->lexeme.lemma);
    }
    if (std::optional<Link> link = linkOf(finding)) {
        link->exact = row.sign == QStringLiteral("≡") && row.words.premise.isEmpty();
        link->caption = row.sign;
        link->row = static_cast<int>(explanation.ledger.size());
        const auto known = std::ranges::find_if(explanation.links, [&](const Link& it) {
            return it.hypothesis == link->hypothesis && it.premise == link->premise;
        });
        if (known == explanation.links.end())
            explanation.links.push_back(*link);
        else if (known->exact && !link->exact)
            *known = *link;
    }
    explanation.ledger.push_back(std::move(row));
}

} // namespace

void writeLedger(const Judgement& judgement, double share, const logic::Lexicon& lexicon,
                 Explanation& explanation) {
    const Weights& weights = fittedWeights();
    const auto supportOf = [](double credit) {
        return credit == 1 ? Support::Full : credit > 0 ? Support::Partial : Support::None;
    };
    const Label verdict = judgement.decision.verdict;
    const std::vector<Finding>& findings = judgement.findings;
    for (const Finding& finding : findings) {
        const double worth = share * shareOfParts / static_cast<double>(findings.size());
        const double credit = verdict == Label::Contradiction ? 0 : creditOf(finding.outcome, weights);
        addRow(finding,
               {isAccepted(finding.outcome) ? supportOf(credit) : Support::None,
                describeFinding(finding, judgement),
                worth * credit,
                worth,
                {},
                signOfFinding(finding, verdict)},
               judgement.forms, lexicon, explanation);
    }
    const double credit = Tally(judgement).jointCredit(weights);
    const double worth = share * (findings.empty() ? 1 : 1 - shareOfParts);
    LedgerRow whole{verdict == Label::Entailment ? supportOf(credit) : Support::None,
                    conclusionOf(verdict, judgement.sought), worth * credit, worth};
    if (verdict == Label::Contradiction)
        whole.sign = opposedSign.toString();
    explanation.ledger.push_back(std::move(whole));
}

void markScopes(const Judgement& judgement, Explanation& explanation) {
    for (const Side side : bothSides) {
        const logic::Form& form = judgement.forms[side];
        for (std::vector open{logic::BoxId::Top}; !open.empty();) {
            const logic::BoxId box = open.back();
            open.pop_back();
            for (const logic::Condition& condition : form[box].conditions) {
                if (condition.as<logic::Aside>() == nullptr)
                    std::ranges::copy(condition.boxes(), std::back_inserter(open));
                const logic::Origin nodes{condition.origin.nodes};
                if (form.isNegated(box) || condition.as<logic::Not>() != nullptr)
                    addParts(explanation.negated, side, nodes);
                if (form[box].monotonicity == logic::Monotonicity::Downward)
                    addParts(explanation.downward, side, nodes);
            }
        }
    }
    for (std::vector<Part>* parts : {&explanation.negated, &explanation.downward}) {
        std::ranges::sort(*parts);
        parts->erase(std::unique(parts->begin(), parts->end()), parts->end());
    }
}

QJsonObject groundsOfVerdict(const Judgement& judgement) {
    const Label verdict = judgement.decision.verdict;
    RuleSet rules = judgement.decision.rules;
    if (verdict != Label::Neutral)
        for (const Side side : bothSides)
            rules.add(judgement.forms[side].rules);
    QJsonArray words;
    for (const Finding& finding : judgement.findings) {
        if (verdict == Label::Neutral ? isAccepted(finding.outcome) : !finding.given)
            continue;
        if (verdict == Label::Neutral)
            rules.add(finding.rule);
        const BySide<QString> pair = wordsOfFinding(finding);
        if (const QJsonArray both{pair.premise, pair.hypothesis};
            pair != BySide<QString>() && !words.contains(both))
            words.append(both);
    }
    QJsonArray keys;
    for (const Rule rule : rules.members())
        keys << keyOf(rule);
    return {{"rules", keys}, {"words", words}};
}

} // namespace subsume::cover
