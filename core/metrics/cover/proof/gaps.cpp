#include "core/metrics/cover/proof/gaps.h"

#include <algorithm>

namespace subsume::cover {
namespace {

Rule ruleOfBox(const Box& box) {
    switch (box.kind) {
    case BoxKind::Not:
        return Rule::Negation;
    case BoxKind::If:
        return Rule::Conditionals;
    case BoxKind::Or:
    case BoxKind::Case:
        return Rule::Disjunction;
    case BoxKind::Possible:
        return Rule::Modality;
    case BoxKind::Attitude:
        return box.stance == Stance::Denying ? Rule::Implicatives : Rule::Attitudes;
    default:
        return Rule::Quantifiers;
    }
}

bool isLeftOut(const Term& term, const Meaning& given, const Meaning& sought) {
    return term.name.empty() && !term.amount && sought.sentence.sharesWord(term.text, given.sentence) &&
           std::ranges::count(given.terms, term.text, &Term::text) == 0;
}

bool isSaidAlike(const Relation& relation, const Meaning& given, const Meaning& sought) {
    const Term& source = sought.terms[relation.source];
    const Term& target = sought.terms[relation.target];
    const bool isDenied = sought.isNegated(relation.box);
    return sought.sentence.sharesSpan(source.spoken(), target.spoken(), given.sentence,
                                      {.isClause = relation.cue == "subject" || relation.carrier >= 0 ||
                                                   (relation.role == "arg0" && source.isEvent()),
                                       .skipsNegation = isDenied});
}

} // namespace

void excuseParserGaps(Proof& proof, const Meaning& given, const Meaning& sought) {
    // Words in a row show what is asserted only in a plain statement.
    if (proof.holds() || given.boxes.size() > 1 || given.sentence.isEmpty() || sought.sentence.isEmpty())
        return;
    std::vector<const Term*> excused;
    Proof revised{{}, proof.binding};
    for (Finding finding : proof.findings) {
        bool isExcused = isMissingTerm(finding.outcome) && isLeftOut(*finding.sought, given, sought);
        if (isExcused)
            excused.push_back(finding.sought);
        if (finding.outcome == Outcome::MissingRelation && finding.rule == Rule::Roles)
            isExcused = isSaidAlike(*finding.soughtRelation, given, sought);
        if (finding.outcome == Outcome::Dangling) {
            const Relation& relation = *finding.soughtRelation;
            const auto isThere = [&](int end) {
                return proof.binding[end] >= 0 || std::ranges::count(excused, &sought.terms[end]) > 0;
            };
            const auto isSpoken = [&](int end) {
                return sought.sentence.mentions(sought.terms[end].spoken());
            };
            if (isThere(relation.source) && isThere(relation.target)) {
                if (!isSpoken(relation.source) || !isSpoken(relation.target) ||
                    isSaidAlike(relation, given, sought))
                    continue;
                finding.outcome = Outcome::MissingRelation;
            }
        }
        if (isExcused) {
            finding.outcome = Outcome::InSentence;
            finding.rule = Rule::SentenceHints;
        }
        revised.add(finding);
    }
    // The search goes on preferring what the graphs themselves show.
    revised.cost = proof.cost;
    proof = std::move(revised);
}

void markUnasserted(std::vector<Finding>& findings, const Meaning& given, const Lexicon& lexicon) {
    for (Finding& finding : findings) {
        if (!isMissingTerm(finding.outcome) || finding.sought->side == given.side)
            continue;
        const Term& sought = *finding.sought;
        const auto found = std::ranges::find_if(given.terms, [&](const Term& term) {
            return term.isClaim() && term.name == sought.name &&
                   supports(lexicon.relate(*term.word, *sought.word));
        });
        if (found == given.terms.end() || found->box == 0)
            continue;
        const Box* box = &given.boxes[found->box];
        if (box->kind == BoxKind::Then)
            box = &given.boxes[box->parent];
        finding = {Outcome::NotAsserted, ruleOfBox(*box), &sought, &*found, nullptr, nullptr, box};
    }
}

} // namespace subsume::cover
