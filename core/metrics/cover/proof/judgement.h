#pragma once

#include "core/corpus/label.h"
#include "core/metrics/cover/proof/finding.h"
#include "core/metrics/cover/words/lexicon.h"

namespace subsume::cover {

/// How one meaning bears on another. Its findings point into both.
struct Judgement {
    Label verdict = Label::Neutral;
    std::vector<Finding> findings = {}; ///< What was sought, and how far it was found.
    std::vector<Finding> conflict = {}; ///< The grounds of a contradiction.
    std::set<Doubt> doubts = {};
};

Judgement judge(const Meaning& given, const Meaning& sought, const Lexicon& lexicon, CoverReading reading);

} // namespace subsume::cover
