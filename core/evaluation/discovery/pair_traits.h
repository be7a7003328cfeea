#pragma once

#include "core/evaluation/discovery/traits.h"
#include "core/evaluation/discovery/vocabulary.h"

namespace subsume::discovery {

/// Is told a trait and, unless it is of the pair as a whole, the side that has it. It may be told twice.
using TraitSink = std::function<void(Trait::Kind, int number, std::string_view text, std::optional<Side>)>;
/// A pair with no sentences has none.
using Measures = std::optional<std::array<int, static_cast<std::size_t>(Measure::Count)>>;

/// Finds what a pair's sentences, graphs and gold label show.
Measures readTraits(const Pair& pair, const Vocabulary& vocabulary, const TraitSink& add);

} // namespace subsume::discovery
