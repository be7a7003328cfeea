#include "core/metrics/scorer.h"
#include "tests/support/helpers.h"
#include "tests/support/system_limits.h"

using namespace subsume;
using namespace subsume::testing;

class OddGraphsTest : public QObject {
    Q_OBJECT

private slots:
    void aGraphWithoutConceptsMatchesItself_data() {
        QTest::addColumn<QString>("penman");
        QTest::newRow("root") << "(a :ARG0 (b / boy))";
        QTest::newRow("leaf") << "(r / run-02 :ARG0 (b))";
        QTest::newRow("both") << "(a :ARG0 (b))";
    }

    void aGraphWithoutConceptsMatchesItself() {
        QFETCH(const QString, penman);
        const std::string graph = penman.toStdString();
        const Pair pair{{{{}, graph}, {{}, graph}}};
        Scorer scorer({.vectors = "none"});
        for (const MetricId& metric : allMetrics())
            if (metric.family->domain == Domain::Graph) {
                QVERIFY2(scorer.score({&pair, 1}, {&metric, 1}).columns[0].at(0) == 1.0,
                         qPrintable(metric.name()));
                QCOMPARE(scorer.explain(pair, metric).explanation.score, 1.0);
            }
    }

    void aThousandLikeNodesAreProvedInLittleMemory() {
        std::string graph = "(d / dog";
        for (int node = 1; node < 1000; ++node)
            graph += " :mod (b" + std::to_string(node) + " / big)";
        graph += ')';
        Explanation explanation;
        const std::optional<int> taken = megabytesTakenBy([&] {
            explanation =
                Scorer().explain({{{{}, graph}, {{}, graph}}}, required(findMetric("CoverP"))).explanation;
        });
        QCOMPARE(explanation.verdict, Label::Entailment);
        VERIFY_MEGABYTES(taken, 60);
    }

    void theProofReachesACandidateFarDownTheList() {
        // Only the last of the dogs is big.
        std::string premise = "(a / and";
        for (int dog = 1; dog <= 40; ++dog)
            premise += " :op" + std::to_string(dog) + " (d" + std::to_string(dog) + " / dog" +
                       (dog == 40 ? " :mod (b / big))" : ")");
        premise += ')';
        const Pair pair{{{{}, premise}, {{}, "(d / dog :mod (b / big))"}}};
        QCOMPARE(Scorer().explain(pair, required(findMetric("CoverP"))).explanation.verdict,
                 Label::Entailment);
    }
};

SUBSUME_TEST(OddGraphsTest)
#include "odd_graphs_test.moc"
