#include "core/partial/features.h"

#include "core/support/messages.h"

#include <algorithm>
#include <cmath>

namespace subsume::partial {
namespace {

struct FeatureText {
    Feature feature;
    const char* key;
    const char* summary;
    bool hasTwin = false;
};

constexpr auto featureTexts = [] {
    using enum Feature;
    return std::to_array<FeatureText>({
        {Cosine, "cosine", QT_TRANSLATE_NOOP("Tr", "Cosine of the two sets of content stems")},
        {Unigram, "unigram", QT_TRANSLATE_NOOP("Tr", "Shared words")},
        {Bigram, "bigram", QT_TRANSLATE_NOOP("Tr", "Shared pairs of neighbouring words")},
        {Lcs, "lcs", QT_TRANSLATE_NOOP("Tr", "Longest common subsequence of words")},
        {SkipGram, "skipgram", QT_TRANSLATE_NOOP("Tr", "Shared pairs of words with one between")},
        {WordNet, "wordnet", QT_TRANSLATE_NOOP("Tr", "Nearness of the words in WordNet")},
        {Vectors, "vectors", QT_TRANSLATE_NOOP("Tr", "Nearness of the words' vectors")},
        {Trigrams, "trigrams", QT_TRANSLATE_NOOP("Tr", "Cosine of the two sets of letter trigrams")},
        {Negation, "negation", QT_TRANSLATE_NOOP("Tr", "Only one side is negated")},
        {Numbers, "numbers", QT_TRANSLATE_NOOP("Tr", "How many sides have a number that the other lacks")},
        {WordsH, "words", QT_TRANSLATE_NOOP("Tr", "Share of content words that the other side has"), true},
        {TrigramsH, "trigrams", QT_TRANSLATE_NOOP("Tr", "Share of letter trigrams that the other side has"),
         true},
        {MissingH, "missing",
         QT_TRANSLATE_NOOP("Tr", "Content words that the other side lacks, as a logarithm"), true},
        {LengthH, "length", QT_TRANSLATE_NOOP("Tr", "Letters, as a logarithm"), true},
        {SoftCosine, "soft_cosine", QT_TRANSLATE_NOOP("Tr", "Cosine in which similar words count too")},
        {VectorsH, "vectors", QT_TRANSLATE_NOOP("Tr", "Mean of the words' best matches by vector"), true},
        {WeakestH, "weakest", QT_TRANSLATE_NOOP("Tr", "The worst of those matches"), true},
        {Sentence, "sentence", QT_TRANSLATE_NOOP("Tr", "Cosine of the two sentence vectors")},
        {PiecesH, "pieces", QT_TRANSLATE_NOOP("Tr", "Mean of the word pieces' best matches in context"),
         true},
        {WeakestPieceH, "weakest_piece", QT_TRANSLATE_NOOP("Tr", "The worst of those matches"), true},
        {Contradiction, "contradiction", QT_TRANSLATE_NOOP("Tr", "Cover finds a contradiction")},
        {CoverH, "cover", QT_TRANSLATE_NOOP("Tr", "Cover's score"), true},
        {SmatchH, "smatch", QT_TRANSLATE_NOOP("Tr", "Share of triples that the other graph has"), true},
    });
}();

const FeatureText& textOfFeature(Feature feature) {
    return *std::prev(std::ranges::upper_bound(featureTexts, feature, {}, &FeatureText::feature));
}

std::vector<Feature> featuresUpTo(Feature last) {
    std::vector<Feature> features;
    for (int index = 0; index <= static_cast<int>(last); ++index)
        features.push_back(static_cast<Feature>(index));
    return features;
}

} // namespace

Features::Features() : m_values{} {
    m_values.fill(NAN);
}

std::optional<double> Features::operator[](Feature feature) const {
    const float value = m_values[static_cast<std::size_t>(feature)];
    return std::isnan(value) ? std::nullopt : std::optional<double>(value);
}

Features Features::oriented() const {
    const auto covered = [this](Side side) {
        double sum = 0;
        for (const Feature feature : {Feature::WordsH, Feature::TrigramsH, Feature::PiecesH, Feature::CoverH})
            sum += (*this)[ofSide(feature, side)].value_or(0);
        return std::pair(sum, -(*this)[ofSide(Feature::LengthH, side)].value_or(0));
    };
    Features turned = *this;
    if (covered(Side::Hypothesis) < covered(Side::Premise))
        for (const FeatureText& text : featureTexts)
            if (const auto index = static_cast<std::size_t>(text.feature); text.hasTwin)
                std::swap(turned.m_values[index], turned.m_values[index + 1]);
    return turned;
}

std::vector<Feature> allFeatures() {
    return featuresUpTo(Feature::SmatchP);
}

QString featureKey(Feature feature) {
    const FeatureText& text = textOfFeature(feature);
    return QString(text.key) + (!text.hasTwin ? "" : text.feature == feature ? "_hypothesis" : "_premise");
}

std::optional<Feature> featureFromKey(const QString& key) {
    for (const Feature feature : allFeatures())
        if (featureKey(feature) == key)
            return feature;
    return std::nullopt;
}

QString describeFeature(Feature feature) {
    return Tr::tr(textOfFeature(feature).summary);
}

QString needsOf(Feature feature) {
    if (feature >= Feature::Contradiction)
        return Tr::tr("both graphs");
    if (feature >= Feature::Sentence)
        return Tr::tr("the multilingual encoder, or another chosen as the vectors");
    if (feature >= Feature::SoftCosine || feature == Feature::Vectors)
        return Tr::tr("vectors for these words");
    return feature == Feature::WordNet ? Tr::tr("a wordnet with these words") : Tr::tr("two sentences");
}

std::vector<FeatureGroup> featureGroups() {
    return {{"cosine", Tr::tr("Cosine alone"), featuresUpTo(Feature::Cosine)},
            {"lexical", Tr::tr("+ lexical"), featuresUpTo(Feature::SkipGram)},
            {"wordnet", Tr::tr("+ WordNet"), featuresUpTo(Feature::WordNet)},
            {"paper", Tr::tr("+ vectors"), featuresUpTo(Feature::Vectors)},
            {"all", Tr::tr("+ the rest"), allFeatures()}};
}

} // namespace subsume::partial
