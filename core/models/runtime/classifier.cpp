#include "core/models/runtime/classifier.h"

#include "core/support/messages.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>

namespace subsume {
namespace {

bool fitsClasses(const LabelOrder& labels, const QStringList& names) {
    const std::set distinct(labels.begin(), labels.end());
    return std::ssize(labels) == names.size() && distinct.size() == labels.size() && distinct.size() >= 2 &&
           distinct.contains(Label::Entailment);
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

UnnamedClasses::UnnamedClasses(const QStringList& names, const QString& file)
    : InputError(
          fill(
              Tr::tr("its id2label has the classes [%1], not entailment, neutral and contradiction. If it is "
                     "an NLI classifier, give their order as you add it: subsume-cli models add MODEL "
                     "--class-order A,B,C"),
              names.join(", ")),
          file),
      m_count(names.size()) {}

LabelOrder classLabels(const QStringList& names, const LabelOrder& given, const QString& file) {
    LabelOrder named;
    for (const QString& name : names)
        if (const std::optional<Label> label = labelFromWord(name.toStdString()))
            named.push_back(*label);
    if (given.empty() && !fitsClasses(named, names))
        throw UnnamedClasses(names, file);
    if (!given.empty() && (fitsClasses(named, names) ? given != named : !fitsClasses(given, names)))
        throw InputError(fill(Tr::tr("its classes are [%1], which does not fit the order %2"),
                              names.join(", "), describeLabelOrder(given)),
                         file);
    return given.empty() ? named : given;
}

Classifier::Classifier(ModelFiles files)
    : m_model(std::move(files)),
      m_labels(classLabels(m_model.files().classNames, m_model.files().classOrder,
                           m_model.files().path("config.json"))),
      m_cache(m_model.files(), "logits 1") {}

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
