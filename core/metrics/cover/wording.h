#pragma once

#include "core/metrics/cover/judgement.h"

#include <QStringList>

#include <functional>

/// Findings and verdicts as plain sentences.
namespace subsume::cover {

/// The word of a predicate, or a name as it was written.
QString wordOf(const Claim& claim, const Judgement& judgement);
QString orderInWords(const logic::Order& order, const logic::Form& form);
/// `name` names its claims, and by default gives their lemmas.
QString describeFinding(const Finding& finding, const Judgement& judgement,
                        const std::function<QString(const Claim&)>& name = {});
/// The WordNet path with a gloss for each step, or what else made the link.
QString describeWordLink(const logic::Lexicon& lexicon, const logic::Lemma& given,
                         const logic::Lemma& sought);
QString describeDoubt(logic::Doubt doubt);
QStringList describeLostWords(const Judgement& judgement);
QString basisName(logic::Basis basis);
/// What the premise of a neutral pair would have to say as well.
QStringList describeGaps(const Judgement& judgement);

} // namespace subsume::cover
