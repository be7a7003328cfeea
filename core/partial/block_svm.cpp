#include "core/partial/block_svm.h"

#include "core/support/random.h"

#include <algorithm>
#include <map>
#include <span>
#include <tuple>

namespace subsume::partial {
namespace {

std::vector<Fitting> dealIntoBlocks(const Fitting& whole, std::size_t count) {
    StableRandom chance(whole.seed);
    std::vector<std::tuple<int, std::uint64_t, std::size_t>> shuffled;
    shuffled.reserve(whole.classes.size());
    for (std::size_t row = 0; row < whole.classes.size(); ++row)
        shuffled.emplace_back(whole.classes[row], chance.next(), row);
    std::ranges::sort(shuffled);
    std::vector<Fitting> blocks(count, {whole.learner, whole.seed, whole.width});
    for (std::size_t dealt = 0; const auto& [one, lot, row] : shuffled) {
        Fitting& block = blocks[dealt++ % count];
        block.classes.push_back(one);
        std::ranges::copy(std::span(whole.rows).subspan(row * whole.width, whole.width),
                          std::back_inserter(block.rows));
    }
    // With fewer rows of the other classes than there are blocks, some have nothing to tell apart.
    std::erase_if(blocks, [](const Fitting& block) { return block.classes.front() == block.classes.back(); });
    return blocks;
}

Fitted meanOfSvms(const std::vector<Fitted>& svms) {
    struct Total {
        Fitted::Sum sum;
        double bias = 0;
        int svms = 0;
    };
    std::map<std::pair<int, int>, Total> totals;
    Fitted mean{.gamma = svms.front().gamma};
    for (const Fitted& svm : svms) {
        const auto first = static_cast<int>(mean.supportVectors.size());
        mean.supportVectors.insert(mean.supportVectors.end(), svm.supportVectors.begin(),
                                   svm.supportVectors.end());
        for (const Fitted::Sum& sum : svm.sums) {
            Total& total =
                totals.try_emplace({sum.positive, sum.negative}, Total{{sum.positive, sum.negative, {}, {}}})
                    .first->second;
            for (const int vector : sum.vectors)
                total.sum.vectors.push_back(first + vector);
            total.sum.weights.insert(total.sum.weights.end(), sum.weights.begin(), sum.weights.end() - 1);
            total.bias += sum.weights.back();
            ++total.svms;
        }
    }
    for (auto& [classes, total] : totals) {
        total.sum.weights.push_back(total.bias);
        for (double& weight : total.sum.weights)
            weight /= total.svms;
        mean.sums.push_back(std::move(total.sum));
    }
    return mean;
}

} // namespace

Fitted fitSvmInBlocks(const Fitting& whole, const std::function<Fitted(Fitting)>& fit, const Work& work,
                      std::size_t mostRows) {
    if (whole.classes.size() <= mostRows)
        return fit(whole);
    std::vector<Fitting> blocks = dealIntoBlocks(whole, (whole.classes.size() + mostRows - 1) / mostRows);
    std::vector<Fitted> svms(blocks.size());
    parallelFor(blocks.size(), work, [&](std::size_t block) { svms[block] = fit(std::move(blocks[block])); });
    return meanOfSvms(svms);
}

} // namespace subsume::partial
