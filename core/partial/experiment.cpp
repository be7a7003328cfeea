#include "core/partial/experiment.h"

#include "core/partial/rule.h"
#include "core/support/messages.h"
#include "core/support/random.h"

#include <algorithm>
#include <set>

namespace subsume::partial {
namespace {

constexpr int baselineCount = 2;

/// The paper's baseline: ranges of the cosine. Here each class takes the values nearest to its mean.
class CosineRanges {
public:
    explicit CosineRanges(const Examples& training) {
        for (std::size_t pair = 0; pair < training.features.size(); ++pair)
            if (const auto cosine = training.features[pair][Feature::Cosine];
                cosine && training.isUsable(pair)) {
                auto& [sum, count] = m_totals[*training.classes[pair]];
                sum += *cosine;
                ++count;
            }
    }

    [[nodiscard]] std::optional<PartialClass> classify(const Features& features) const {
        const std::optional<double> cosine = features[Feature::Cosine];
        if (!cosine || m_totals.empty())
            return std::nullopt;
        return std::ranges::min_element(m_totals, {},
                                        [&](const auto& total) {
                                            return std::abs(total.second.first / total.second.second -
                                                            *cosine);
                                        })
            ->first;
    }

private:
    std::map<PartialClass, std::pair<double, int>> m_totals;
};

/// `foldOf` says which round predicts each pair of `test`, and `trainingOf` what that round learns from.
Experiment runRounds(const Examples& whole, const Examples& test, const std::vector<int>& foldOf, int rounds,
                     const std::function<Examples(int)>& trainingOf, const ExperimentPlan& plan,
                     const Work& work) {
    Experiment experiment{test.classes, {}, plan.groups.back().features, plan.learners};
    const std::vector<Feature> present = whole.present(allFeatures());
    std::erase_if(experiment.absent,
                  [&](Feature feature) { return std::ranges::count(present, feature) > 0; });
    // A group that adds only absent features keeps its row, with no figures.
    std::vector<std::vector<Feature>> featuresOfTrial;
    std::vector<Feature> before;
    for (const FeatureGroup& group : plan.groups) {
        const std::vector<Feature> features = whole.present(group.features);
        for (const Learner learner : plan.learners) {
            experiment.trials.push_back({group.key, group.name, learner, Classes(test.classes.size())});
            featuresOfTrial.push_back(features == before ? std::vector<Feature>() : features);
        }
        before = features;
    }
    Experiment::Trial ranges{"ranges", Tr::tr("Cosine baseline"), {}, Classes(test.classes.size())};
    Experiment::Trial rule{"rule", Tr::tr("Untrained rule"), {}, Classes(test.classes.size())};

    const bool hasUnrelated = std::ranges::count(test.classes, std::optional(PartialClass::Unrelated)) > 0;
    const bool hasOneWay = std::ranges::count(test.classes, std::optional(PartialClass::OneWay)) > 0;
    const auto asLabelled = [&](PartialClass one) {
        return (one == PartialClass::Unrelated && !hasUnrelated) ||
                       (one == PartialClass::OneWay && !hasOneWay)
                   ? PartialClass::Shared
                   : one;
    };
    for (int round = 0; round < rounds; ++round) {
        const CosineRanges cosines(trainingOf(round));
        for (std::size_t pair = 0; pair < foldOf.size(); ++pair)
            if (foldOf[pair] == round) {
                ranges.predicted[pair] = cosines.classify(test.features[pair]);
                rule.predicted[pair] =
                    asLabelled(Coverage::in(test.features[pair])->classify(plan.thresholds));
            }
    }
    parallelFor(featuresOfTrial.size() * rounds, work, [&](std::size_t task) {
        const std::size_t index = task % featuresOfTrial.size();
        const auto round = static_cast<int>(task / featuresOfTrial.size());
        if (featuresOfTrial[index].empty())
            return;
        Experiment::Trial& trial = experiment.trials[index];
        const TrainedModel model = TrainedModel::train(*trial.learner, trainingOf(round),
                                                       featuresOfTrial[index], plan.seed, {1, work.stop});
        for (std::size_t pair = 0; pair < foldOf.size() && !work.stop.stop_requested(); ++pair)
            if (foldOf[pair] == round)
                trial.predicted[pair] = model.classify(test.features[pair]);
    });
    work.throwIfStopped();
    experiment.trials.insert(experiment.trials.end(), {ranges, rule});
    return experiment;
}

} // namespace

std::vector<int> stratifiedFolds(const Examples& examples, int folds, std::uint64_t seed) {
    StableRandom chance(seed);
    std::vector<std::tuple<std::optional<PartialClass>, std::uint64_t, std::size_t>> shuffled;
    for (std::size_t pair = 0; pair < examples.classes.size(); ++pair)
        if (examples.isUsable(pair))
            shuffled.emplace_back(examples.classes[pair], chance.next(), pair);
    std::ranges::sort(shuffled);
    std::vector<int> foldOf(examples.classes.size(), -1);
    for (int dealt = 0; const auto& [one, lot, pair] : shuffled)
        foldOf[pair] = dealt++ % folds;
    return foldOf;
}

Experiment Experiment::crossValidate(const Examples& examples, const ExperimentPlan& plan, const Work& work) {
    std::map<std::optional<PartialClass>, int> counts;
    int usable = 0;
    for (std::size_t pair = 0; pair < examples.classes.size(); ++pair)
        if (examples.isUsable(pair)) {
            ++counts[examples.classes[pair]];
            ++usable;
        }
    if (usable < plan.folds ||
        std::ranges::count_if(counts, [](const auto& count) { return count.second > 1; }) < 2)
        throw InputError(fill(Tr::tr("cross-validation needs at least %1 labelled pairs, with two each of "
                                     "two classes; there are %2"),
                              plan.folds, usable));
    const std::vector<int> foldOf = stratifiedFolds(examples, plan.folds, plan.seed);
    const auto withoutFold = [&](int fold) {
        Examples training = examples;
        for (std::size_t pair = 0; pair < foldOf.size(); ++pair)
            if (foldOf[pair] == fold)
                training.classes[pair].reset();
        return training;
    };
    Experiment experiment = runRounds(examples, examples, foldOf, plan.folds, withoutFold, plan, work);
    experiment.folds = plan.folds;
    return experiment;
}

Experiment Experiment::holdOut(const Examples& training, const Examples& test, const ExperimentPlan& plan,
                               const Work& work) {
    const std::vector<Feature> testable = test.present(allFeatures());
    if (testable.empty())
        throw InputError(Tr::tr("the test set has no labelled pairs"));
    for (const Feature feature : training.present(plan.groups.back().features))
        if (feature >= Feature::Contradiction && std::ranges::count(testable, feature) == 0)
            throw InputError(Tr::tr("the training pairs have graphs, but the test pairs have none"));
    return runRounds(
        training, test, stratifiedFolds(test, 1, plan.seed), 1, [&](int) { return training; }, plan, work);
}

QString Experiment::Trial::title() const {
    return learner ? learnerName(*learner) + ", " + name : name;
}

const Experiment::Trial& Experiment::best() const {
    return *std::ranges::max_element(trials.begin(), trials.end() - baselineCount, {},
                                     [this](const Trial& trial) { return matrixOf(trial).macroF(); });
}

const Experiment::Trial* Experiment::trialAt(int row, int column) const {
    const auto width = static_cast<int>(learners.size());
    const int groups = (static_cast<int>(trials.size()) - baselineCount) / width;
    const int place = column - 2;
    if (place < 0 || (place >= width && row % groups != 0))
        return nullptr;
    return &trials.at(place < width ? row % groups * width + place : (groups - 1) * width + place);
}

Grid Experiment::table() const {
    Grid grid{folds > 0 ? fill(Tr::tr("F × 100 by stratified %1-fold cross-validation"), folds)
                        : Tr::tr("F × 100 on the test set"),
              {Tr::tr("Class"), Tr::tr("Features")}};
    for (const Learner learner : learners)
        grid.header << learnerName(learner);
    for (const Trial& baseline : std::span(trials).last(baselineCount))
        grid.header << baseline.name;
    std::vector<ClassMatrix> matrices;
    matrices.reserve(trials.size());
    for (const Trial& trial : trials)
        matrices.push_back(matrixOf(trial));
    std::vector<std::optional<PartialClass>> sections{std::nullopt};
    std::ranges::copy(ClassMatrix(gold, gold).classes(), std::back_inserter(sections));

    for (const std::optional<PartialClass> section : sections)
        for (std::size_t first = 0; first + baselineCount < trials.size(); first += learners.size()) {
            std::vector<Cell> cells{{section ? partialClassKey(*section) : Tr::tr("Mean")},
                                    {trials[first].name}};
            for (int column = 2; column < grid.header.size(); ++column) {
                const Trial* trial = trialAt(static_cast<int>(grid.rows.size()), column);
                const ClassMatrix* matrix = trial == nullptr ? nullptr : &matrices[trial - trials.data()];
                if (matrix == nullptr || matrix->total() == 0)
                    cells.push_back({matrix == nullptr ? QString() : Tr::tr("absent")});
                else
                    cells.push_back(Cell::percent(section ? matrix->ofClass(*section).f1().value_or(0)
                                                          : matrix->macroF()));
            }
            grid.rows.push_back(std::move(cells));
        }
    return grid;
}

QStringList Experiment::notes() const {
    QMap<QString, QStringList> keysOfNeed;
    for (const Feature feature : absent)
        keysOfNeed[needsOf(feature)] << featureKey(feature).remove("_hypothesis").remove("_premise");
    QStringList lines;
    for (auto need = keysOfNeed.begin(); need != keysOfNeed.end(); ++need) {
        need->removeDuplicates();
        lines << fill(Tr::tr("Absent for lack of %1: %2."), need.key(), need->join(", "));
    }
    return lines;
}

} // namespace subsume::partial
