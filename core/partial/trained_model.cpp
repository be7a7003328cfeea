#include "core/partial/trained_model.h"

#include "core/partial/block_svm.h"
#include "core/partial/rule.h"
#include "core/support/messages.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>

namespace subsume::partial {
namespace {

TrainedModel::Input inputFor(Feature feature, std::span<const Features> rows) {
    std::vector<double> values;
    for (const Features& row : rows)
        if (const std::optional<double> value = row.oriented()[feature])
            values.push_back(*value);
    const auto count = static_cast<double>(values.size());
    const double mean = std::accumulate(values.begin(), values.end(), 0.0) / count;
    double variance = 0;
    for (const double value : values)
        variance += (value - mean) * (value - mean) / count;
    return {feature, mean, variance > 1e-12 ? std::sqrt(variance) : 1};
}

int classByTree(const std::vector<Fitted::Node>& tree, std::span<const float> row) {
    const Fitted::Node* node = &tree.front();
    while (node->feature >= 0)
        node = &tree[row[node->feature] <= node->threshold ? node->low : node->high];
    return node->low;
}

int classByVotes(const Fitted& fitted, std::span<const float> row) {
    std::map<int, double> votes;
    for (const std::vector<Fitted::Node>& tree : fitted.trees)
        ++votes[classByTree(tree, row)];
    std::vector<double> kernels;
    kernels.reserve(fitted.supportVectors.size());
    for (const std::vector<float>& vector : fitted.supportVectors)
        kernels.push_back(std::exp(
            -fitted.gamma * std::inner_product(row.begin(), row.end(), vector.begin(), 0.0F, std::plus(),
                                               [](float a, float b) { return (a - b) * (a - b); })));
    for (const Fitted::Sum& sum : fitted.sums) {
        double total = sum.weights.back();
        for (std::size_t term = 0; term + 1 < sum.weights.size(); ++term)
            total += sum.weights[term] * (sum.negative < 0 ? row[term] : kernels[sum.vectors[term]]);
        if (sum.negative < 0)
            votes[sum.positive] = total;
        else
            ++votes[total > 0 ? sum.positive : sum.negative];
    }
    return std::ranges::max_element(votes, {}, &std::pair<const int, double>::second)->first;
}

} // namespace

QString learnerKey(Learner learner) {
    return std::array{"forest", "tree", "logistic", "svm"}[static_cast<std::size_t>(learner)];
}

std::optional<Learner> learnerFromKey(const QString& key) {
    const auto* found = std::ranges::find(allLearners, key.toLower(), learnerKey);
    return found == allLearners.end() ? std::nullopt : std::optional(*found);
}

QString learnerName(Learner learner) {
    return std::array{Tr::tr("Random forest"), Tr::tr("Decision tree"), Tr::tr("Logistic regression"),
                      Tr::tr("SVM (SMO)")}[static_cast<std::size_t>(learner)];
}

bool Examples::isUsable(std::size_t pair) const {
    return classes[pair] && Coverage::in(features[pair]);
}

std::vector<Feature> Examples::present(std::span<const Feature> wanted) const {
    std::vector<Feature> kept;
    for (const Feature feature : wanted) {
        std::size_t usable = 0;
        std::size_t having = 0;
        for (std::size_t pair = 0; pair < features.size(); ++pair)
            if (isUsable(pair)) {
                ++usable;
                having += features[pair][feature] ? 1 : 0;
            }
        if (having > 0 && 4 * having >= usable)
            kept.push_back(feature);
    }
    return kept;
}

TrainedModel TrainedModel::train(Learner learner, const Examples& examples, std::span<const Feature> features,
                                 std::uint64_t seed, const Work& work) {
    std::vector<Features> rows;
    Fitting fitting{learner, seed, 0};
    for (std::size_t pair = 0; pair < examples.features.size(); ++pair)
        if (examples.isUsable(pair)) {
            rows.push_back(examples.features[pair]);
            fitting.classes.push_back(static_cast<int>(*examples.classes[pair]));
        }
    if (std::set(fitting.classes.begin(), fitting.classes.end()).size() < 2)
        throw InputError(Tr::tr("training needs labelled pairs of at least two classes"));
    TrainedModel model{learner};
    for (const Feature feature : examples.present(features))
        model.inputs.push_back(inputFor(feature, rows));
    if (model.inputs.empty())
        throw InputError(Tr::tr("the labelled pairs have none of these features"));
    fitting.width = static_cast<int>(model.inputs.size());
    for (const Features& row : rows)
        std::ranges::copy(model.standardised(row), std::back_inserter(fitting.rows));

    model.fitted =
        learner == Learner::Svm ? fitSvmInBlocks(fitting, fitLearner, work) : fitLearner(std::move(fitting));
    work.report(1, 1);
    return model;
}

std::vector<float> TrainedModel::standardised(const Features& features) const {
    const Features turned = features.oriented();
    std::vector<float> row;
    row.reserve(inputs.size());
    for (const auto& [feature, mean, deviation] : inputs)
        row.push_back(static_cast<float>((turned[feature].value_or(mean) - mean) / deviation));
    return row;
}

std::optional<PartialClass> TrainedModel::classify(const Features& features) const {
    if (!Coverage::in(features))
        return std::nullopt;
    return allPartialClasses.at(classByVotes(fitted, standardised(features)));
}

Problems TrainedModel::mismatches(std::span<const Features> features, const QString& provenanceNow) const {
    for (const Input& input : inputs)
        if (input.feature != Feature::WordNet && std::ranges::none_of(features, [&](const Features& row) {
                return row[input.feature].has_value();
            }))
            return {
                {Severity::Error, fill(Tr::tr("the model was trained with the feature %1, which needs %2"),
                                       featureKey(input.feature), needsOf(input.feature))}};
    const bool usesResources =
        std::ranges::any_of(inputs, [](const Input& input) { return input.feature >= Feature::WordNet; });
    if (usesResources && provenance != provenanceNow)
        return {{Severity::Warning, fill(Tr::tr("the model was trained with “%1”, but is given “%2”"),
                                         provenance, provenanceNow)}};
    return {};
}

} // namespace subsume::partial
