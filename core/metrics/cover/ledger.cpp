#include "core/metrics/cover/ledger.h"

#include "core/metrics/cover/cover_rules.h"
#include "core/metrics/cover/weights.h"
#include "core/metrics/cover/wording.h"
#include "core/support/messages.h"

#include <QJsonArray>

#include <algorithm>

namespace subsume::cover {
namespace {

bool isAboutWords(const Finding& finding) {
    return finding.sought != nullptr && finding.box == nullptr && finding.rule != Rule::Numbers &&
           finding.outcome != Outcome::Value;
}

/// The words of a link between two different words, or of a word that found no partner.
BySide<QString> wordsOfFinding(const Finding& finding) {
    BySide<QString> words;
    if (!isAboutWords(finding) || (finding.given != nullptr && (finding.given->text == finding.sought->text ||
                                                                finding.given->side == finding.sought->side ||
                                                                !finding.sought->name.empty())))
        return words;
    if (finding.given != nullptr || isMissingTerm(finding.outcome))
        for (const Term* term : {finding.sought, finding.given})
            if (term != nullptr)
                words[term->side] = toQString(term->text);
    return words;
}

/// The rules by which the two ends of a finding were read.
RuleSet readingRulesOf(const Finding& finding) {
    RuleSet rules;
    for (const Term* term : {finding.sought, finding.given})
        if (term != nullptr)
            rules.add(term->origin.rules);
    for (const Relation* relation : {finding.soughtRelation, finding.givenRelation})
        if (relation != nullptr)
            rules.add(relation->origin.rules);
    return rules;
}

Rule ruleBehind(const Finding& finding) {
    const RuleSet rules = readingRulesOf(finding);
    for (std::size_t index = 0; index < ruleCount && finding.rule == Rule::None; ++index)
        if (rules.has(static_cast<Rule>(index)) && isAccepted(finding.outcome))
            return static_cast<Rule>(index);
    return finding.rule;
}

/// Read from premise to hypothesis: ⊑ where the premise is the more specific.
QString signOfFinding(const Finding& finding) {
    const bool isTurned = finding.sought != nullptr && finding.sought->side == Side::Premise;
    if (isClash(finding.outcome) || (finding.outcome == Outcome::Denied && finding.box == nullptr) ||
        (finding.outcome == Outcome::NotAsserted && finding.rule == Rule::Negation))
        return QStringLiteral("¬");
    if (finding.outcome == Outcome::Specific || finding.outcome == Outcome::General)
        return (finding.outcome == Outcome::Specific) != isTurned ? QStringLiteral("⊑") : QStringLiteral("⊒");
    if (isFullSupport(finding.outcome))
        return QStringLiteral("≡");
    return finding.outcome <= Outcome::Sibling ? QStringLiteral("≈") : QStringLiteral("✗");
}

void addParts(std::vector<Part>& parts, Side side, const Origin& origin) {
    for (const int node : origin.nodes)
        parts.push_back({side, PartKind::Node, node});
    for (const int edge : origin.edges)
        parts.push_back({side, PartKind::Edge, edge});
}

template <typename Claim>
std::optional<Link> linkBetween(const Claim* one, const Claim* other, PartKind kind) {
    if (one == nullptr || other == nullptr || one->side == other->side)
        return std::nullopt;
    BySide<Part> ends;
    for (const Claim* claim : {one, other}) {
        const std::vector<int>& indexes = kind == PartKind::Node ? claim->origin.nodes : claim->origin.edges;
        if (indexes.empty())
            return std::nullopt;
        ends[claim->side] = {claim->side, kind, indexes.front()};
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

} // namespace

void LedgerWriter::addRow(const Finding& finding, LedgerRow row) const {
    row.rule = ruleKey(ruleBehind(finding));
    if (row.sign.isEmpty())
        row.sign = signOfFinding(finding);
    for (const Term* term : {finding.sought, finding.given})
        if (term != nullptr)
            addParts(row.parts, term->side, term->origin);
    for (const Relation* relation : {finding.soughtRelation, finding.givenRelation})
        if (relation != nullptr)
            addParts(row.parts, relation->side, relation->origin);
    if (const BySide<QString> words = wordsOfFinding(finding);
        !words.premise.isEmpty() && !words.hypothesis.isEmpty()) {
        row.words = words;
        row.detail = describeWordLink(lexicon, *finding.given->word, *finding.sought->word);
    }
    for (std::optional<Link> link :
         {linkBetween(finding.sought, finding.given, PartKind::Node),
          linkBetween(finding.soughtRelation, finding.givenRelation, PartKind::Edge)}) {
        if (!link)
            continue;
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

void LedgerWriter::write(const Judgement& judgement, Side sought, double share) const {
    const Weights& weights = fittedWeights();
    const auto supportOf = [](double credit) {
        return credit == 1 ? Support::Full : credit > 0 ? Support::Partial : Support::None;
    };
    const bool isContradicted = judgement.verdict == Label::Contradiction;
    const std::vector<Finding>& findings = isContradicted ? judgement.conflict : judgement.findings;
    for (const Finding& finding : findings) {
        const double worth = share * shareOfParts / static_cast<double>(findings.size());
        const double credit = isContradicted ? 0 : creditOf(finding.outcome, weights);
        LedgerRow row{supportOf(credit), describeFinding(finding, meanings), worth * credit, worth};
        if (!isAccepted(finding.outcome))
            row.support = Support::None;
        if (isContradicted && &finding == &findings.front() && finding.outcome == Outcome::Denied) {
            row.text = describeDenial(finding, meanings);
            row.sign = QStringLiteral("¬");
        }
        // What is denied is linked with ¬ to what asserts it.
        if (isContradicted && finding.box == nullptr && finding.outcome == Outcome::Same &&
            finding.sought->isFrame) {
            row.sign = QStringLiteral("¬");
            row.text = fill(Tr::tr("both speak of the same %1"), finding.sought->label);
        }
        addRow(finding, std::move(row));
    }
    const double credit = Tally(judgement).jointCredit(weights);
    const double worth = share * (findings.empty() ? 1 : 1 - shareOfParts);
    LedgerRow whole{judgement.verdict == Label::Entailment ? supportOf(credit) : Support::None,
                    conclusionOf(judgement.verdict, sought), worth * credit, worth};
    if (isContradicted)
        whole.sign = QStringLiteral("¬");
    explanation.ledger.push_back(std::move(whole));
}

void LedgerWriter::markScopes() const {
    for (const Side side : bothSides)
        for (const Term& term : meanings[side].terms) {
            if (term.isRemoved)
                continue;
            const Origin nodes{term.origin.nodes};
            if (meanings[side].isNegated(term.box))
                addParts(explanation.negated, side, nodes);
            if (meanings[side].isDownward(term.box))
                addParts(explanation.downward, side, nodes);
        }
    for (std::vector<Part>* parts : {&explanation.negated, &explanation.downward}) {
        std::ranges::sort(*parts);
        parts->erase(std::unique(parts->begin(), parts->end()), parts->end());
    }
}

QJsonObject groundsOfVerdict(const Judgement& judgement) {
    RuleSet rules;
    QJsonArray words;
    for (const Finding& finding :
         judgement.verdict == Label::Contradiction ? judgement.conflict : judgement.findings) {
        if (judgement.verdict == Label::Neutral && isAccepted(finding.outcome))
            continue;
        rules.add(ruleBehind(finding));
        const BySide<QString> pair = wordsOfFinding(finding);
        if (const QJsonArray both{pair.premise, pair.hypothesis};
            pair != BySide<QString>() && !words.contains(both))
            words.append(both);
    }
    QJsonArray keys;
    for (std::size_t index = 0; index < ruleCount; ++index)
        if (rules.has(static_cast<Rule>(index)))
            keys << ruleKey(static_cast<Rule>(index));
    return {{"rules", keys}, {"words", words}};
}

} // namespace subsume::cover
