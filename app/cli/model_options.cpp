#include "app/cli/model_options.h"

#include "core/support/messages.h"

#include <QProcess>

namespace subsume::cli {

void addModelOptions(Command& command) {
    command.addOption(
        "model-command", "COMMAND",
        Tr::tr(
            "Your own model: a program that reads a JSON pair a line, and answers each with a prediction."));
    command.addOption("model-name", "NAME", Tr::tr("The name of its column; “model” by default."));
    command.addOption("model-seconds", "N",
                      Tr::tr("Its time limit for a pair, starting up included; 120 by default."));
}

std::unique_ptr<LiveModel> chosenModel(const Command& command) {
    if (!command.has("model-command") && !command.has("model-name") && !command.has("model-seconds"))
        return nullptr;
    ModelChoice choice{QProcess::splitCommand(command.value("model-command"))};
    if (choice.command.isEmpty())
        throw UsageError{Tr::tr("--model-command takes a program")};
    if (command.has("model-name"))
        choice.name = command.value("model-name").simplified();
    if (choice.name.isEmpty() || isMetricName(choice.name))
        throw UsageError{Tr::tr("--model-name takes a name that is no metric's")};
    choice.seconds = command.integer("model-seconds", choice.seconds, 1, ModelChoice::mostSeconds);
    return std::make_unique<LiveModel>(choice);
}

} // namespace subsume::cli
