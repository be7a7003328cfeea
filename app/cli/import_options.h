#pragma once

#include "app/cli/command.h"
#include "core/import/import_spec.h"

// The flags that say how a file is to be read.
namespace subsume::cli {

void addTableOptions(Command& command);
void addPredictionOptions(Command& command);

ImportChoices tableChoices(const Command& command);
ImportChoices predictionChoices(const Command& command);

/// Empty if the option is not given.
LabelOrder labelOrderOption(const Command& command, const QString& option);

enum class FileOf { Pairs, Predictions };

/// The question, with the flag that answers it.
InputError withFlag(const OpenQuestion& question, FileOf kind);

} // namespace subsume::cli
