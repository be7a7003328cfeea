#pragma once

#include "core/metrics/cover/proof/judgement.h"

#include <QString>

/// Findings as plain sentences.
namespace subsume::cover {

QString describeFinding(const Finding& finding, const BySide<Meaning>& meanings);
/// For the finding that heads a contradiction: one side denies what the other asserts.
QString describeDenial(const Finding& finding, const BySide<Meaning>& meanings);
/// The WordNet path with a gloss for each step, or what else made the link.
QString describeWordLink(const Lexicon& lexicon, const Word& given, const Word& sought);
QString describeDoubt(Doubt doubt);

} // namespace subsume::cover
