#pragma once

#include "core/logic/rule.h"
#include "core/metrics/cover/cover_settings.h"
#include "core/metrics/metric.h"

#include <map>
#include <memory>
#include <mutex>

namespace subsume {

class VectorSource;
class WordNet;

namespace logic {
class English;
class Lexicon;
} // namespace logic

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

    /// With the rules in force but for the assumptions that a pair refuses.
    [[nodiscard]] const logic::Lexicon& lexiconWithout(const std::set<std::string>& refused) const;

    CoverSettings m_settings;
    std::shared_ptr<const WordNet> m_wordNet;
    std::shared_ptr<const VectorSource> m_vectors;
    std::shared_ptr<const logic::English> m_english;
    logic::RuleSet m_rules;
    std::unique_ptr<const logic::Lexicon> m_lexicon;
    mutable std::mutex m_mutex;
    mutable std::map<std::vector<logic::Rule>, std::unique_ptr<const logic::Lexicon>> m_stricterLexicons;
};

} // namespace subsume
