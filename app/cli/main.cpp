#include "app/cli/command.h"
#include "core/support/messages.h"

#include <QCoreApplication>

#include <clocale>
#include <cstdio>

namespace subsume::cli {
namespace {

struct Subcommand {
    QString name;
    QString summary;
    void (*run)(Command&);
};

std::vector<Subcommand> subcommands() {
    return {{"score", Tr::tr("score every pair of a corpus"), runScore},
            {"evaluate", Tr::tr("compare scores with the gold labels"), runEvaluate},
            {"discover", Tr::tr("find the kinds of pair on which a model fails"), runDiscover},
            {"vary", Tr::tr("make minimal variations of pairs, with proved labels"), runVary},
            {"profile", Tr::tr("set models against data sets or categories"), runProfile},
            {"artefacts", Tr::tr("find what the hypotheses alone give away"), runArtefacts},
            {"doubtful-labels", Tr::tr("list the gold labels that a proof contradicts"), runDoubtfulLabels},
            {"explain", Tr::tr("show how one pair's score adds up"), runExplain},
            {"logic", Tr::tr("print one pair's logical forms"), runLogic},
            {"inspect", Tr::tr("say how a file of pairs or predictions would be read"), runInspect},
            {"check", Tr::tr("find the faults in a PENMAN file"), runCheck},
            {"parse", Tr::tr("turn English sentences into AMR graphs"), runParse},
            {"partial classify", Tr::tr("give every pair a class of partial entailment"), runPartialClassify},
            {"partial train", Tr::tr("train and save a classifier for those classes"), runPartialTrain},
            {"partial evaluate", Tr::tr("cross-validate the classifiers"), runPartialEvaluate},
            {"partial features", Tr::tr("write the classifiers' features"), runPartialFeatures},
            {"partial pairs", Tr::tr("make pairs from posts with topics"), runPartialPairs},
            {"partial agreement", Tr::tr("measure how far people's classes agree"), runPartialAgreement},
            {"lesson check", Tr::tr("check a lesson before class"), runLessonCheck},
            {"lesson export", Tr::tr("write a lesson as homework or as a Moodle quiz"), runLessonExport},
            {"lesson mark", Tr::tr("mark a folder of answer files"), runLessonMark},
            {"rules", Tr::tr("list Cover's rules"), runRules},
            {"fit-cover", Tr::tr("fit Cover's weights to labelled pairs"), runFitCover},
            {"models", Tr::tr("list, add and remove models and data"), runModels}};
}

QString overview() {
    QString text = Tr::tr("Usage: subsume-cli COMMAND [options]") + "\n\n";
    for (const Subcommand& subcommand : subcommands())
        text += "  " + subcommand.name.leftJustified(19) + subcommand.summary + u'\n';
    return text + u'\n' + Tr::tr("subsume-cli COMMAND --help lists a command's options.");
}

int dispatch(QStringList arguments) {
    constexpr int wrongUsage = 2;
    const QStringList groups{"partial", "lesson"};
    if (groups.contains(arguments.value(0)) && arguments.size() > 1) {
        const QString action = arguments.takeAt(1);
        arguments.front() = action.startsWith(u'-') ? action : arguments.front() + u' ' + action;
    }
    const QString name = arguments.value(0);
    if (name == "--help" || name == "-h" || name == "help" || name == "--version") {
        print((name == "--version" ? "subsume-cli " SUBSUME_VERSION : overview()) + u'\n');
        return 0;
    }
    const std::vector<Subcommand> all = subcommands();
    const auto subcommand = std::ranges::find(all, name, &Subcommand::name);
    if (subcommand == all.end()) {
        if (!name.isEmpty() && !groups.contains(name))
            printError(fill(Tr::tr("subsume-cli: there is no command %1"), inQuotes(name.toStdString())));
        printError(overview());
        return wrongUsage;
    }

    Command command(arguments);
    try {
        subcommand->run(command);
    } catch (const UsageError& error) {
        printError(fill(Tr::tr("subsume-cli %1: %2\nSee subsume-cli %1 --help."), name, error.message));
        return wrongUsage;
    } catch (const InputError& error) {
        command.report(error.problem());
    } catch (const Cancelled&) {
        return 0;
    } catch (const std::bad_alloc&) {
        command.report({Severity::Error, Tr::tr("there is not enough memory")});
    } catch (const std::exception& error) {
        command.report({Severity::Error, QString::fromUtf8(error.what())});
    }
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0)
        command.report({Severity::Error, Tr::tr("the results could not be written")});
    return command.exitStatus();
}

} // namespace
} // namespace subsume::cli

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    QCoreApplication::setApplicationName("subsume");
    (void)std::setlocale(LC_NUMERIC, "C"); // The C libraries that we use read and write numbers too.
    return subsume::cli::dispatch(QCoreApplication::arguments().mid(1));
}
