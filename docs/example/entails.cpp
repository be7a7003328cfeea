#include <core/metrics/scorer.h>
#include <core/models/parser/parser.h>

#include <QCoreApplication>
#include <iostream>

int main(int argc, char** argv) {
    using namespace subsume;
    const QCoreApplication application(argc, argv);
    const std::array<std::string_view, 2> sentences{"A poodle is running.", "A dog is running."};
    const std::vector<Parse> graphs = Parser::make({})->parse(sentences);
    const Pair pair{{{sentences[0], graphs[0].penman}, {sentences[1], graphs[1].penman}}};

    const Explanation reasons = Scorer().explain(pair, *findMetric("CoverP")).explanation;
    std::cout << labelName(reasons.verdict).toStdString() << ' ' << reasons.score << '\n';
    for (const LedgerRow& row : reasons.ledger)
        std::cout << "  " << row.text.toStdString() << '\n';
}
