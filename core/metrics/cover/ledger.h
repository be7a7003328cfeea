#pragma once

#include "core/metrics/cover/proof/judgement.h"
#include "core/metrics/explanation.h"

namespace subsume::cover {

/// Turns judgements into the rows and links of an explanation.
struct LedgerWriter {
    const BySide<Meaning>& meanings;
    const Lexicon& lexicon;
    Explanation& explanation;

    /// The rows are together worth `share`.
    void write(const Judgement& judgement, Side sought, double share) const;
    void markScopes() const;

private:
    void addRow(const Finding& finding, LedgerRow row) const;
};

/// The "rules" and "words" that a verdict rests on.
QJsonObject groundsOfVerdict(const Judgement& judgement);

} // namespace subsume::cover
