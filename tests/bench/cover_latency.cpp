// How long Cover takes to judge and explain each pair of the tables given, once they are parsed.
// cover_speed.py runs it.

#include "core/import/corpus_reader.h"
#include "core/metrics/scorer.h"
#include "core/models/parser/corpus_parsing.h"

#include <QCoreApplication>
#include <QElapsedTimer>

#include <algorithm>
#include <iostream>

using namespace subsume;

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const auto parser = Parser::make({});
    const std::optional<MetricId> cover = findMetric("CoverP");
    Scorer scorer;
    std::vector<double> times;
    for (const QString& path : QCoreApplication::arguments().mid(1)) {
        Problems problems;
        Corpus corpus = readCorpus(CorpusSource::around(path), problems);
        std::vector<MissingGraph> missing = missingGraphs(corpus);
        parseMissingGraphs(missing, *parser);
        if (hasErrors(problems) || !addParses(corpus, missing, parser->name()).empty() || !cover)
            return 1;
        for (const Pair& pair : corpus.pairs) {
            QElapsedTimer clock;
            clock.start();
            scorer.explain(pair, *cover);
            times.push_back(static_cast<double>(clock.nsecsElapsed()) / 1e6);
        }
    }
    if (times.empty())
        return 1;
    std::ranges::sort(times);
    std::cout << times.size() << " pairs: median " << times[times.size() / 2] << " ms, 99th percentile "
              << times[times.size() * 99 / 100] << " ms, longest " << times.back() << " ms\n";
}
