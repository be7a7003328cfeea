#include "core/metrics/cover/judgement.h"

#include "core/metrics/cover/coreference.h"

#include <algorithm>
#include <set>

namespace subsume::cover {

Judgement::Judgement(const BySide<const logic::Meaning*>& meanings, Side soughtSide,
                     const logic::Lexicon& lexicon, RuleSet rules, bool wantsCounterModel,
                     const BySide<const Corrections*>& choices)
    : sought(soughtSide) {
    const auto read = [&](bool countsSets) {
        for (const Side side : bothSides)
            forms[side] = meanings[side]->form({countsSets, side != sought, choices[side]});
    };
    read(false);
    // What is given is read a little otherwise than what is sought, and a text must still entail itself.
    if (forms[sought].counts() &&
        meanings[sought]->form({false, true, choices[sought]}).boxes == forms[opposite(sought)].boxes)
        forms[sought] = meanings[sought]->form({false, true, choices[sought]});
    if ((forms.premise.counts() || forms.hypothesis.counts()) &&
        forms.premise.boxes != forms.hypothesis.boxes)
        read(true);
    Alignment alignment = align(forms, sought, lexicon);
    links = coreferences(forms[opposite(sought)], forms[sought], alignment, lexicon);
    decision =
        logic::decide(forms[opposite(sought)], forms[sought], links, lexicon, rules, wantsCounterModel);
    findings = std::move(alignment.findings);
    reconcile();
}

/// The prover has the last word on whether the parts add up.
void Judgement::reconcile() {
    const auto isOutweighed = [&](const Finding& it) {
        return decision.basis == logic::Basis::Proved ? !isFullSupport(it.outcome) : !isAccepted(it.outcome);
    };
    if (decision.verdict == Label::Entailment) {
        std::erase_if(findings,
                      [&](const Finding& it) { return isOutweighed(it) && it.sought.side != sought; });
        for (Finding& finding : findings)
            if (isOutweighed(finding)) {
                // What the premise says only of "every" or "if" keeps its link.
                const bool isApplied =
                    finding.outcome == Outcome::NotAsserted && finding.rule != Rule::Negation;
                finding = {Outcome::Inferred, Rule::None, finding.sought,
                           isApplied ? finding.given : Claim()};
            }
    } else if (decision.verdict == Label::Contradiction) {
        std::ranges::stable_partition(findings, [](const Finding& it) {
            return it.outcome >= Outcome::NotAsserted || it.outcome == Outcome::Alternative;
        });
    } else if (std::ranges::all_of(findings, isAccepted, &Finding::outcome)) {
        findings.push_back({Outcome::NotInferred, Rule::Monotonicity});
    }
}

std::vector<logic::Doubt> Judgement::doubts() const {
    using logic::Doubt;
    std::set<Doubt> all(forms.premise.doubts.begin(), forms.premise.doubts.end());
    all.insert(forms.hypothesis.doubts.begin(), forms.hypothesis.doubts.end());
    if (decision.doubt)
        all.insert(*decision.doubt);
    if (decision.verdict != Label::Neutral)
        all.erase(Doubt::Opaque);
    for (const Finding& finding :
         decision.verdict == Label::Neutral ? std::span(findings) : std::span<const Finding>()) {
        const auto* word = finding.sought.as<logic::Predicate>();
        if (finding.outcome == Outcome::Similar)
            all.insert(Doubt::OnlySimilar);
        if (isMissingTerm(finding.outcome) && word->lexeme.wordClass <= logic::WordClass::Adjective &&
            word->lexeme.lemma->senses.empty() &&
            word->lexeme.text().find_first_of(" -") == std::string::npos)
            all.insert(Doubt::UnknownWord);
    }
    return {all.begin(), all.end()};
}

} // namespace subsume::cover
