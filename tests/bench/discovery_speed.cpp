// Times the search for findings, as a ratio to scoring TokP. Usage: discovery_speed CORPUS.

#include "core/evaluation/findings.h"
#include "core/import/corpus_reader.h"

#include <QCoreApplication>
#include <QElapsedTimer>

#include <cstdio>
#include <sys/resource.h>

int main(int argc, char** argv) {
    using namespace subsume;
    const QCoreApplication application(argc, argv);
    if (argc != 2) {
        std::fputs("usage: discovery_speed CORPUS\n", stderr);
        return 2;
    }
    Problems problems;
    const Dataset dataset =
        Dataset::of(readCorpus(CorpusSource::around(QCoreApplication::arguments()[1]), problems));
    const Focus focus{.column = "TokP", .scorer = std::make_shared<Scorer>()};
    const MetricId metric = *findMetric(focus.column);
    QElapsedTimer timer;
    const auto lap = [&] {
        const double seconds = timer.isValid() ? static_cast<double>(timer.nsecsElapsed()) / 1e9 : 0;
        timer.start();
        return seconds;
    };
    lap();
    const auto column = std::make_shared<ScoreColumn>(
        focus.scorer->score(dataset.corpus->pairs, {&metric, 1}).columns.front());
    const double peer = lap();
    for (const char* what : {"first search", "another search"}) {
        const std::size_t findings =
            discover({dataset, {focus.column}, {{focus.column, column}}}, goldOf(dataset), focus).size();
        const double seconds = lap();
        std::printf("%-15s %6.2f s, %5.1f µs a pair, %5.1f times TokP; %zu findings\n", what, seconds,
                    1e6 * seconds / dataset.size(), seconds / peer, findings);
    }
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    std::printf("%d pairs, peak memory %ld MB\n", dataset.size(), usage.ru_maxrss / 1024);
}
