#include "core/metrics/cover/weights.h"

namespace subsume::cover {
namespace {

std::optional<Shortfall> shortfallOf(Outcome outcome) {
    switch (outcome) {
    case Outcome::LooseRole:
        return Shortfall::LooseRole;
    case Outcome::LooseWord:
        return Shortfall::LooseWord;
    case Outcome::OtherTense:
    case Outcome::OtherStandard:
    case Outcome::RareSense:
    case Outcome::Similar:
    case Outcome::General:
        return Shortfall::MoreGeneral;
    case Outcome::Sibling:
    case Outcome::Alternative:
        return Shortfall::RelatedWord;
    case Outcome::MissingDetail:
        return Shortfall::MissingDetail;
    case Outcome::MissingModifier:
        return Shortfall::MissingModifier;
    case Outcome::MissingThing:
        return Shortfall::MissingThing;
    case Outcome::MissingEvent:
        return Shortfall::MissingEvent;
    case Outcome::MissingRelation:
    case Outcome::WrongRole:
    case Outcome::NotInferred:
        return Shortfall::MissingRelation;
    case Outcome::OtherValue:
        return Shortfall::OtherValue;
    default:
        return std::nullopt;
    }
}

} // namespace

const Weights& fittedWeights() {
    static constexpr Weights weights{0.96, 0.98, 0.72, 0.26, 0.44, 0.37, 0.25, 0.67, 0.52, 0.89};
    return weights;
}

double creditOf(Outcome outcome, const Weights& weights) {
    if (const std::optional<Shortfall> shortfall = shortfallOf(outcome))
        return weights[static_cast<std::size_t>(*shortfall)];
    return isFullSupport(outcome) ? 1 : 0;
}

Tally::Tally(const Judgement& judgement)
    : isContradicted(judgement.decision.verdict == Label::Contradiction) {
    for (const Finding& finding : judgement.findings) {
        if (const std::optional<Shortfall> shortfall = shortfallOf(finding.outcome))
            ++shortfalls[static_cast<std::size_t>(*shortfall)];
        else
            ++(isFullSupport(finding.outcome) ? supported : failed);
    }
}

double Tally::meanCredit(const Weights& weights) const {
    double credit = supported;
    int findings = supported + failed;
    for (std::size_t kind = 0; kind < weights.size(); ++kind) {
        credit += shortfalls[kind] * weights[kind];
        findings += shortfalls[kind];
    }
    if (isContradicted)
        return 0;
    return findings == 0 ? 1 : credit / findings;
}

double Tally::jointCredit(const Weights& weights) const {
    double credit = failed > 0 || isContradicted ? 0 : 1;
    for (std::size_t kind = 0; kind < weights.size(); ++kind)
        for (int count = 0; count < shortfalls[kind]; ++count)
            credit *= weights[kind];
    return credit;
}

double Tally::score(const Weights& weights) const {
    return shareOfParts * meanCredit(weights) + (1 - shareOfParts) * jointCredit(weights);
}

} // namespace subsume::cover
