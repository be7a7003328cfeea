#include "core/partial/analyser.h"

#include "core/models/runtime/encoder_vectors.h"
#include "core/models/store/catalogue.h"
#include "core/models/store/model_store.h"
#include "core/partial/encoder_features.h"
#include "core/support/messages.h"
#include "core/support/stoppable_lock.h"

#include <algorithm>

namespace subsume::partial {
namespace {

/// Both sides have words, or neither.
BySide<Terms> termsOfPair(const Pair& pair) {
    BySide<Terms> terms{termsOf(pair.premise.sentence), termsOf(pair.hypothesis.sentence)};
    const bool isUsable = std::ranges::all_of(bothSides, [&](Side side) {
        return !trimmed(pair[side].sentence).empty() && terms[side].size() <= Analyser::mostTerms;
    });
    return isUsable ? terms : BySide<Terms>();
}

bool hasTerms(const BySide<Terms>& terms) {
    return !terms.premise.empty() || !terms.hypothesis.empty();
}

} // namespace

QString chosenVectors(const Sources& sources) {
    if (!sources.vectors.isEmpty())
        return sources.vectors;
    return isModelInstalled(multilingualEncoder) && missingRuntime().isEmpty() ? multilingualEncoder : "none";
}

Analyser::Analyser(Sources sources, std::shared_ptr<Scorer> scorer)
    : m_sources(std::move(sources)), m_scorer(std::move(scorer)) {}

void Analyser::load(Depth depth, const Work& work) {
    const std::unique_lock lock = lockUnlessStopped(m_mutex, work);
    if (!m_network) {
        auto network =
            std::make_unique<WordNetwork>(WordNet::isInstalled() ? std::make_shared<WordNet>() : nullptr);
        for (const QString& file : m_sources.wordNets)
            network->load(file, work.quiet());
        m_network = std::move(network);
    }
    if (depth == Depth::Coverage || m_hasVectorsLoaded)
        return;
    m_vectors = MetricResources({.vectors = chosenVectors(m_sources)}).namedVectors(work.quiet());
    if (const auto* fromEncoder = dynamic_cast<const EncoderVectors*>(m_vectors.get()))
        m_encoder = fromEncoder->encoder();
    m_hasVectorsLoaded = true;
}

QString Analyser::provenance(const Work& work) {
    load(Depth::Everything, work);
    const QString wordNets = m_network->description();
    return (wordNets.isEmpty() ? "-" : wordNets) + "; " +
           (m_encoder   ? m_encoder->model().files().name
            : m_vectors ? QFileInfo(m_sources.vectors).fileName()
                        : "-");
}

AncestorsOfWord Analyser::ancestorsIn(std::span<const BySide<Terms>> pairs, const Work& work) const {
    AncestorsOfWord ancestors;
    std::vector<AncestorsOfWord::value_type*> entries;
    for (const BySide<Terms>& terms : pairs)
        for (const Side side : bothSides)
            for (const Term& term : terms[side])
                if (const auto [entry, isNew] = ancestors.try_emplace(term.form); isNew)
                    entries.push_back(&*entry);
    parallelFor(entries.size(), work, [&](std::size_t index) {
        entries[index]->second = m_network->ancestorsOf(entries[index]->first);
    });
    return ancestors;
}

void Analyser::addGraphFeatures(std::span<Features> features, std::span<const Pair> pairs, Depth depth,
                                const Work& work) const {
    if (std::ranges::all_of(pairs, [](const Pair& pair) { return pair.premise.penman.empty(); }))
        return;
    const std::array metrics{*findMetric("CoverP"), *findMetric("CoverR"), *findMetric("SmatchP"),
                             *findMetric("SmatchR")};
    constexpr std::array targets{Feature::CoverH, Feature::CoverP, Feature::SmatchH, Feature::SmatchP};
    const std::vector<ScoreColumn> columns =
        m_scorer->score(pairs, std::span(metrics).first(depth == Depth::Coverage ? 2 : 4), work).columns;
    for (std::size_t row = 0; row < pairs.size(); ++row) {
        for (std::size_t index = 0; index < columns.size(); ++index)
            if (const std::optional<double> score = columns[index].at(row))
                features[row].set(targets[index], *score);
        if (const std::optional<Label> verdict = columns.front().verdicts[row])
            features[row].set(Feature::Contradiction, verdict == Label::Contradiction);
    }
}

void Analyser::addBlock(std::span<Features> features, std::span<const Pair> pairs, Depth depth,
                        const Work& work) const {
    std::vector<BySide<Terms>> terms(pairs.size());
    parallelFor(pairs.size(), work, [&](std::size_t row) { terms[row] = termsOfPair(pairs[row]); });
    const AncestorsOfWord ancestors = ancestorsIn(terms, work);
    const bool usesVectors = depth == Depth::Everything && m_vectors;
    if (usesVectors) {
        std::vector<std::string_view> words;
        for (const auto& [word, above] : ancestors)
            words.emplace_back(word);
        m_vectors->prepare(words, work);
    }
    parallelFor(pairs.size(), work, [&](std::size_t row) {
        if (!hasTerms(terms[row]))
            return;
        addLexicalFeatures(features[row], terms[row]);
        addCoverageFeatures(features[row], terms[row], ancestors);
        if (usesVectors)
            addVectorFeatures(features[row], terms[row], *m_vectors);
    });
    if (usesVectors && m_encoder)
        addEncoderFeatures(features, pairs, *m_encoder, work);
    addGraphFeatures(features, pairs, depth, work);
}

std::vector<Features> Analyser::features(std::span<const Pair> pairs, Depth depth, const Work& work) {
    constexpr std::size_t blockSize = 1024;
    load(depth, work);
    std::vector<Features> all(pairs.size());
    for (std::size_t first = 0; first < pairs.size(); first += blockSize) {
        const std::size_t count = std::min(blockSize, pairs.size() - first);
        work.report(first, pairs.size());
        addBlock(std::span(all).subspan(first, count), pairs.subspan(first, count), depth, work.quiet());
    }
    work.report(pairs.size(), pairs.size());
    return all;
}

std::pair<BySide<Portions>, std::shared_ptr<const ExplainedPair>> Analyser::portions(const Pair& pair,
                                                                                     const Work& work) {
    load(Depth::Coverage, work);
    const BySide<Terms> terms = termsOfPair(pair);
    const AncestorsOfWord ancestors = ancestorsIn({&terms, 1}, {1, work.stop});
    const auto cover = std::make_shared<ExplainedPair>(m_scorer->explain(pair, *findMetric("CoverS"), work));
    return {hasValue(cover->status) ? portionsByGraphs(terms, ancestors, *cover, pair)
                                    : portionsByWords(terms, ancestors),
            cover};
}

PairAnalysis Analyser::analyse(const Pair& pair, Depth depth, const Work& work) {
    PairAnalysis analysis{features({&pair, 1}, depth, work).front()};
    std::tie(analysis.portions, analysis.graphs) = portions(pair, work);
    return analysis;
}

} // namespace subsume::partial
