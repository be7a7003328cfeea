#include "core/models/classifier.h"

#include "core/support/messages.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>

namespace subsume {
namespace {

LabelOrder labelsOf(const ModelFiles& model) {
    LabelOrder labels;
    for (const QString& name : model.classNames)
        if (const std::optional<Label> label = labelFromWord(name.toStdString()))
            labels.push_back(*label);
    const std::set distinct(labels.begin(), labels.end());
    if (std::ssize(distinct) != model.classNames.size() || distinct.size() < 2 ||
        !distinct.contains(Label::Entailment))
        throw InputError(
            fill(Tr::tr("its classes are [%1], not entailment, neutral and contradiction. Choose an "
                        "NLI classifier, or write the classes' names into its id2label"),
                 model.classNames.join(", ")),
            model.path("config.json"));
    return labels;
}

std::vector<double> softmax(std::span<const float> logits) {
    const double highest = std::ranges::max(logits);
    std::vector<double> shares;
    for (const float logit : logits)
        shares.push_back(std::exp(logit - highest));
    const double total = std::reduce(shares.begin(), shares.end());
    for (double& share : shares)
        share /= total;
    return shares;
}

} // namespace

Classifier::Classifier(ModelFiles files)
    : m_model(std::move(files)), m_labels(labelsOf(m_model.files())), m_cache(m_model.files(), "logits 1") {}

std::vector<Classification> Classifier::classify(std::span<const BySide<std::string_view>> pairs,
                                                 const Work& work) const {
    std::vector<std::string> texts;
    for (const auto& [premise, hypothesis] : pairs)
        texts.push_back(ResultCache::pairText(premise, hypothesis));
    // A result is the logits, then 1 if the input was cut.
    const auto compute = [&](std::span<const std::size_t> places) {
        const Tokenizer& tokenizer = m_model.tokenizer(work);
        std::vector<TokenSequence> sequences(places.size());
        parallelFor(places.size(), work.quiet(), [&](std::size_t index) {
            sequences[index] =
                tokenizer.encodePair(pairs[places[index]].premise, pairs[places[index]].hypothesis);
        });
        std::vector<ResultCache::Result> results = m_model.run(sequences, work);
        for (std::size_t index = 0; index < results.size(); ++index)
            results[index].push_back(sequences[index].truncated ? 1 : 0);
        return results;
    };
    std::vector<Classification> classifications;
    for (const ResultCache::Result& result : m_cache.resultsFor(texts, compute))
        classifications.push_back({softmax(std::span(result).first(result.size() - 1)), result.back() != 0});
    return classifications;
}

} // namespace subsume
