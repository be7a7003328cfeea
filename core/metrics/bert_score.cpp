#include "core/metrics/bert_score.h"

#include "core/support/messages.h"

#include <Eigen/Core>

#include <algorithm>

namespace subsume {
namespace {

/// These only choose how a match is drawn; the score takes every cosine as it is.
constexpr float sameFromCosine = 0.995F;
constexpr float unsupportedBelowCosine = 0.5F;

/// The best partner of one token, as indexes among the sentences' tokens.
struct PieceMatch {
    int token;
    int partner;
    float cosine;
};

class PieceCosines {
public:
    PieceCosines(const EncodedSentence& premise, const EncodedSentence& hypothesis)
        : m_sentences{&premise, &hypothesis}, m_cosines(hypothesis.tokens.size(), premise.tokens.size()) {
        if (m_cosines.size() > 0)
            m_cosines = columnsOf(hypothesis).transpose() * columnsOf(premise);
    }

    [[nodiscard]] const std::vector<Token>& tokens(Side side) const { return m_sentences[side]->tokens; }
    [[nodiscard]] bool truncated() const {
        return m_sentences.premise->truncated || m_sentences.hypothesis->truncated;
    }
    [[nodiscard]] float at(int hypothesisToken, int premiseToken) const {
        return m_cosines(hypothesisToken, premiseToken);
    }

    /// Start and end tokens seek no partner but may be one. With an empty sentence nothing matches.
    [[nodiscard]] std::vector<PieceMatch> matches(Side side) const {
        std::vector<PieceMatch> best;
        if (std::ranges::all_of(tokens(opposite(side)), &Token::isFrame))
            return best;
        for (int token = 0; token < std::ssize(tokens(side)); ++token)
            if (!tokens(side)[token].isFrame) {
                int partner = 0;
                const float cosine = side == Side::Hypothesis ? m_cosines.row(token).maxCoeff(&partner)
                                                              : m_cosines.col(token).maxCoeff(&partner);
                best.push_back({token, partner, std::min(cosine, 1.0F)});
            }
        return best;
    }

    [[nodiscard]] float meanCosine(Side side) const {
        const std::vector<PieceMatch> best = matches(side);
        double sum = 0;
        for (const PieceMatch& match : best)
            sum += match.cosine;
        return best.empty() ? 0 : static_cast<float>(sum / static_cast<double>(best.size()));
    }

private:
    static Eigen::Map<const Eigen::MatrixXf> columnsOf(const EncodedSentence& sentence) {
        const auto count = std::ssize(sentence.tokens);
        return {sentence.vectors.data(), std::ssize(sentence.vectors) / count, count};
    }

    BySide<const EncodedSentence*> m_sentences;
    Eigen::MatrixXf m_cosines;
};

/// Each side's weight in the score. The harmonic mean is the mean of P and R, each weighted by the other.
BySide<double> sideWeights(const BySide<double>& means, Direction direction) {
    if (direction != Direction::S)
        return direction == Direction::P ? BySide<double>{0, 1} : BySide<double>{1, 0};
    const double sum = means.premise + means.hypothesis;
    return sum == 0 ? BySide<double>{0.5, 0.5} : BySide<double>{means.hypothesis / sum, means.premise / sum};
}

double weightedScore(const BySide<double>& means, Direction direction) {
    const BySide<double> weights = sideWeights(means, direction);
    return weights.premise * means.premise + weights.hypothesis * means.hypothesis;
}

/// Builds the words, matrix, links and ledger of one pair.
class PieceExplainer {
public:
    PieceExplainer(const MetricInput& input, const PieceCosines& cosines)
        : m_input(input), m_cosines(cosines) {
        PartMatrix matrix{Tr::tr("Cosine of the two word pieces, each in its own sentence")};
        for (const Side side : bothSides)
            for (const Token& token : cosines.tokens(side)) {
                m_wordOfToken[side].push_back(token.isFrame ? -1
                                                            : static_cast<int>(matrix.parts[side].size()));
                if (token.isFrame)
                    continue;
                matrix.parts[side].push_back({side, PartKind::Word, m_wordOfToken[side].back()});
                m_explanation.words[side].push_back(spanInSentence(side, token));
            }
        for (int row = 0; row < std::ssize(m_wordOfToken.hypothesis); ++row)
            for (int column = 0; column < std::ssize(m_wordOfToken.premise); ++column)
                if (m_wordOfToken.hypothesis[row] >= 0 && m_wordOfToken.premise[column] >= 0)
                    matrix.values.push_back(cosines.at(row, column));
        m_explanation.matrix = std::move(matrix);
    }

