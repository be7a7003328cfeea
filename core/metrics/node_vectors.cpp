#include "core/metrics/node_vectors.h"

#include "core/support/random.h"
#include "core/support/strings.h"

#include <Eigen/Core>

#include <cmath>

namespace subsume {
namespace {

/// The authors draw these at random for each run; here the role's name decides.
float roleWeight(std::string_view role) {
    return StableRandom(stableHash(role)).between(0.2F, 0.35F);
}

/// One column for each node: its vectors of steps 0 … `steps`, joined and scaled to length 1.
Eigen::MatrixXf embedNodes(const amr::Graph& graph, const VectorSource& vectors, int steps) {
    const Eigen::Index size = vectors.dimensions();
    const auto nodeCount = std::ssize(graph.nodes);
    Eigen::MatrixXf joined = Eigen::MatrixXf::Zero(size * (steps + 1), nodeCount);
    Eigen::VectorXf word(size);
    for (Eigen::Index node = 0; node < nodeCount; ++node) {
        const std::vector<std::string_view> words = wordsOfLabel(graph.nodes[node].label);
        for (const std::string_view text : words) {
            wordVector(vectors, text, std::span(word.data(), word.size()));
            joined.col(node).head(size) += word / static_cast<float>(words.size());
        }
    }

    std::vector<float> degrees(nodeCount);
    for (const amr::Edge& edge : graph.edges) {
        ++degrees[edge.source];
        ++degrees[edge.target];
    }
    for (int step = 0; step < steps; ++step) {
        const auto before = joined.middleRows(step * size, size);
        auto after = joined.middleRows((step + 1) * size, size);
        after = before;
        for (const amr::Edge& edge : graph.edges) {
            const float weight = roleWeight(edge.role);
            after.col(edge.source) += weight / degrees[edge.source] * before.col(edge.target);
            after.col(edge.target) += weight / degrees[edge.target] * before.col(edge.source);
        }
    }
    for (auto column : joined.colwise())
        column.normalize();
    return joined;
}

} // namespace

std::vector<std::string_view> wordsOfLabel(std::string_view label) {
    if (label == "-")
        return {"not"};
    const std::string_view lemma = amr::withoutSense(label);
    const bool isNegativeNumber = lemma.size() > 1 && lemma[0] == '-' && isAsciiDigit(lemma[1]);
    std::vector<std::string_view> words;
    for (std::size_t start = 0, end = 0; start < lemma.size() && !isNegativeNumber; start = end + 1) {
        end = std::min(lemma.find_first_of("- ", start), lemma.size());
        if (end > start)
            words.push_back(lemma.substr(start, end - start));
    }
    if (words.empty())
        words.push_back(lemma);
    return words;
}

std::vector<int> nodeDistances(const amr::Graph& premise, const amr::Graph& hypothesis,
                               const VectorSource& vectors, int steps) {
    const Eigen::MatrixXf offered = embedNodes(premise, vectors, steps);
    const Eigen::MatrixXf wanted = embedNodes(hypothesis, vectors, steps);
    std::vector<int> distances;
    distances.reserve(offered.cols() * wanted.cols());
    for (const auto row : wanted.colwise())
        for (const auto column : offered.colwise())
            distances.push_back(static_cast<int>(std::lround((row - column).norm() * distanceUnit)));
    return distances;
}

} // namespace subsume
