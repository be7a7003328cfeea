#include "core/metrics/smatch/smatch.h"

#include "core/metrics/overlap.h"
#include "core/metrics/smatch/integer_program.h"
#include "core/metrics/smatch/search.h"
#include "core/support/messages.h"

#include <algorithm>
#include <set>

namespace subsume {
namespace {

using smatch::Alignment;
using smatch::AlignmentProblem;
using smatch::RootTriple;

QJsonObject smatchDetails(const AlignmentProblem& problem, const Alignment& alignment) {
    return {{"smatch", QJsonObject{{"matched", alignment.matched},
                                   {"upper_bound", alignment.upperBound},
                                   {"premise_triples", problem.triples.premise},
                                   {"hypothesis_triples", problem.triples.hypothesis},
                                   {"optimal", alignment.proven()}}}};
}

PartMatrix potentialMatrix(const AlignmentProblem& problem) {
    PartMatrix matrix{Tr::tr("Triples that the two nodes could match, counting half of each relation")};
    for (const Side side : bothSides)
        for (int node = 0; node < problem.variables[side]; ++node)
            matrix.parts[side].push_back({side, PartKind::Node, node});
    matrix.values.assign(problem.gains.begin(), problem.gains.end());
    for (const AlignmentProblem::Bundle& bundle : problem.bundles)
        matrix.values[bundle.cell] += 0.5F * static_cast<float>(std::min(bundle.rows, bundle.columns));
    return matrix;
}

/// Lists the triples that a mapping matches and those that it leaves over.
class TripleLister {
public:
    TripleLister(const MetricInput& input, const smatch::Mapping& mapping, OverlapLedger& ledger)
        : m_graphs(input.graphs), m_ledger(ledger) {
        for (const Side side : bothSides)
            m_partners[side].assign(m_graphs[side]->nodes.size(), -1);
        for (int row = 0; row < std::ssize(mapping); ++row)
            if (mapping[row] >= 0) {
                m_partners.hypothesis[row] = mapping[row];
                m_partners.premise[mapping[row]] = row;
            }
    }

    void listRoot(RootTriple root, Side judged) {
        if (root == RootTriple::None)
            return;
        const auto item = [&](Side side) {
            return fill(Tr::tr("%1 as the root"), m_graphs[side]->written(m_graphs[side]->nodes.front()));
        };
        if (m_partners.hypothesis.front() == 0 &&
            smatch::rootTripleMatches(*m_graphs.premise, *m_graphs.hypothesis, root)) {
            m_ledger.addShared(item(judged), linkNodes(Side::Hypothesis, 0, 0));
            return;
        }
        for (const Side side : {judged, opposite(judged)})
            m_ledger.addUnshared(side, item(side), {});
    }

    /// Shared triples are listed from the judged side only.
    void listSide(Side side, bool judged) {
        const amr::Graph& graph = *m_graphs[side];
        std::vector<bool> listed(graph.nodes.size());
        const auto listOnce = [&](int node) {
            if (!listed[node] && graph.nodes[node].kind == amr::NodeKind::Instance)
                listConcept(side, node, judged);
            listed[node] = true;
        };
        listOnce(0);
        for (int edge = 0; edge < std::ssize(graph.edges); ++edge) {
            listOnce(graph.edges[edge].child());
            listEdge(side, edge, judged);
        }
    }

    [[nodiscard]] std::vector<Link> links() const {
        std::vector<Link> links;
        for (const auto& [hypothesis, premise] : m_linked) {
            const bool exact =
                hypothesis.kind == PartKind::Edge || m_graphs.hypothesis->nodes[hypothesis.index].label ==
                                                         m_graphs.premise->nodes[premise.index].label;
            links.push_back({hypothesis, premise, exact, exact ? QString() : QStringLiteral("≠")});
        }
        return links;
    }

private:
    std::vector<Part> link(Side side, PartKind kind, int index, int partner) {
        BySide<Part> parts;
        parts[side] = {side, kind, index};
        parts[opposite(side)] = {opposite(side), kind, partner};
        m_linked.emplace(parts.hypothesis, parts.premise);
        return {parts.hypothesis, parts.premise};
    }

    std::vector<Part> linkNodes(Side side, int node, int partner) {
        return link(side, PartKind::Node, node, partner);
    }