    void addMatch(Side side, const PieceMatch& match, double worth) {
        const Part own{side, PartKind::Word, m_wordOfToken[side][match.token]};
        const Part partner{opposite(side), PartKind::Word, m_wordOfToken[opposite(side)][match.partner]};
        const QString frameName =
            match.partner == 0 ? Tr::tr("(start of sentence)") : Tr::tr("(end of sentence)");
        const QString shownCosine = QString::number(match.cosine, 'f', 2);
        LedgerRow row{match.cosine >= sameFromCosine ? Support::Full : Support::Partial,
                      fill(Tr::tr("%1 → %2, cosine %3"), textOf(own),
                           partner.index < 0 ? frameName : textOf(partner), shownCosine),
                      worth * match.cosine,
                      worth,
                      {own}};
        if (match.cosine < unsupportedBelowCosine)
            row.support = Support::None;
        if (partner.index >= 0) {
            if (row.support != Support::None)
                row.parts.push_back(partner);
            const Link link{side == Side::Hypothesis ? own : partner,
                            side == Side::Hypothesis ? partner : own, row.support == Support::Full,
                            shownCosine};
            if (std::ranges::none_of(m_explanation.links, [&](const Link& other) {
                    return other.hypothesis == link.hypothesis && other.premise == link.premise;
                }))
                m_explanation.links.push_back(link);
        }
        m_explanation.ledger.push_back(std::move(row));
    }

    Explanation take() { return std::move(m_explanation); }

private:
    /// Tokens count from the trimmed sentence, and some take the space before them along.
    [[nodiscard]] Span spanInSentence(Side side, const Token& token) const {
        const std::string_view piece = token.source.in(trimmed(m_input.sentences[side]));
        const std::string_view shown = trimmed(piece).empty() ? piece : trimmed(piece);
        return Span::of(shown, m_input.sentences[side]);
    }

    [[nodiscard]] QString textOf(const Part& word) const {
        return toQString(m_explanation.words[word.side][word.index].in(m_input.sentences[word.side]));
    }

    const MetricInput& m_input;
    const PieceCosines& m_cosines;
    BySide<std::vector<int>> m_wordOfToken;
    Explanation m_explanation;
};

} // namespace

BertScoreMetric::BertScoreMetric(std::shared_ptr<const Encoder> encoder)
    : m_encoder(std::move(encoder)), m_cache(m_encoder->model().files(), "BertSco 1") {}

QString BertScoreMetric::provenance() const {
    const ModelFiles& model = m_encoder->model().files();
    return fill(Tr::tr("%1, layer %2"), model.description(), model.layers);
}

std::vector<Scores> BertScoreMetric::scoreBatch(std::span<const MetricInput> inputs,
                                                const ScoreRequest& /*request*/, const Work& work) const {
    std::vector<std::string> texts;
    for (const MetricInput& input : inputs)
        texts.push_back(ResultCache::pairText(input.sentences.premise, input.sentences.hypothesis));
    // A result is R, P, and 1 if a sentence was cut.
    const auto compute = [&](std::span<const std::size_t> places) {
        std::vector<std::string_view> sentences;
        for (const std::size_t place : places)
            for (const Side side : bothSides)
                sentences.push_back(trimmed(inputs[place].sentences[side]));
        const auto encoded = m_encoder->encode(sentences, work);
        std::vector<ResultCache::Result> results(places.size());
        parallelFor(places.size(), work.quiet(), [&](std::size_t index) {
            const PieceCosines cosines(*encoded[2 * index], *encoded[2 * index + 1]);
            results[index] = {cosines.meanCosine(Side::Premise), cosines.meanCosine(Side::Hypothesis),
                              cosines.truncated() ? 1.0F : 0.0F};
        });
        return results;
    };
    std::vector<Scores> all;
    for (const ResultCache::Result& result : m_cache.resultsFor(texts, compute)) {
        Scores& scores = all.emplace_back();
        for (const Direction direction : allDirections)
            scores.values[direction] = weightedScore({result.at(0), result.at(1)}, direction);
        scores.status = result.at(2) == 0 ? ScoreStatus::Exact : ScoreStatus::Truncated;
    }
    return all;
}

Explanation BertScoreMetric::explain(const MetricInput& input, Direction direction) const {
    const auto encoded = m_encoder->encode(
        std::array{trimmed(input.sentences.premise), trimmed(input.sentences.hypothesis)}, {0, input.stop});
    const PieceCosines cosines(*encoded[0], *encoded[1]);
    const BySide<double> means{cosines.meanCosine(Side::Premise), cosines.meanCosine(Side::Hypothesis)};
    const BySide<double> weights = sideWeights(means, direction);

    PieceExplainer explainer(input, cosines);
    for (const Side side : {Side::Hypothesis, Side::Premise})
        if (direction == Direction::S || side == judgedSide(direction)) {
            const std::vector<PieceMatch> matches = cosines.matches(side);
            for (const PieceMatch& match : matches)
                explainer.addMatch(side, match, weights[side] / static_cast<double>(matches.size()));
        }
    Explanation explanation = explainer.take();
    explanation.score = weightedScore(means, direction);
    if (cosines.truncated())
        explanation.notes << fill(
            Tr::tr("A sentence is too long for the model: only its first %1 tokens were read."),
            m_encoder->model().files().mostTokens);
    return explanation;
}

} // namespace subsume
