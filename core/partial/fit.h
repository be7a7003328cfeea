#pragma once

#include <cstdint>
#include <vector>

namespace subsume::partial {

enum class Learner : std::uint8_t { Forest, Tree, Logistic, Svm };

/// What a learner found, as plain numbers, so that a saved model needs no library. Every part votes for
/// a class, and the most votes win.
struct Fitted {
    struct Node {
        int feature; ///< -1 in a leaf.
        float threshold;
        int low; ///< The next node for a value up to the threshold; in a leaf, the class.
        int high;
    };
    /// A weighted sum: of the features and then 1, or in an SVM of the kernel at each vector and then 1.
    struct Sum {
        int positive;
        int negative; ///< An SVM's sum votes for one of the two. Otherwise -1, and the sum is its vote.
        std::vector<int> vectors;
        std::vector<double> weights;
    };

    std::vector<std::vector<Node>> trees = {}; ///< In each, a node comes before those below it.
    std::vector<Sum> sums = {};
    std::vector<std::vector<float>> supportVectors = {};
    double gamma = 0;
};

/// What one training is given.
struct Fitting {
    Learner learner;
    std::uint64_t seed;
    int width;
    std::vector<float> rows = {};
    std::vector<int> classes = {}; ///< Of at least two kinds.
};

/// Trains with OpenCV or LIBLINEAR. Throws InputError.
Fitted fitLearner(Fitting fitting);

} // namespace subsume::partial
