#include "core/lexicon/wordnet.h"
#include "core/metrics/hybrid.h"
#include "core/metrics/scorer.h"
#include "core/text/words.h"
#include "tests/support/helpers.h"

using namespace subsume;
using namespace subsume::testing;

class ScorerTest : public QObject {
    Q_OBJECT

    static Pair ofSentences(std::string_view premise, std::string_view hypothesis) {
        return {{{premise}, {hypothesis}}};
    }

    static Pair ofGraphs(std::string_view premise, std::string_view hypothesis) {
        return {{{{}, premise}, {{}, hypothesis}}};
    }

    static ScoreColumn columnOf(const char* metric, const std::vector<Pair>& pairs,
                                const QString& vectors = "none") {
        const MetricId id = required(findMetric(metric));
        return Scorer({.vectors = vectors}).score(pairs, std::span(&id, 1)).columns.front();
    }

    static double scoreOf(const char* metric, const Pair& pair, const QString& vectors = "none") {
        return required(columnOf(metric, {pair}, vectors).at(0));
    }

private slots:
    void tokComparesSetsOfTokensWithCaseKept() {
        const Pair pair = ofSentences("The dog, the big dog.", "the Dog.");
        QCOMPARE(scoreOf("TokP", pair), 2.0 / 3);
        QCOMPARE(scoreOf("tokr", pair), 2.0 / 6);
        QCOMPARE(scoreOf("TokS", pair), 4.0 / 9);
    }

    void combiningMarksBelongToTheirWord() {
        QCOMPARE(splitTokens("আমি ভালো। cafe\u0301's"),
                 (std::vector<std::string_view>{"আমি", "ভালো", "।", "cafe\u0301", "'", "s"}));
    }

    void gtokComparesLabelsAsWritten() {
        const Pair pair =
            ofGraphs("(p / play-01 :ARG0 (b / boy :quant 2))", "(x / boy :ARG0-of (y / play-01))");
        QCOMPARE(scoreOf("GTokP", pair), 2.0 / 3);
        QCOMPARE(scoreOf("GTokR", pair), 2.0 / 5);
    }

    void nodeMoverMatchesAWorkedExample() {
        // "pup" is 60° from "dog", a distance of 1, and "cat" is at right angles to it.
        const QString vectors = m_folder.write("v.txt", "dog 2 0\npup 0.5 0.8660254\ncat 0 1\nnot -1 0\n");
        const double pupToCat = 2 * std::sin(std::numbers::pi / 12);
        const Pair pair = ofGraphs("(d / dog :mod (c / cat))", "(p / pup-01)");
        VERIFY_NEAR(scoreOf("NMoverP", pair, vectors), 1 - pupToCat, 1e-5);
        VERIFY_NEAR(scoreOf("NMoverR", pair, vectors), 1 - (1 + pupToCat) / 2, 1e-5);
        VERIFY_NEAR(scoreOf("NMoverS", pair, vectors), 1 - (1 + pupToCat) / 2, 1e-5);
        VERIFY_NEAR(scoreOf("NMoverP", ofGraphs("(d / dog)", "(d / dog :polarity -)"), vectors), 0.0, 1e-5);
    }

    void onlyWwlkSeesWhoDidWhat() {
        const Pair pair = ofGraphs("(c / chase-01 :ARG0 (d / dog) :ARG1 (t / cat))",
                                   "(c / chase-01 :ARG0 (t / cat) :ARG1 (d / dog))");
        QCOMPARE(scoreOf("NMoverP", pair), 1.0);
        QVERIFY(scoreOf("WWLKP", pair) < 1);
    }

    void aMissingScoreHasItsReason() {
        const std::vector pairs{ofSentences("a", "b"), ofGraphs("(a / a", "(b / b)"),
                                ofGraphs("()", "(b / b)")};
        using enum ScoreStatus;
        QCOMPARE(columnOf("SmatchP", pairs).statuses, (std::vector{NoGraph, BadGraph, EmptyGraph}));
        QCOMPARE(columnOf("TokP", pairs).statuses, (std::vector{Exact, NoSentence, NoSentence}));
    }

    void theHybridMixesRawScoresAndNeedsBoth() {
        ScoreColumn graph("G", 2, ScoreStatus::NoGraph);
        graph.set(0, -0.5);
        ScoreColumn text("T", 2, ScoreStatus::Exact);
        text.values = {1, 1};
        QCOMPARE(hybridColumn(graph, text, 0.25).at(0), 0.625);
        QCOMPARE(hybridColumn(graph, text, 0).statuses[1], ScoreStatus::NoGraph);
    }

    void everyMetricKeepsItsPromisesOnTheExamples() {
        const Corpus corpus = corpusAt(sourcePath("resources/examples.tsv"));
        Scorer scorer({.vectors = "none"});
        for (const MetricId& metric : allMetrics()) {
            if (metric.family->needsModel())
                continue;
            const ScoreColumn column = scorer.score(corpus.pairs, std::span(&metric, 1)).columns.front();
            const MetricId mirror{metric.family, std::array{Direction::R, Direction::P, Direction::S}.at(
                                                     static_cast<std::size_t>(metric.direction))};
            for (std::size_t index = 0; index < corpus.pairs.size(); ++index) {
                const Pair& pair = corpus.pairs[index];
                const Explanation explanation = scorer.explain(pair, metric).explanation;
                double earned = 0;
                for (const LedgerRow& row : explanation.ledger)
                    earned += row.earned;
                QCOMPARE(explanation.score, column.values[index]);
                VERIFY_NEAR(earned, explanation.score, 1e-6);
                VERIFY_NEAR(scorer.explain({{pair.hypothesis, pair.premise}}, mirror).explanation.score,
                            explanation.score, 1e-6);
                QCOMPARE(scorer.explain({{pair.premise, pair.premise}}, metric).explanation.score, 1.0);
            }
        }
    }

    void scoringCanBeCancelled() {
        const std::stop_source source;
        source.request_stop();
        const MetricId metric = required(findMetric("TokP"));
        const std::vector pairs(100, ofSentences("a", "b"));
        QVERIFY_THROWS_EXCEPTION(Cancelled,
                                 Scorer().score(pairs, std::span(&metric, 1), {0, source.get_token()}));
    }

private:
    Folder m_folder;
};

SUBSUME_TEST(ScorerTest)
#include "scorer_test.moc"
