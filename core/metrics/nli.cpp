#include "core/metrics/nli.h"

#include "core/support/messages.h"

#include <map>

namespace subsume {
namespace {

/// Entailment comes first, whatever the order of the model's classes.
using ClassProbabilities = std::map<Label, double>;

ClassProbabilities byLabel(const Classification& classification, const LabelOrder& labels) {
    ClassProbabilities probabilities;
    for (std::size_t index = 0; index < labels.size(); ++index)
        probabilities[labels[index]] = classification.probabilities.at(index);
    return probabilities;
}

Label likeliestLabel(const ClassProbabilities& probabilities) {
    return std::ranges::max_element(probabilities, {}, &ClassProbabilities::value_type::second)->first;
}

QJsonObject probabilityDetails(const ClassProbabilities& probabilities) {
    QJsonObject json;
    for (const auto& [label, probability] : probabilities)
        json[toQString(labelKey(label))] = probability;
    return {{"nli", json}};
}

} // namespace

QString NliMetric::provenance() const {
    return m_classifier.model().files().description();
}

std::vector<Scores> NliMetric::scoreBatch(std::span<const MetricInput> inputs, const ScoreRequest& request,
                                          const Work& work) const {
    std::vector<BySide<std::string_view>> pairs;
    for (const MetricInput& input : inputs)
        pairs.push_back(input.sentences);
    std::vector<Scores> all;
    for (const Classification& classification : m_classifier.classify(pairs, work)) {
        const ClassProbabilities probabilities = byLabel(classification, m_classifier.labels());
        Scores& scores = all.emplace_back();
        scores.values[Direction::P] = probabilities.at(Label::Entailment);
        scores.status = classification.truncated ? ScoreStatus::Truncated : ScoreStatus::Exact;
        scores.verdict = likeliestLabel(probabilities);
        if (request.details)
            scores.details = probabilityDetails(probabilities);
    }
    return all;
}

Explanation NliMetric::explain(const MetricInput& input, Direction /*direction*/) const {
    const Classification classification =
        m_classifier.classify({&input.sentences, 1}, {1, input.stop}).front();
    const ClassProbabilities probabilities = byLabel(classification, m_classifier.labels());
    Explanation explanation{probabilities.at(Label::Entailment)};
    for (const auto& [label, probability] : probabilities) {
        const bool earns = label == Label::Entailment;
        explanation.ledger.push_back(
            {earns ? Support::Full : Support::None,
             fill(Tr::tr("%1, probability %2"), labelName(label), QString::number(probability, 'f', 3)),
             earns ? probability : 0, probability});
    }
    explanation.verdict = likeliestLabel(probabilities);
    explanation.details = probabilityDetails(probabilities);
    explanation.notes << Tr::tr(
        "The classifier reads both sentences at once and does not say which words decided.");
    if (classification.truncated)
        explanation.notes << fill(
            Tr::tr("The pair is too long for the model: it was cut to %1 tokens, the longer "
                   "sentence first."),
            m_classifier.model().files().mostTokens);
    return explanation;
}

} // namespace subsume
