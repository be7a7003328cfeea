#pragma once

#include "core/amr/graph.h"
#include "core/corpus/score_column.h"
#include "core/metrics/explanation.h"
#include "core/support/work.h"

#include <array>
#include <span>

namespace subsume {

enum class Direction : std::uint8_t {
    P, ///< How much of the hypothesis is in the premise.
    R, ///< How much of the premise is in the hypothesis.
    S, ///< Symmetric.
};

inline constexpr std::array allDirections{Direction::P, Direction::R, Direction::S};

template <typename Value>
struct ByDirection {
    std::array<Value, 3> values{};

    Value& operator[](Direction direction) { return values[static_cast<std::size_t>(direction)]; }
    const Value& operator[](Direction direction) const { return values[static_cast<std::size_t>(direction)]; }
};

/// The side whose parts must find support: the hypothesis for P and S, the premise for R.
constexpr Side judgedSide(Direction direction) {
    return direction == Direction::R ? Side::Premise : Side::Hypothesis;
}

/// What a metric is given. A graph metric always gets two graphs with at least one node each, and
/// a text metric two sentences that are not blank.
struct MetricInput {
    BySide<std::string_view> sentences = {};
    BySide<const amr::Graph*> graphs = {};
    std::stop_token stop = {};
    BySide<std::string_view> comments = {}; ///< Of the graphs, which may hold their anchors.
};

struct ScoreRequest {
    ByDirection<bool> directions = {};
    bool details = false;
};

struct Scores {
    ByDirection<double> values = {}; ///< At least the directions asked for.
    ScoreStatus status = ScoreStatus::Exact;
    QJsonObject details = {};          ///< Further keys for JSON output, when asked for.
    std::optional<Label> verdict = {}; ///< It goes with the direction P.
};

/// A way of comparing two statements, in all three directions. It is called from several threads.
class Metric {
public:
    Metric() = default;
    virtual ~Metric() = default;
    Q_DISABLE_COPY_MOVE(Metric)

    /// The settings and resources that the scores depend on, in words.
    [[nodiscard]] virtual QString provenance() const { return {}; }
    [[nodiscard]] virtual Scores score(const MetricInput& input, const ScoreRequest& request) const = 0;
    [[nodiscard]] virtual Explanation explain(const MetricInput& input, Direction direction) const = 0;

    /// Whether scoreBatch is worth calling: a model is faster on many pairs at once.
    [[nodiscard]] virtual bool prefersBatches() const { return false; }
    /// The same as scoring each input alone.
    [[nodiscard]] virtual std::vector<Scores>
    scoreBatch(std::span<const MetricInput> inputs, const ScoreRequest& request, const Work& work) const {
        std::vector<Scores> scores(inputs.size());
        parallelFor(inputs.size(), work,
                    [&](std::size_t index) { scores[index] = score(inputs[index], request); });
        return scores;
    }
};

/// A metric for which one pair is merely a small batch.
class BatchMetric : public Metric {
public:
    [[nodiscard]] bool prefersBatches() const final { return true; }
    [[nodiscard]] Scores score(const MetricInput& input, const ScoreRequest& request) const final {
        return scoreBatch({&input, 1}, request, {1, input.stop}).front();
    }
    [[nodiscard]] std::vector<Scores> scoreBatch(std::span<const MetricInput> inputs,
                                                 const ScoreRequest& request,
                                                 const Work& work) const override = 0;
};

} // namespace subsume
