#include "core/partial/fit.h"

#include "core/support/messages.h"
#include "core/support/problem.h"

#include <linear.h>
#include <opencv2/ml.hpp>

#include <cmath>
#include <map>
#include <mutex>

namespace subsume::partial {
namespace {

cv::Ptr<cv::ml::TrainData> trainingData(Fitting& fitting) {
    return cv::ml::TrainData::create(
        cv::Mat(fitting.rows).reshape(1, static_cast<int>(fitting.classes.size())), cv::ml::ROW_SAMPLE,
        cv::Mat(fitting.classes));
}

int copyTree(const cv::ml::DTrees& trees, int index, std::vector<Fitted::Node>& copy) {
    const cv::ml::DTrees::Node& node = trees.getNodes()[index];
    const auto place = static_cast<int>(copy.size());
    copy.push_back({-1, 0, cvRound(node.value), 0});
    if (node.split >= 0) {
        const cv::ml::DTrees::Split& split = trees.getSplits()[node.split];
        const int low = copyTree(trees, split.inversed ? node.right : node.left, copy);
        const int high = copyTree(trees, split.inversed ? node.left : node.right, copy);
        copy[place] = {split.varIdx, split.c, low, high};
    }
    return place;
}

Fitted fitTrees(Fitting& fitting) {
    Fitted fitted;
    cv::Ptr<cv::ml::DTrees> trees = cv::ml::DTrees::create();
    trees->setMaxDepth(7);
    if (fitting.learner == Learner::Forest) {
        const cv::Ptr<cv::ml::RTrees> forest = cv::ml::RTrees::create();
        forest->setTermCriteria({cv::TermCriteria::COUNT, 100, 0});
        forest->setMaxDepth(14);
        trees = forest;
    }
    trees->setMinSampleCount(5);
    trees->setCVFolds(0);
    cv::theRNG() = cv::RNG(fitting.seed + 1); // Each thread has its own.
    trees->train(trainingData(fitting));
    for (const int root : trees->getRoots())
        copyTree(*trees, root, fitted.trees.emplace_back());
    return fitted;
}

Fitted fitSvm(Fitting& fitting) {
    Fitted fitted;
    std::map<int, int> counts;
    for (const int one : fitting.classes)
        ++counts[one];
    // Halfway, by ratio, between counting every pair alike and every class alike.
    std::vector<int> classes;
    std::vector<double> weights;
    for (const auto& [one, count] : counts) {
        classes.push_back(one);
        weights.push_back(std::sqrt(static_cast<double>(fitting.classes.size()) /
                                    static_cast<double>(counts.size() * count)));
    }
    const cv::Ptr<cv::ml::SVM> svm = cv::ml::SVM::create();
    svm->setGamma(fitted.gamma = 0.5 / fitting.width);
    svm->setC(4);
    svm->setClassWeights(cv::Mat(weights));
    svm->setTermCriteria({cv::TermCriteria::COUNT + cv::TermCriteria::EPS, 1'000'000, 1e-3});
    svm->train(trainingData(fitting));

    const cv::Mat vectors = svm->getSupportVectors();
    for (int row = 0; row < vectors.rows; ++row)
        fitted.supportVectors.emplace_back(vectors.ptr<float>(row), vectors.ptr<float>(row) + vectors.cols);
    for (std::size_t first = 0; first < classes.size(); ++first)
        for (std::size_t second = first + 1; second < classes.size(); ++second) {
            cv::Mat alphas;
            cv::Mat indexes;
            const double rho =
                svm->getDecisionFunction(static_cast<int>(fitted.sums.size()), alphas, indexes);
            fitted.sums.push_back({classes[first], classes[second], indexes, alphas});
            fitted.sums.back().weights.push_back(-rho);
        }
    return fitted;
}

Fitted fitLogistic(Fitting& fitting) {
    Fitted fitted;
    static std::once_flag silenced;
    std::call_once(silenced, [] { set_print_string_function([](const char*) {}); });
    const int width = fitting.width;
    std::vector<feature_node> cells;
    for (std::size_t row = 0; row < fitting.classes.size(); ++row) {
        for (int column = 0; column < width; ++column)
            cells.push_back({column + 1, fitting.rows[row * width + column]});
        cells.insert(cells.end(), {{width + 1, 1}, {-1, 0}});
    }
    std::vector<feature_node*> rows;
    for (std::size_t start = 0; start < cells.size(); start += width + 2)
        rows.push_back(&cells[start]);
    std::vector<double> classes(fitting.classes.begin(), fitting.classes.end());
    const problem data{static_cast<int>(rows.size()), width + 1, classes.data(), rows.data(), 1};
    parameter settings{};
    settings.solver_type = L2R_LR;
    settings.eps = 1e-6;
    settings.C = 1;
    const auto release = [](model* done) { free_and_destroy_model(&done); };
    const std::unique_ptr<model, decltype(release)> trained(train(&data, &settings), release);
    for (int index = 0; index < trained->nr_class; ++index) {
        Fitted::Sum sum{trained->label[index], -1, {}, {}};
        for (int column = 1; column <= width; ++column)
            sum.weights.push_back(get_decfun_coef(trained.get(), column, index));
        sum.weights.push_back(get_decfun_bias(trained.get(), index));
        fitted.sums.push_back(std::move(sum));
    }
    return fitted;
}

} // namespace

Fitted fitLearner(Fitting fitting) {
    try {
        if (fitting.learner == Learner::Logistic)
            return fitLogistic(fitting);
        return fitting.learner == Learner::Svm ? fitSvm(fitting) : fitTrees(fitting);
    } catch (const cv::Exception& error) {
        throw InputError(fill(Tr::tr("training failed: %1"), error.what()));
    }
}

} // namespace subsume::partial
