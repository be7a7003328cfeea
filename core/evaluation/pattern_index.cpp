#include "core/evaluation/pattern_index.h"

namespace subsume {
namespace {

constexpr std::size_t pairsInBlock = 8192;

} // namespace

PatternIndex::Blocks PatternIndex::blocksOf(const std::shared_ptr<const Corpus>& corpus, const Work& work) {
    return m_blocks.get(corpus, [&] {
        const std::span pairs(corpus->pairs);
        auto blocks = std::make_shared<std::vector<amr::PackedGraphs>>((pairs.size() + pairsInBlock - 1) /
                                                                       pairsInBlock);
        parallelFor(blocks->size(), work, [&](std::size_t block) {
            const std::span rest = pairs.subspan(block * pairsInBlock);
            for (const Pair& pair : rest.first(std::min(rest.size(), pairsInBlock))) {
                work.throwIfStopped();
                for (const Side side : bothSides)
                    (*blocks)[block].add(
                        pair[side].penman.empty()
                            ? amr::Graph()
                            : amr::readGraph(pair[side].penman).graph.value_or(amr::Graph()));
            }
            (*blocks)[block].finish();
        });
        return blocks;
    });
}

std::vector<char> PatternIndex::occurrences(const std::shared_ptr<const Corpus>& corpus,
                                            const amr::Pattern& pattern, std::optional<Side> side,
                                            const Work& work) {
    const Blocks blocks = blocksOf(corpus, work);
    std::vector<char> found(corpus->pairs.size());
    parallelFor(blocks->size(), work, [&](std::size_t block) {
        pattern.findIn((*blocks)[block], side == Side::Hypothesis ? 1 : 0, side ? 2 : 1, [&](int graph) {
            work.throwIfStopped();
            found[block * pairsInBlock + graph / 2] = 1;
        });
    });
    return found;
}

} // namespace subsume
