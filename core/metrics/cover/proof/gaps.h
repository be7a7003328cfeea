#pragma once

#include "core/metrics/cover/proof/finding.h"
#include "core/metrics/cover/words/lexicon.h"

/// A second look at what an alignment did not find.
namespace subsume::cover {

/// Parsers write the same words in different ways. Accepts what the given graph lacks where its
/// sentence has the very words that the sought part was read from.
void excuseParserGaps(Proof& proof, const Meaning& given, const Meaning& sought);

/// Says of each missing word that the given graph has, but does not assert, where it stands.
void markUnasserted(std::vector<Finding>& findings, const Meaning& given, const Lexicon& lexicon);

} // namespace subsume::cover
