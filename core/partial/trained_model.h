#pragma once

#include "core/partial/features.h"
#include "core/partial/fit.h"
#include "core/partial/label_sets.h"
#include "core/support/work.h"

namespace subsume::partial {

inline constexpr std::array allLearners{Learner::Forest, Learner::Tree, Learner::Logistic, Learner::Svm};

/// "forest", "tree", "logistic" or "svm".
QString learnerKey(Learner learner);
std::optional<Learner> learnerFromKey(const QString& key);
QString learnerName(Learner learner);

/// Pairs to learn from or to test on. Those with no class, or with no features at all, take no part.
struct Examples {
    std::vector<Features> features;
    Classes classes;

    [[nodiscard]] bool isUsable(std::size_t pair) const;
    /// Those of `wanted` that at least a quarter of the usable pairs have.
    [[nodiscard]] std::vector<Feature> present(std::span<const Feature> wanted) const;
};

struct TrainedModel {
    /// A feature enters as its distance from the training mean, in deviations; an absent one as the mean.
    struct Input {
        Feature feature;
        double mean;
        double deviation;
    };

    static constexpr int formatVersion = 1;

    Learner learner = Learner::Svm;
    std::vector<Input> inputs = {};
    Fitted fitted = {};
    QString provenance = {}; ///< The resources behind its features.

    /// Throws InputError unless there are two classes to tell apart.
    static TrainedModel train(Learner learner, const Examples& examples, std::span<const Feature> features,
                              std::uint64_t seed, const Work& work = {});
    /// Both throw InputError.
    static TrainedModel load(const QString& path);
    void save(const QString& path) const;

    [[nodiscard]] std::optional<PartialClass> classify(const Features& features) const;
    /// An error if a resource that it was trained with is absent from all these pairs, and a warning if
    /// the resources differ.
    [[nodiscard]] Problems mismatches(std::span<const Features> features, const QString& provenanceNow) const;

private:
    [[nodiscard]] std::vector<float> standardised(const Features& features) const;
};

} // namespace subsume::partial
