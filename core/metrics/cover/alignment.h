#pragma once

#include "core/logic/words/lexicon.h"
#include "core/metrics/cover/finding.h"

namespace subsume::cover {

/// The partner in one form of each part of the other. It gives the score, the links and the ledger, and
/// suggests which referents are one thing. It decides no verdict.
struct Alignment {
    std::vector<Finding> findings;
    std::vector<std::optional<logic::Referent>> partners; ///< By referent of the form that is sought.
};

Alignment align(const BySide<logic::Form>& forms, Side sought, const logic::Lexicon& lexicon);

} // namespace subsume::cover
