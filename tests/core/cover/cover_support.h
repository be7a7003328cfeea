#pragma once

#include "core/metrics/scorer.h"
#include "tests/support/helpers.h"

namespace subsume::testing {

inline Pair pairOf(std::string_view premiseGraph, std::string_view hypothesisGraph,
                   std::string_view premise = {}, std::string_view hypothesis = {}) {
    return {{{premise, premiseGraph}, {hypothesis, hypothesisGraph}}};
}

inline MetricId coverMetric(const char* name = "CoverP") {
    return required(findMetric(name));
}

inline Explanation explainCover(const Pair& pair, const CoverSettings& settings = {}) {
    return Scorer({.cover = settings}).explain(pair, coverMetric()).explanation;
}

inline QString verdictOf(const Explanation& explanation) {
    return toQString(labelKey(required(explanation.verdict)));
}

inline QString ledgerText(const Explanation& explanation) {
    QStringList rows;
    for (const LedgerRow& row : explanation.ledger)
        rows << row.shownSign() + u' ' + row.text;
    return rows.join(u'\n');
}

inline Corpus coverFixture(const QString& name) {
    return corpusAt(sourcePath("tests/fixtures/cover/" + name));
}

} // namespace subsume::testing
