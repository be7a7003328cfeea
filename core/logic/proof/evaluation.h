#pragma once

#include "core/logic/proof/search.h"

namespace subsume::logic {

/// Whether the form is true in the model, by the definitions of docs/cover.md and with no prover's help.
/// Nothing if that takes too many steps.
std::optional<bool> isTrueIn(const Form& form, const Theory& theory, const Model& model);

/// The model, with such sizes for its groups that the premise is true in it and the hypothesis false; or
/// nothing.
std::optional<Model> checkedCounterModel(const Form& premise, const Form& hypothesis, const Theory& theory,
                                         Model model);

} // namespace subsume::logic
