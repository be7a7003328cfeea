#include "core/metrics/cover/cover_rules.h"
#include "core/metrics/cover/reasons.h"
#include "core/support/messages.h"

namespace subsume::cover {

using namespace logic;

std::vector<Assumption> assumptionsOf(const Judgement& judgement, const Quoter& quoter) {
    std::vector<Assumption> all;
    for (const Rule rule : judgement.decision.rules.assumptions().members()) {
        QStringList things;
        for (const Coreference& link : judgement.links)
            if (const Claim claim = quoter.claimAbout(Side::Hypothesis, link.inHypothesis);
                link.rule == rule && !link.isClash && claim &&
                !judgement.forms.hypothesis[link.inHypothesis].isEventuality)
                things << quoted(quoter.word(claim));
        things.removeDuplicates();
        QStringList pronouns;
        for (const Side side : rule == Rule::Pronouns ? std::span(bothSides) : std::span<const Side>())
            for (const PronounAmbiguity& pronoun : judgement.forms[side].pronouns)
                for (const auto& [word, origin] : pronoun.candidates)
                    if (word == pronoun.antecedent && quoter.isQuotable(side))
                        pronouns << fill(Tr::tr("%1 stands for %2"),
                                         quoted(quoter.stretch(side, {{}, {}, {pronoun.word}})),
                                         quoted(quoter.stretch(side, origin)));
        all.push_back({keyOf(rule), !things.isEmpty()
                                        ? fill(Tr::tr("Both are about the same %1."), listed(things))
                                    : !pronouns.isEmpty() ? asSentence(listed(pronouns))
                                                          : coverRules()[indexOf(rule)].description()});
    }
    return all;
}

} // namespace subsume::cover
