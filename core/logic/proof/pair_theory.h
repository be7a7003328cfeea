#pragma once

#include "core/logic/proof/theory.h"
#include "core/logic/words/lexicon.h"

namespace subsume::logic {

/// A reason to take a referent of the premise and one of the hypothesis, both of the top box, for one thing.
struct Coreference {
    Referent inPremise;
    Referent inHypothesis;
    Rule rule;
    /// Their descriptions exclude each other, as "red" and "blue" do in two accounts of one car.
    bool isClash = false;
};

/// What one assertion of a text stands for.
enum class Grain : std::uint8_t { Texts, Conditions };

/// Throws TheoryTooLarge.
Theory theoryOf(const Form& premise, const Form& hypothesis, std::span<const Coreference> links,
                const Lexicon& lexicon, Grain grain = Grain::Texts);

} // namespace subsume::logic
