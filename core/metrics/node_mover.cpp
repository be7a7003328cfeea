#include "core/metrics/node_mover.h"

#include "core/metrics/node_vectors.h"
#include "core/metrics/transport.h"
#include "core/support/messages.h"

#include <algorithm>
#include <set>

namespace subsume {
namespace {

/// Unrelated unit vectors lie about 1.41 apart; from 1 on, a node adds nothing to the score.
constexpr int unsupportedDistance = distanceUnit;

class NodeCosts {
public:
    NodeCosts(const MetricInput& input, const VectorSource& vectors, int steps)
        : m_rows(static_cast<int>(input.graphs.hypothesis->nodes.size())),
          m_columns(static_cast<int>(input.graphs.premise->nodes.size())),
          m_distances(nodeDistances(*input.graphs.premise, *input.graphs.hypothesis, vectors, steps)) {}

    [[nodiscard]] int at(const Flow& flow) const { return m_distances[flow.row * m_columns + flow.column]; }

    [[nodiscard]] std::vector<Flow> flows(Direction direction) const {
        if (direction == Direction::S)
            return cheapestTransport(m_distances, m_rows, m_columns);
        // The other side's nodes can take everything, so each node goes to its cheapest partner.
        const bool byRow = direction == Direction::P;
        std::vector<Flow> cheapest;
        for (int node = 0; node < (byRow ? m_rows : m_columns); ++node) {
            const auto to = [&](int partner) {
                return byRow ? Flow{node, partner, 1} : Flow{partner, node, 1};
            };
            Flow best = to(0);
            for (int partner = 1; partner < (byRow ? m_columns : m_rows); ++partner)
                if (at(to(partner)) < at(best))
                    best = to(partner);
            cheapest.push_back(best);
        }
        return cheapest;
    }

    [[nodiscard]] int totalAmount(Direction direction) const {
        return (direction == Direction::R ? 1 : m_rows) * (direction == Direction::P ? 1 : m_columns);
    }

    [[nodiscard]] double score(const std::vector<Flow>& all, Direction direction) const {
        std::int64_t cost = 0;
        for (const Flow& flow : all)
            cost += std::int64_t{flow.amount} * at(flow);
        return 1 - static_cast<double>(cost) / (static_cast<double>(totalAmount(direction)) * distanceUnit);
    }

    [[nodiscard]] PartMatrix matrix() const {
        PartMatrix matrix{Tr::tr("Cost of moving one node to the other: 0 is the same, about 1.4 unrelated"),
                          true};
        for (const Side side : bothSides)
            for (int node = 0; node < (side == Side::Premise ? m_columns : m_rows); ++node)
                matrix.parts[side].push_back({side, PartKind::Node, node});
        for (const int distance : m_distances)
            matrix.values.push_back(static_cast<float>(distance) / distanceUnit);
        return matrix;
    }

private:
    int m_rows;
    int m_columns;
    std::vector<int> m_distances;
};

std::vector<std::string_view> nodeWords(std::span<const MetricInput> inputs) {
    std::vector<std::string_view> words;
    for (const MetricInput& input : inputs)
        for (const Side side : bothSides)
            for (const amr::Node& node : input.graphs[side]->nodes)
                std::ranges::copy(wordsOfLabel(node.label), std::back_inserter(words));
    return words;
}

QStringList unknownWords(const MetricInput& input, const VectorSource& vectors) {
    QStringList unknown;
    std::vector<float> vector(vectors.dimensions());
    for (const std::string_view word : nodeWords({&input, 1}))
        if (!vectors.lookUp(word, vector))
            unknown << toQString(word);
    unknown.removeDuplicates();
    return unknown;
}

} // namespace

QString NodeMoverMetric::provenance() const {
    return fill(Tr::tr("K = %1; %2"), m_steps, m_vectors->description());
}

Scores NodeMoverMetric::score(const MetricInput& input, const ScoreRequest& request) const {
    const NodeCosts costs(input, *m_vectors, m_steps);
    Scores scores;
    for (const Direction direction : allDirections)
        if (request.directions[direction])
            scores.values[direction] = costs.score(costs.flows(direction), direction);
    return scores;
}

std::vector<Scores> NodeMoverMetric::scoreBatch(std::span<const MetricInput> inputs,
                                                const ScoreRequest& request, const Work& work) const {
    m_vectors->prepare(nodeWords(inputs), work);
    return Metric::scoreBatch(inputs, request, work.quiet());
}

Explanation NodeMoverMetric::explain(const MetricInput& input, Direction direction) const {
    m_vectors->prepare(nodeWords({&input, 1}), {1, input.stop});
    const NodeCosts costs(input, *m_vectors, m_steps);
    const std::vector<Flow> flows = costs.flows(direction);
    const Side judged = judgedSide(direction);
    const auto label = [&](const Part& part) {
        return input.graphs[part.side]->written(input.graphs[part.side]->nodes[part.index]);
    };

    Explanation explanation{costs.score(flows, direction)};
    for (const Flow& flow : flows) {
        const BySide<Part> parts{{Side::Premise, PartKind::Node, flow.column},
                                 {Side::Hypothesis, PartKind::Node, flow.row}};
        const int distance = costs.at(flow);
        const double cost = static_cast<double>(distance) / distanceUnit;
        const double mass = static_cast<double>(flow.amount) / costs.totalAmount(direction);
        const QString shownCost = QString::number(cost, 'f', 2);
        explanation.links.push_back({parts.hypothesis, parts.premise, distance == 0, shownCost,
                                     mass * static_cast<double>(input.graphs[judged]->nodes.size())});

        LedgerRow row{
            distance == 0 ? Support::Full : Support::Partial,
            fill(Tr::tr("%1 → %2, cost %3"), label(parts[judged]), label(parts[opposite(judged)]), shownCost),
            mass * (1 - cost),
            mass,
            {parts[judged]}};
        if (distance >= unsupportedDistance)
            row.support = Support::None;
        else
            row.parts.push_back(parts[opposite(judged)]);
        explanation.ledger.push_back(std::move(row));
    }
    explanation.matrix = costs.matrix();
    if (dynamic_cast<const NoVectors*>(m_vectors.get()) == nullptr)
        if (const QStringList unknown = unknownWords(input, *m_vectors); !unknown.isEmpty())
            explanation.notes << fill(Tr::tr("Words with no vector, which match only themselves: %1"),
                                      unknown.join(", "));
    return explanation;
}

} // namespace subsume
