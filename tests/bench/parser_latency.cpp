// How long one typed sentence takes, with an empty cache. parser_speed.py runs it.

#include "core/models/parser/parser.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QTemporaryDir>

#include <algorithm>
#include <iostream>

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const QTemporaryDir cache;
    qputenv("XDG_CACHE_HOME", cache.path().toUtf8());
    const auto parser = subsume::Parser::make({});
    std::vector<qint64> times;
    for (const std::string who :
         {"woman", "girl", "teacher", "nurse", "mother", "painter", "queen", "farmer"}) {
        const std::string text = "A young " + who + " in a red coat is walking her dog outside.";
        const std::string_view sentence = text;
        QElapsedTimer clock;
        clock.start();
        if (parser->parse({&sentence, 1}).front().penman.empty())
            return 1;
        times.push_back(clock.elapsed());
    }
    std::sort(times.begin() + 1, times.end());
    std::cout << "12 words: " << times[times.size() / 2] << " ms; the first, which loads the model, "
              << times.front() << " ms\n";
}
