#include "core/metrics/cover/cover_rules.h"
#include "tests/core/cover/cover_support.h"

using namespace subsume;
using namespace subsume::testing;

/// The pairs in tests/fixtures/cover, and their graphs and labels, are model-written.
class CoverVerdictTest : public QObject {
    Q_OBJECT

    std::map<QString, Corpus> m_fixtures;
    const Corpus m_ruleExamples = coverFixture("rules.tsv");
    Scorer m_scorer;

    void addPairs(const QStringList& names) {
        QTest::addColumn<QString>("name");
        QTest::addColumn<int>("index");
        for (const QString& name : names) {
            const Corpus& corpus = m_fixtures[name] = coverFixture(name + ".tsv");
            QVERIFY(!corpus.pairs.empty());
            for (int index = 0; index < std::ssize(corpus.pairs); ++index)
                QTest::addRow("%s %d", qPrintable(name), index + 1) << name << index;
        }
    }

    const Pair& listedPair() {
        QFETCH(const QString, name);
        QFETCH(const int, index);
        return m_fixtures[name].pairs[index];
    }

private slots:
    void withGraphs_data() { addPairs({"minimal-pairs", "fresh-pairs", "fresh-pairs-2", "probes"}); }
    void withGraphs() { verifyVerdict(m_scorer, listedPair()); }

    void asTyped_data() {
        addPairs({"minimal-pairs", "probes", "traps", "negation-traps", "typed-pairs", "typed-pairs-2",
                  "typed-pairs-3", "typed-pairs-4"});
    }
    void asTyped() {
        const Pair& listed = listedPair();
        Pair pair = parsedPair(listed.premise.sentence, listed.hypothesis.sentence);
        pair.label = listed.label;
        verifyVerdict(m_scorer, pair);
    }

    void eachRuleDecidesItsExample_data() {
        QTest::addColumn<QString>("key");
        for (const CoverRule& rule : coverRules())
            if (rule.key != std::string_view("vectors"))
                QTest::newRow(rule.key) << rule.key;
    }

    void eachRuleDecidesItsExample() {
        QFETCH(const QString, key);
        // Rules about how a graph is written need the graphs of the fixture.
        const auto& keys = *m_ruleExamples.findColumn("rule")->cells;
        const auto row = std::ranges::find(keys, key.toStdString());
        const Pair pair = row != keys.end() ? m_ruleExamples.pairs[row - keys.begin()]
                                            : pairOfExample(findCoverRule(key)->example);
        VERIFY_CONTAINS(findCoverRule(key)->example, toQString(pair.premise.sentence).chopped(1));
        VERIFY_CONTAINS(findCoverRule(key)->example, toQString(pair.hypothesis.sentence).chopped(1));
        QVERIFY(isRight(explainCover(pair).verdict, pair.label));
        QVERIFY(!isRight(explainCover(pair, {.disabledRules = {key.toStdString()}}).verdict, pair.label));
    }

    void vectorsGiveCreditButNoVerdict() {
        Folder folder;
        MetricSettings settings{.vectors = folder.write("vectors.txt", "wug 1 0.1\ndax 1 0.2\n")};
        const Pair pair = pairOf("(s / sing-01 :ARG0 (w / wug))", "(s / sing-01 :ARG0 (d / dax))");
        const Explanation with = Scorer(settings).explain(pair, coverMetric()).explanation;
        QCOMPARE(verdictOf(with), "neutral");
        VERIFY_CONTAINS(ledgerText(with), "wug and dax have similar vectors");
        VERIFY_CONTAINS(with.unsure.join(u' '), "only by their vectors");

        settings.cover.disabledRules = {"vectors"};
        const Explanation without = Scorer(settings).explain(pair, coverMetric()).explanation;
        QCOMPARE(without.score, explainCover(pair).score);
        QVERIFY(without.score < with.score);
    }

    void strictReadingNeedsOneReferent_data() {
        QTest::addColumn<QString>("premise");
        QTest::addColumn<QString>("hypothesis");
        QTest::addColumn<QString>("strict");
        QTest::newRow("a, a") << "A bell rang."
                              << "A bell did not ring."
                              << "neutral";
        QTest::newRow("the, the") << "The bell rang."
                                  << "The bell did not ring."
                                  << "contradiction";
        QTest::newRow("a, no") << "A bell rang."
                               << "No bell rang."
                               << "contradiction";
    }

    void strictReadingNeedsOneReferent() {
        QFETCH(const QString, premise);
        QFETCH(const QString, hypothesis);
        const BySide<std::string> sentences{premise.toStdString(), hypothesis.toStdString()};
        const Pair pair =
            pairOf("(r / ring-01 :ARG1 (b / bell))", "(r / ring-01 :polarity - :ARG1 (b / bell))",
                   sentences.premise, sentences.hypothesis);
        QCOMPARE(verdictOf(explainCover(pair)), "contradiction");
        QTEST(verdictOf(explainCover(pair, {.reading = CoverReading::Strict})), "strict");
    }

    void strictReadingLetsCountsDiffer() {
        const Pair pair =
            pairOf("(r / ring-01 :ARG1 (b / bell :quant 2))", "(r / ring-01 :ARG1 (b / bell :quant 3))");
        QCOMPARE(verdictOf(explainCover(pair)), "contradiction");
        QCOMPARE(verdictOf(explainCover(pair, {.reading = CoverReading::Strict})), "neutral");
    }

    void ownLinksAddAndReject() {
        const Pair unknown = pairOf("(s / sing-01 :ARG0 (w / wug))", "(s / sing-01 :ARG0 (b / bird))");
        const CoverSettings added{.wordLinks = {{"wug", "bird", WordRelation::MoreSpecific}}};
        QCOMPARE(verdictOf(explainCover(unknown)), "neutral");
        QCOMPARE(verdictOf(explainCover(unknown, added)), "entailment");
        QCOMPARE(verdictOf(explainCover(pairOf(unknown.hypothesis.penman, unknown.premise.penman), added)),
                 "neutral");

        const Pair known = pairOf("(s / sing-01 :ARG0 (r / robin))", unknown.hypothesis.penman);
        QCOMPARE(verdictOf(explainCover(known)), "entailment");
        QCOMPARE(verdictOf(explainCover(known, {.wordLinks = {{"robin", "bird", WordRelation::Unrelated}}})),
                 "neutral");
    }
};

SUBSUME_TEST(CoverVerdictTest)
#include "verdict_test.moc"
