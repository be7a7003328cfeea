#include "core/metrics/cover/cover.h"

#include "core/lexicon/vector_source.h"
#include "core/metrics/cover/cover_rules.h"
#include "core/metrics/cover/ledger.h"
#include "core/metrics/cover/meaning/reader.h"
#include "core/metrics/cover/weights.h"
#include "core/metrics/cover/word_matrix.h"
#include "core/metrics/cover/wording.h"
#include "core/metrics/graph_check.h"
#include "core/support/messages.h"

#include <QJsonArray>

namespace subsume {

/// One pair, read once and judged in either direction on demand.
class CoverMetric::Comparison {
public:
    Comparison(const CoverMetric& metric, const MetricInput& input) : m_metric(metric), m_input(input) {
        for (const Side side : bothSides)
            meanings[side] = cover::readMeaning(*input.graphs[side], input.sentences[side],
                                                input.comments[side], side, *metric.m_lexicon);
    }

    const cover::Judgement& judgementOf(Side sought) {
        if (!m_judgements[sought])
            m_judgements[sought] = cover::judge(meanings[opposite(sought)], meanings[sought],
                                                *m_metric.m_lexicon, m_metric.m_settings.reading);
        return *m_judgements[sought];
    }

    double scoreOf(Side sought) { return cover::Tally(judgementOf(sought)).score(cover::fittedWeights()); }

    QStringList unsure() {
        QStringList reasons;
        for (const cover::Doubt doubt : judgementOf(Side::Hypothesis).doubts)
            reasons << cover::describeDoubt(doubt);
        if (judgementOf(Side::Hypothesis).verdict == Label::Entailment)
            for (const QString& word : uncheckedWords())
                reasons << fill(
                    Tr::tr("The graph of the hypothesis has no node for “%1”, so that was not checked."),
                    word);
        return reasons;
    }

    QJsonObject details(const QStringList& whyUnsure) {
        const cover::Judgement& judgement = judgementOf(Side::Hypothesis);
        QJsonObject grounds = cover::groundsOfVerdict(judgement);
        grounds["unsure"] = QJsonArray::fromStringList(whyUnsure);
        return {{"verdict", toQString(labelKey(judgement.verdict))}, {"cover", grounds}};
    }

    BySide<cover::Meaning> meanings;

private:
    /// A parser that drops a word of the hypothesis makes it easier to prove.
    [[nodiscard]] QStringList uncheckedWords() const {
        const std::string_view sentence = m_input.sentences.hypothesis;
        QStringList words;
        for (const Span& span : GraphCheck::of(*m_input.graphs.hypothesis, sentence, m_metric.m_wordNet.get(),
                                               m_input.comments.hypothesis)
                                    .wordsWithoutNode)
            if (const std::string word = lowerCase(span.in(sentence));
                !meanings.premise.sentence.mentions(word))
                words << toQString(word);
        return words;
    }

    const CoverMetric& m_metric;
    const MetricInput& m_input;
    BySide<std::optional<cover::Judgement>> m_judgements;
};

CoverMetric::CoverMetric(std::shared_ptr<const WordNet> wordNet, std::shared_ptr<const VectorSource> vectors,
                         CoverSettings settings)
    : m_settings(std::move(settings)), m_wordNet(wordNet) {
    const cover::RuleSet rules = cover::rulesWithout(m_settings.disabledRules);
    if (vectors && rules.has(cover::Rule::Vectors))
        m_vectorsName = vectors->description();
    m_lexicon =
        std::make_unique<cover::Lexicon>(std::move(wordNet), std::move(vectors), m_settings.wordLinks, rules);
}

CoverMetric::~CoverMetric() = default;

QString CoverMetric::provenance() const {
    QStringList parts{m_settings.reading == CoverReading::Strict ? Tr::tr("strict reading")
                                                                 : Tr::tr("same-scene reading"),
                      Tr::tr("WordNet"), Tr::tr("weights fitted on SICK train")};
    if (!m_vectorsName.isEmpty())
        parts << m_vectorsName;
    QStringList disabled;
    for (const std::string& key : m_settings.disabledRules)
        disabled << toQString(key);
    if (!disabled.isEmpty())
        parts << fill(Tr::tr("rules off: %1"), disabled.join(", "));
    if (!m_settings.wordLinks.empty())
        parts << fill(Tr::tr("your own word links: %1"), m_settings.wordLinks.size());
    return parts.join("; ");
}

Scores CoverMetric::score(const MetricInput& input, const ScoreRequest& request) const {
    Comparison comparison(*this, input);
    Scores scores;
    for (const Direction direction : {Direction::P, Direction::R})
        if (request.directions[direction] || request.directions[Direction::S]) {
            const Side sought = judgedSide(direction);
            scores.values[direction] = comparison.scoreOf(sought);
            if (comparison.judgementOf(sought).doubts.contains(cover::Doubt::TooLarge))
                scores.status = ScoreStatus::NotProven;
        }
    const double sum = scores.values[Direction::P] + scores.values[Direction::R];
    scores.values[Direction::S] =
        sum > 0 ? 2 * scores.values[Direction::P] * scores.values[Direction::R] / sum : 0;
    if (request.directions[Direction::P])
        scores.verdict = comparison.judgementOf(Side::Hypothesis).verdict;
    if (request.details)
        scores.details = comparison.details(comparison.unsure());
    return scores;
}

Explanation CoverMetric::explain(const MetricInput& input, Direction direction) const {
    Comparison comparison(*this, input);
    Explanation explanation;
    const cover::LedgerWriter writer{comparison.meanings, *m_lexicon, explanation};
    for (const Side sought : {Side::Hypothesis, Side::Premise}) {
        if (direction != Direction::S && sought != judgedSide(direction))
            continue;
        // A harmonic mean is each score weighted by the other's share of their sum.
        double share = 1;
        if (direction == Direction::S) {
            const double sum = comparison.scoreOf(Side::Premise) + comparison.scoreOf(Side::Hypothesis);
            share = sum > 0 ? comparison.scoreOf(opposite(sought)) / sum : 0.5;
        }
        writer.write(comparison.judgementOf(sought), sought, share);
        explanation.score += share * comparison.scoreOf(sought);
    }
    writer.markScopes();
    explanation.matrix = cover::wordMatrix(comparison.meanings, *m_lexicon);
    explanation.verdict = comparison.judgementOf(Side::Hypothesis).verdict;
    explanation.unsure = comparison.unsure();
    explanation.details = comparison.details(explanation.unsure);
    return explanation;
}

cover::Tally CoverMetric::tally(const MetricInput& input) const {
    return cover::Tally(Comparison(*this, input).judgementOf(Side::Hypothesis));
}

} // namespace subsume
