#pragma once

#include "core/logic/rule.h"
#include "core/metrics/cover/cover_settings.h"
#include "core/metrics/metric.h"

#include <memory>

namespace subsume {

class VectorSource;
class WordNet;

namespace logic {
class Lexicon;
}

namespace cover {
struct Tally;
} // namespace cover

enum class LogicFormat : std::uint8_t { Drs, Fol, Latex, SmtLib };

/// Reads both graphs as logic, tries to prove one from the other, and scores how far it got.
/// docs/cover.md describes it. The details of a score are:
///
///     "verdict": "neutral",
///     "cover": {"rules": ["hypernyms"], "words": [["animal", "dog"], ["", "outdoors"]], "unsure": [],
///               "basis": "counter-model", "assumptions": []}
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
    /// The forms of both sides in each of their readings or, as SMT-LIB, the problem behind the verdict.
    [[nodiscard]] QString logicOf(const MetricInput& input, LogicFormat format) const;

private:
    class Comparison;

    CoverSettings m_settings;
    logic::RuleSet m_rules;
    QString m_vectorsName;
    std::unique_ptr<const logic::Lexicon> m_lexicon;
};

} // namespace subsume
