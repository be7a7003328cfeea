#pragma once

#include "core/partial/portions.h"
#include "core/partial/rule.h"

namespace subsume {
class Encoder;
}

namespace subsume::partial {

struct PairAnalysis {
    Features features;
    BySide<Portions> portions = {};
    /// Cover in both directions, for drawing the graphs; its status says if there are none.
    std::shared_ptr<const ExplainedPair> graphs = {};
};

/// Works out the features of pairs, loading its resources on first use. It may be shared between threads.
class Analyser {
public:
    enum class Depth {
        Coverage, ///< Only what the rule needs, which takes no model.
        Everything,
    };

    /// Longer texts get no word features, since comparing every word with every other would take too long.
    static constexpr std::size_t mostTerms = 1000;

    Analyser(Sources sources, std::shared_ptr<Scorer> scorer);

    [[nodiscard]] std::vector<Features> features(std::span<const Pair> pairs, Depth depth,
                                                 const Work& work = {});
    [[nodiscard]] std::pair<BySide<Portions>, std::shared_ptr<const ExplainedPair>>
    portions(const Pair& pair, const Work& work = {});
    [[nodiscard]] PairAnalysis analyse(const Pair& pair, Depth depth, const Work& work = {});
    /// The wordnets and vectors in use, in words.
    [[nodiscard]] QString provenance(const Work& work = {});

private:
    void load(Depth depth, const Work& work);
    [[nodiscard]] AncestorsOfWord ancestorsIn(std::span<const BySide<Terms>> pairs, const Work& work) const;
    void addBlock(std::span<Features> features, std::span<const Pair> pairs, Depth depth,
                  const Work& work) const;
    void addGraphFeatures(std::span<Features> features, std::span<const Pair> pairs, Depth depth,
                          const Work& work) const;

    Sources m_sources;
    std::shared_ptr<Scorer> m_scorer;
    std::timed_mutex m_mutex;
    std::unique_ptr<const WordNetwork> m_network;
    bool m_hasVectorsLoaded = false;
    std::shared_ptr<const VectorSource> m_vectors;
    std::shared_ptr<const Encoder> m_encoder;
};

/// What Sources::vectors stands for now.
QString chosenVectors(const Sources& sources);

} // namespace subsume::partial
