#include "core/corpus/graph_origin.h"
#include "core/lexicon/wordnet.h"
#include "core/metrics/graph_check.h"
#include "tests/support/helpers.h"

using namespace subsume;
using namespace subsume::testing;

class GraphCheckTest : public QObject {
    Q_OBJECT

private slots:
    void unmatchedWordsAndNodesAreFlagged() {
        const WordNet wordNet;
        const auto remarks = [&](std::string_view sentence, std::string_view penman) {
            const amr::Graph graph = graphOf(penman);
            return GraphCheck::of(graph, sentence, &wordNet).remarks(graph, sentence).join("; ");
        };
        QCOMPARE(remarks("The teacher slept.", "(s / sleep-01 :ARG0 (p / person :ARG0-of (t / teach-01)))"),
                 "");
        QCOMPARE(remarks("No red dog ran.", "(r / run-02 :ARG0 (d / dog :mod (b / big)))"),
                 "no node for “No”, “red”; no word for “big”");
        VERIFY_CONTAINS(remarks("Der Hund schläft im Garten.", "(h / hund)"), "not look like English");
        QVERIFY(!looksEnglish("একটি ছেলে খেলছে।", nullptr));
        QVERIFY(looksEnglish("Xiuhtecuhtli saw a wug.", &wordNet));
    }

    void anEditedParseIsTheUsers() {
        Corpus corpus;
        corpus.pairs.push_back({{{"A dog ::parser x runs.", "(d / dog)"}, {"A cat."}}});
        Dataset dataset = Dataset::of(corpus);
        QCOMPARE(graphOrigin(dataset, 0, Side::Premise).kind, GraphOrigin::Kind::File);
        Pair pair = dataset.pair(0);
        pair.premise =
            parsedStatement(pair.premise.sentence, {"(r / run-02)", {"a", "b"}}, "tiny", *corpus.store);
        dataset.setPair(0, pair);
        const GraphOrigin origin = graphOrigin(dataset, 0, Side::Premise);
        QCOMPARE(origin.name + u'|' + origin.repairs, "tiny|a; b");
        QVERIFY(!origin.isOutdated);
        QVERIFY(graphOrigin(dataset.withSentence(pair.premise, "A dog"), nullptr, {}).isOutdated);
        QCOMPARE(graphOrigin(dataset.withGraph(pair.premise, "(r / run-01)"), nullptr, {}).kind,
                 GraphOrigin::Kind::User);
    }
};

SUBSUME_TEST(GraphCheckTest)
#include "graph_check_test.moc"
