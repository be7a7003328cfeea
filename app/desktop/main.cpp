#include "app/desktop/state/language.h"
#include "app/desktop/window/main_window.h"
#include "core/metrics/hybrid.h"
#include "core/support/messages.h"
#include "core/support/output_file.h"
#include "widgets/svg_icon.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QTextStream>

#include <clocale>

namespace subsume {
namespace {

constexpr int wrongUsage = 2;

void complain(const QString& text) {
    QTextStream(stderr) << text << '\n';
}

void waitUntilSettled(const Workbench& bench) {
    do
        QApplication::processEvents(bench.isSettled() ? QEventLoop::AllEvents
                                                      : QEventLoop::WaitForMoreEvents);
    while (!bench.isSettled());
}

/// Does what a user would do in the window, which is never shown. Returns the exit status.
int exportUnattended(MainWindow& window, const QCommandLineParser& arguments) {
    Workbench& bench = window.bench();
    const QString figure = arguments.value("figure");
    if (figure != "report" && !window.exporter().figureKeys().contains(figure)) {
        complain(fill(Tr::tr("--figure takes one of %1, report"), window.exporter().figureKeys().join(", ")));
        return wrongUsage;
    }
    int status = 0;
    QObject::connect(&bench.notices, &Notices::problemsFound, &window, [&](const Problems& problems) {
        for (const Problem& problem : problems)
            complain(problem.toString());
        status = hasErrors(problems) ? 1 : status;
    });
    bench.saver.stop();
    window.opener().setUnattended();
    bench.scores.setScoresCorpus(figure != "pair");

    QObject::connect(&window.opener(), &FileOpener::lessonChosen, &window, [] {
        complain(Tr::tr("--export takes a table or a project. A lesson is exported from the view Teach."));
    });

    const QUuid examples = bench.selection.dataset().key;
    const QString file = arguments.positionalArguments().value(0);
    window.opener().open(file, arguments.value("pair"));
    waitUntilSettled(bench);
    const Dataset& dataset = bench.selection.dataset();
    if ((!file.isEmpty() && dataset.key == examples) ||
        (arguments.isSet("pair") && !dataset.findPair(arguments.value("pair").toStdString())))
        return 1;
    if (arguments.isSet("metric")) {
        const QStringList names = bench.scores.columnNames(dataset.key);
        const auto name = std::ranges::find(names, arguments.value("metric").toLower(),
                                            [](const QString& text) { return text.toLower(); });
        if (name == names.end()) {
            complain(fill(Tr::tr("--metric takes one of %1"), names.join(", ")));
            return wrongUsage;
        }
        bench.selection.selectColumn(*name);
        waitUntilSettled(bench);
    }
    try {
        requireNotAnInput(arguments.value("export"), CorpusSource::around(file).files()
                                                         << bench.document.project().metricSettings.vectors);
        if (figure == "report")
            window.exporter().saveReport(arguments.value("export"));
        else
            window.exporter().saveFigure(figure, arguments.value("export"));
    } catch (const InputError& error) {
        bench.notices.report({error.problem()});
    }
    waitUntilSettled(bench);
    return status;
}

void followLanguage(std::unique_ptr<MainWindow>& window) {
    const auto replace = [&window] {
        try {
            if (std::unique_ptr<MainWindow> next = window->translated()) {
                window = std::move(next);
                followLanguage(window);
            }
        } catch (const InputError& error) {
            window->bench().notices.report({error.problem()});
        }
    };
    // Queued, because the menu that asks for it goes with the old window.
    QObject::connect(window.get(), &MainWindow::languageChosen, qApp, replace, Qt::QueuedConnection);
}

bool needsNoDisplay(std::string_view argument) {
    return argument.starts_with("--export") || argument == "--help" || argument == "-h" ||
           argument == "--version";
}

int run(int argc, char** argv) {
    if (std::any_of(argv + 1, argv + argc, needsNoDisplay))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    QApplication::setApplicationName("subsume");
    QApplication::setApplicationVersion(SUBSUME_VERSION);
    QApplication::setDesktopFileName("subsume");
    QApplication::setWindowIcon(svgIcon(":/subsume.svg"));
    (void)std::setlocale(LC_NUMERIC, "C"); // The C libraries that we use read and write numbers too.
    applyTheme();
    Problems problems;
    try {
        applyLanguage();
    } catch (const InputError& error) {
        problems.push_back(error.problem());
    }

    QCommandLineParser arguments;
    arguments.setApplicationDescription(Tr::tr("Shows whether, and why, a premise entails a hypothesis."));
    arguments.addPositionalArgument("FILE", Tr::tr("A table of pairs, a .subsume project or a .lesson file."),
                                    "[FILE]");
    arguments.addHelpOption();
    arguments.addVersionOption();
    arguments.addOptions(
        {{"pair", Tr::tr("The pair to show."), "ID"},
         {"export",
          Tr::tr("Write a figure (.svg, .pdf, .png or, of a pair, .tex) or the report, with no display, and "
                 "exit."),
          "OUT"},
         {"figure", Tr::tr("What to export: pair (the default), roc, pr, histogram, alpha or report."),
          "NAME", "pair"},
         {"metric", Tr::tr("The metric that the export shows."), "NAME"}});
    if (!arguments.parse(QApplication::arguments()) || arguments.positionalArguments().size() > 1) {
        complain(arguments.positionalArguments().size() > 1 ? Tr::tr("Name one file at most.")
                                                            : arguments.errorText());
        return wrongUsage;
    }
    arguments.process(application);

    auto window = std::make_unique<MainWindow>();
    if (arguments.isSet("export"))
        return exportUnattended(*window, arguments);
    window->show();
    window->bench().notices.report(problems);
    if (arguments.positionalArguments().isEmpty() && !arguments.isSet("pair"))
        window->opener().recover();
    else
        window->opener().open(arguments.positionalArguments().value(0), arguments.value("pair"));
    followLanguage(window);
    return QApplication::exec();
}

} // namespace
} // namespace subsume

int main(int argc, char** argv) {
    return subsume::run(argc, argv);
}
