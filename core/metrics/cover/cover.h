#pragma once

#include "core/metrics/cover/cover_settings.h"
#include "core/metrics/metric.h"

#include <memory>

namespace subsume {

class VectorSource;
class WordNet;

namespace cover {
class Lexicon;
struct Tally;
} // namespace cover

/// Reads both graphs as logic, tries to prove one from the other, and scores how far it got.
/// docs/cover.md describes it. The details of a score are:
///
///     "verdict": "neutral",
///     "cover": {"rules": ["hypernyms"], "words": [["animal", "dog"], ["", "outdoors"]], "unsure": []}
///
/// These are the rules and the [premise, hypothesis] words that the verdict rests on; for a neutral
/// pair, those at which the proof failed. A word with no partner is paired with "".
class CoverMetric : public Metric {
public:
    /// `vectors` may be null. Throws an InputError if a rule is unknown.
    CoverMetric(std::shared_ptr<const WordNet> wordNet, std::shared_ptr<const VectorSource> vectors,
                CoverSettings settings);
    ~CoverMetric() override;
    Q_DISABLE_COPY_MOVE(CoverMetric)

    [[nodiscard]] QString provenance() const override;
    [[nodiscard]] Scores score(const MetricInput& input, const ScoreRequest& request) const override;
    [[nodiscard]] Explanation explain(const MetricInput& input, Direction direction) const override;

    /// What CoverP is computed from, for fitting its weights.
    [[nodiscard]] cover::Tally tally(const MetricInput& input) const;

private:
    class Comparison;

    CoverSettings m_settings;
    QString m_vectorsName;
    std::shared_ptr<const WordNet> m_wordNet;
    std::unique_ptr<const cover::Lexicon> m_lexicon;
};

} // namespace subsume
