#pragma once

#include "core/partial/class_matrix.h"
#include "core/partial/settings.h"
#include "core/partial/trained_model.h"

namespace subsume::partial {

struct ExperimentPlan {
    std::vector<FeatureGroup> groups = featureGroups();
    std::vector<Learner> learners = {allLearners.begin(), allLearners.end()};
    Thresholds thresholds = {};
    int folds = 10;
    std::uint64_t seed = 1;
};

/// The paper's Table 2: every classifier on every group of features, beside two baselines.
struct Experiment {
    struct Trial {
        QString groupKey;
        QString name;
        std::optional<Learner> learner; ///< None for a baseline.
        Classes predicted;

        [[nodiscard]] QString title() const;
    };

    Classes gold;
    std::vector<Trial> trials; ///< By group and then learner; then the baselines.
    std::vector<Feature> absent;
    std::vector<Learner> learners;
    int folds = 0; ///< 0 where there was a test set.

    /// Each pair is predicted by models that were trained on the other folds.
    static Experiment crossValidate(const Examples& examples, const ExperimentPlan& plan,
                                    const Work& work = {});
    static Experiment holdOut(const Examples& training, const Examples& test, const ExperimentPlan& plan,
                              const Work& work = {});

    [[nodiscard]] ClassMatrix matrixOf(const Trial& trial) const { return {gold, trial.predicted}; }
    /// The trained classifier with the best macro F.
    [[nodiscard]] const Trial& best() const;
    /// F by class and group, in a column for each learner and baseline.
    [[nodiscard]] Grid table() const;
    /// The trial behind a cell of that table, if there is one.
    [[nodiscard]] const Trial* trialAt(int row, int column) const;
    [[nodiscard]] QStringList notes() const;
};

/// The fold of each usable pair, else -1. Every class is spread evenly, the same way on every machine.
std::vector<int> stratifiedFolds(const Examples& examples, int folds, std::uint64_t seed);

} // namespace subsume::partial