    void listConcept(Side side, int node, bool judged) {
        const amr::Node& own = m_graphs[side]->nodes[node];
        const int partner = m_partners[side][node];
        const amr::Node* other = partner < 0 ? nullptr : &m_graphs[opposite(side)]->nodes[partner];
        const QString item = toQString(m_graphs[side]->written(own));
        if (other == nullptr || other->kind != own.kind || other->label != own.label)
            m_ledger.addUnshared(side, item, {{side, PartKind::Node, node}});
        else if (judged)
            m_ledger.addShared(item, linkNodes(side, node, partner));
    }

    void listEdge(Side side, int index, bool judged) {
        const amr::Graph& graph = *m_graphs[side];
        const amr::Graph& other = *m_graphs[opposite(side)];
        const amr::Edge& edge = graph.edges[index];
        const amr::Node& target = graph.nodes[edge.target];
        const auto partner = std::ranges::find_if(other.edges, [&](const amr::Edge& candidate) {
            const amr::Node& value = other.nodes[candidate.target];
            return candidate.source == m_partners[side][edge.source] && candidate.role == edge.role &&
                   (target.isConstant() ? value.isConstant() && value.label == target.label
                                        : candidate.target == m_partners[side][edge.target]);
        });
        const QString item = toQString(graph.describe(edge));
        if (partner == other.edges.end()) {
            std::vector<Part> parts{{side, PartKind::Edge, index}};
            if (target.isConstant())
                parts.push_back({side, PartKind::Node, edge.target});
            m_ledger.addUnshared(side, item, std::move(parts));
        } else if (judged) {
            linkNodes(side, edge.source, partner->source);
            linkNodes(side, edge.target, partner->target);
            m_ledger.addShared(
                item, link(side, PartKind::Edge, index, static_cast<int>(partner - other.edges.begin())));
        }
    }

    BySide<const amr::Graph*> m_graphs;
    OverlapLedger& m_ledger;
    BySide<std::vector<int>> m_partners;
    std::set<std::pair<Part, Part>> m_linked;
};

} // namespace

QString rootTripleKey(RootTriple root) {
    constexpr std::array keys{"concept", "variable", "none"};
    return keys.at(static_cast<std::size_t>(root));
}

std::optional<RootTriple> rootTripleFromKey(const QString& key) {
    for (const RootTriple root : {RootTriple::Concept, RootTriple::Variable, RootTriple::None})
        if (rootTripleKey(root).compare(key, Qt::CaseInsensitive) == 0)
            return root;
    return std::nullopt;
}

QString SmatchMetric::provenance() const {
    return fill(Tr::tr("root triple: %1"), rootTripleKey(m_root));
}

Alignment SmatchMetric::align(const AlignmentProblem& problem, const std::stop_token& stop) const {
    return smatch::alignByIntegerProgram(problem, smatch::alignBySearch(problem, m_budget.searchNodes, stop),
                                         m_budget.solverNodes, stop);
}

Scores SmatchMetric::score(const MetricInput& input, const ScoreRequest& request) const {
    const AlignmentProblem problem(*input.graphs.premise, *input.graphs.hypothesis, m_root);
    const Alignment alignment = align(problem, input.stop);
    Scores scores = Overlap{alignment.matched, problem.triples}.scores();
    if (!alignment.proven())
        scores.status = ScoreStatus::NotProven;
    if (request.details)
        scores.details = smatchDetails(problem, alignment);
    return scores;
}

Explanation SmatchMetric::explain(const MetricInput& input, Direction direction) const {
    const AlignmentProblem problem(*input.graphs.premise, *input.graphs.hypothesis, m_root);
    const Alignment alignment = align(problem, input.stop);
    const Overlap overlap{alignment.matched, problem.triples};

    OverlapLedger ledger(overlap, direction);
    TripleLister lister(input, alignment.mapping, ledger);
    lister.listRoot(m_root, judgedSide(direction));
    lister.listSide(judgedSide(direction), true);
    lister.listSide(opposite(judgedSide(direction)), false);

    Explanation explanation{overlap.score(direction), lister.links(), ledger.takeRows()};
    explanation.matrix = potentialMatrix(problem);
    explanation.details = smatchDetails(problem, alignment);
    if (!alignment.proven())
        explanation.notes << fill(
            Tr::tr("Not proven: the best map matches between %1 and %2 triples, so the "
                   "score lies between %3 and %4."),
            alignment.matched, alignment.upperBound, QString::number(explanation.score, 'f', 3),
            QString::number(Overlap{alignment.upperBound, problem.triples}.score(direction), 'f', 3));
    return explanation;
}

} // namespace subsume
