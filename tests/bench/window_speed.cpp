// Times what a user waits for in the window. Usage: window_speed CORPUS. docs/speed.md has the method.

#include "app/desktop/explore/explore_page.h"
#include "app/desktop/window/main_window.h"
#include "core/annotation/graph_editor.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QElapsedTimer>
#include <QHeaderView>
#include <QLineEdit>
#include <QSlider>
#include <QTableView>
#include <QTemporaryDir>
#include <cstdio>
#include <sys/resource.h>

namespace subsume {
namespace {

void waitUntil(const std::function<bool()>& isDone) {
    while (!isDone())
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    // Plots redraw in one turn of the event loop, and the window is painted in the next.
    for (int turn = 0; turn < 3; ++turn)
        QApplication::processEvents();
}

class WindowTimer {
public:
    explicit WindowTimer(QString corpus) : m_corpus(std::move(corpus)) {
        m_window.show();
        settle();
    }

    void run() {
        m_repaint = report("repainting the window", repeated(20, [&](int) { m_window.repaint(); }));
        timeOpening();
        timeChoosingPairs();
        timeEdits();
        timeListing();
        m_window.showPage(MainWindow::Page::Evaluate);
        settle();
        auto* slider = m_window.findChild<QSlider*>("alphaSlider");
        report("a step of the slider", repeated(100, [&](int step) {
                   slider->setValue(step);
                   waitUntil([] { return true; });
               }));
        rusage usage{};
        getrusage(RUSAGE_SELF, &usage);
        std::printf("%d pairs, peak memory %ld MB\n", m_bench.selection.dataset().size(),
                    usage.ru_maxrss / 1024);
    }

private:
    void settle() {
        waitUntil([&] { return m_bench.isSettled(); });
    }

    /// Sorted milliseconds.
    static std::vector<double> repeated(int count, const std::function<void(int)>& step) {
        std::vector<double> times;
        for (int index = 0; index < count; ++index) {
            QElapsedTimer timer;
            timer.start();
            step(index);
            times.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
        }
        std::ranges::sort(times);
        return times;
    }

    double report(const char* what, const std::vector<double>& times) const {
        const double median = times[times.size() / 2];
        std::printf("%-26s median %9.1f ms   95%% within %9.1f ms   %8.1f repaints\n", what, median,
                    times[times.size() * 95 / 100], m_repaint > 0 ? median / m_repaint : 1);
        return median;
    }

    void once(const char* what, const std::function<void()>& act, const std::function<bool()>& isDone) const {
        report(what, repeated(1, [&](int) {
                   act();
                   waitUntil(isDone);
               }));
    }

    void timeOpening() {
        const QUuid examples = m_bench.selection.dataset().key;
        once(
            "first rows", [&] { m_window.opener().open(m_corpus); },
            [&] { return m_bench.selection.dataset().key != examples; });
        once(
            "cancelling scoring",
            [&] {
                m_bench.jobs.cancelActivities();
                m_bench.jobs.cancelAll();
            },
            [&] { return m_bench.jobs.isIdle(); });
        once(
            "scoring and evaluating", [&] { m_bench.scores.resume(); }, [&] { return m_bench.isSettled(); });
    }

    void timeChoosingPairs() {
        auto* list = m_window.findChild<QTableView*>("pairs");
        bool shown = false;
        const QObject listener;
        QObject::connect(m_window.findChild<ExplorePage*>(), &ExplorePage::pairShown, &listener,
                         [&] { shown = true; });
        report("choosing a pair", repeated(200, [&](int step) {
                   shown = false;
                   list->selectRow((1 + step * 7919) % list->model()->rowCount());
                   waitUntil([&] { return shown; });
               }));
    }

    /// From the edit until its verdict is painted. Each pair is chosen first, outside the time.
    void timeEdits() {
        const std::vector<std::pair<const char*, std::function<void(GraphEditor&)>>> edits{
            {"renaming a node", [](GraphEditor& editor) { editor.rename(0, "cough-01"); }},
            {"negating a node", [](GraphEditor& editor) { editor.toggleNegation(0); }},
            {"adding a node", [](GraphEditor& editor) { editor.addNode(0, "manner", "quick"); }},
            {"deleting a role", [](GraphEditor& editor) { editor.removeEdge(0); }},
            {"changing a role", [](GraphEditor& editor) { editor.setRole(0, "location"); }},
            {"changing a tense", [](GraphEditor& editor) { editor.setTense(0, "past"); }}};
        bool shown = false;
        const QObject listener;
        QObject::connect(m_window.findChild<ExplorePage*>(), &ExplorePage::pairShown, &listener,
                         [&] { shown = true; });
        for (const auto& edit : edits) {
            std::vector<double> times;
            // Each edit is followed by a whole evaluation, which takes seconds in a very large corpus.
            for (int step = 0; step < (m_bench.selection.dataset().size() > 100'000 ? 3 : 30); ++step) {
                m_bench.selection.selectPair((1 + step * 7919) % m_bench.selection.dataset().size());
                settle();
                if (m_bench.selection.shownPair().premise.penman.find(':') == std::string_view::npos)
                    continue;
                times.push_back(repeated(1, [&](int) {
                                    shown = false;
                                    m_bench.editor.editGraph(Side::Premise, {}, edit.second);
                                    waitUntil([&] { return shown; });
                                }).front());
                m_bench.document.undoStack().undo();
            }
            std::ranges::sort(times);
            if (!times.empty())
                report(edit.first, times);
        }
        settle();
    }

    void timeListing() {
        auto* list = m_window.findChild<QTableView*>("pairs");
        auto* search = m_window.findChild<QLineEdit*>("search");
        const auto listed = [&] { return !m_bench.jobs.isRunning("list"); };
        once(
            "sorting by score", [&] { list->sortByColumn(3, Qt::DescendingOrder); }, listed);
        once(
            "sorting by premise", [&] { list->sortByColumn(1, Qt::AscendingOrder); }, listed);
        list->sortByColumn(0, Qt::AscendingOrder);
        once(
            "filtering by text", [&] { search->setText("guitar"); }, listed);
        once(
            "filtering by negation", [&] { search->setText("(x / * :polarity -)"); }, listed);
        once(
            "filtering by a common role", [&] { search->setText("(x / * :ARG0 (y / *) :ARG1 *)"); }, listed);
        search->clear();
    }

    QString m_corpus;
    MainWindow m_window;
    Workbench& m_bench = m_window.bench();
    double m_repaint = 0;
};

} // namespace
} // namespace subsume

int main(int argc, char** argv) {
    const QTemporaryDir home; // No models, and none of the user's settings.
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME"})
        qputenv(variable, home.path().toUtf8());
    const QApplication application(argc, argv);
    if (argc != 2 || !QFile::exists(QApplication::arguments()[1])) {
        std::fputs("usage: window_speed CORPUS\n", stderr);
        return 2;
    }
    subsume::applyTheme();
    subsume::WindowTimer(QApplication::arguments()[1]).run();
}
