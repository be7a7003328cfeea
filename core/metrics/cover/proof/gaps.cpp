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

/// Returns whether the word is there at all.
bool findUnasserted(Finding& finding, const Meaning& given, const Lexicon& lexicon) {
    const Term& sought = *finding.sought;
    const auto found = std::ranges::find_if(given.terms, [&](const Term& term) {
        return term.isClaim() && term.name == sought.name &&
               supports(lexicon.relate(*term.word, *sought.word));
    });
    if (found == given.terms.end())
        return false;
    if (const Box* box = &given.boxes[found->box]; found->box > 0) {
        if (box->kind == BoxKind::Then)
            box = &given.boxes[box->parent];
        finding = {.outcome = Outcome::NotAsserted,
                   .rule = ruleOfBox(*box),
                   .sought = &sought,
                   .given = &*found,
                   .box = box};
    }
    return true;
}

} // namespace

void accountForGaps(std::vector<Finding>& findings, const Meaning& given, const Meaning& sought,
                    const Lexicon& lexicon) {
    for (Finding& finding : findings)
        if (isMissingTerm(finding.outcome) && finding.sought->side == sought.side)
            findUnasserted(finding, given, lexicon);
}

} // namespace subsume::cover
