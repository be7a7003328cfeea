#pragma once

#include "core/corpus/pair.h"

#include <QString>

#include <vector>

namespace subsume::partial {

/// docs/partial.md defines each. One that ends in H is about the hypothesis, and is followed by its twin
/// about the premise.
enum class Feature : std::uint8_t {
    // The paper's.
    Cosine,
    Unigram,
    Bigram,
    Lcs,
    SkipGram,
    WordNet,
    Vectors,
    // Ours, from words and letters.
    Trigrams,
    Negation,
    Numbers,
    WordsH,
    WordsP,
    TrigramsH,
    TrigramsP,
    MissingH,
    MissingP,
    LengthH,
    LengthP,
    // From word vectors.
    SoftCosine,
    VectorsH,
    VectorsP,
    WeakestH,
    WeakestP,
    // From an encoder.
    Sentence,
    PiecesH,
    PiecesP,
    WeakestPieceH,
    WeakestPieceP,
    // From graphs.
    Contradiction,
    CoverH,
    CoverP,
    SmatchH,
    SmatchP,
};

inline constexpr std::size_t featureCount = static_cast<std::size_t>(Feature::SmatchP) + 1;

/// The twin of a feature that ends in H, for either side.
constexpr Feature ofSide(Feature hypothesisFeature, Side side) {
    return static_cast<Feature>(static_cast<int>(hypothesisFeature) + (side == Side::Premise ? 1 : 0));
}

/// A pair's features. One whose resource is missing is absent, never 0.
class Features {
public:
    Features();

    [[nodiscard]] std::optional<double> operator[](Feature feature) const;
    void set(Feature feature, double value) {
        m_values[static_cast<std::size_t>(feature)] = static_cast<float>(value);
    }
    /// As if the pair were turned so that its hypothesis is the better covered side. No class depends on
    /// the order of a pair, so a classifier must not learn it.
    [[nodiscard]] Features oriented() const;

private:
    std::array<float, featureCount> m_values;
};

std::vector<Feature> allFeatures();
/// As in files, such as "words_hypothesis"; never translated.
QString featureKey(Feature feature);
std::optional<Feature> featureFromKey(const QString& key);
QString describeFeature(Feature feature);
/// What a pair must have for the feature to be present.
QString needsOf(Feature feature);

/// A row of the paper's Table 2, or one of ours.
struct FeatureGroup {
    QString key;
    QString name;
    std::vector<Feature> features;
};

/// Each adds to the one before: cosine, lexical, wordnet, paper (all seven), all.
std::vector<FeatureGroup> featureGroups();

} // namespace subsume::partial
