#pragma once

#include "app/cli/command.h"
#include "core/metrics/live_model.h"

namespace subsume::cli {

void addModelOptions(Command& command);
/// Null without --model-command.
std::unique_ptr<LiveModel> chosenModel(const Command& command);

} // namespace subsume::cli
