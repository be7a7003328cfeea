#include "core/corpus/graph_origin.h"
#include "core/lexicon/wordnet.h"
#include "core/metrics/graph_check.h"
#include "core/models/parser/copying.h"
#include "core/models/parser/graph_words.h"
#include "core/support/random.h"
#include "tests/support/helpers.h"

using namespace subsume;
using namespace subsume::testing;

class GraphWordsTest : public QObject {
    Q_OBJECT

private slots:
    void wordsBecomeGraphs_data() {
        QTest::addColumn<QString>("words");
        QTest::addColumn<QString>("penman");
        QTest::addColumn<int>("repairs");
        QTest::newRow("re-entrancy") << "want-01 :ARG0 boy ) :polarity - :ARG1 go-02 :ARG0 <again> boy"
                                     << "(w / want-01 :ARG0 (b / boy) :polarity - :ARG1 (g / go-02 :ARG0 b))"
                                     << 0;
        QTest::newRow("further back") << "see-01 :ARG0 dog ) :ARG1 dog ) :poss <again-2> dog"
                                      << "(s / see-01 :ARG0 (d / dog) :ARG1 (d2 / dog) :poss d)" << 0;
        QTest::newRow("name and number")
            << "City :name <name> New \"York :quant 1,200."
            << "(c / city :name (n / name :op1 \"New\" :op2 \"\\\"York\") :quant 1200)" << 0;
        QTest::newRow("two words") << "buy-01 :ARG1 ice cream"
                                   << "(b / buy-01 :ARG1 (i / ice-cream))" << 1;
        QTest::newRow("closed early") << "run-02 ) :ARG0 dog"
                                      << "(r / run-02 :ARG0 (d / dog))" << 1;
        QTest::newRow("loop and empty role") << "run-02 :ARG0 <again> run-02 :ARG1"
                                             << "(r / run-02)" << 2;
        QTest::newRow("missing antecedent") << "run-02 :ARG0 <again> dog"
                                            << "(r / run-02 :ARG0 (d / dog))" << 1;
        QTest::newRow("no concept") << ":ARG0 dog"
                                    << "" << 0;
    }
    void wordsBecomeGraphs() {
        QFETCH(QString, words);
        QFETCH(QString, penman);
        QFETCH(int, repairs);
        const Parse parse = graphFromWords(words.split(u' '));
        QCOMPARE(toQString(parse.penman).simplified(), penman);
        QCOMPARE(parse.repairs.size(), repairs);
        QCOMPARE(parse.failure.isEmpty(), !penman.isEmpty());
    }

    void anyWordsGiveASoundGraphOrAFailure() {
        const QStringList pool = QString("dog d run-02 ) ) :ARG0 :mod :mode <name> <string> <again> "
                                         "<again-3> - 7 ( / \" \\ # ~e.1 : ä")
                                     .split(u' ');
        StableRandom chance(1);
        for (int trial = 0; trial < 2000; ++trial) {
            QStringList words;
            for (std::uint64_t left = chance.next() % 20; left > 0; --left)
                words << pool[static_cast<int>(chance.next() % pool.size())];
            const Parse parse = graphFromWords(words);
            QVERIFY2(amr::readGraph(parse.penman).graph.has_value() == parse.failure.isEmpty(),
                     qPrintable(words.join(u' ')));
        }
    }

    void slipsInCopyingAreMended() {
        const auto mended = [](const QString& written, const QString& sentence) {
            QStringList words = written.split(u' ');
            mendCopies(words, sentence, [](const QString& word) { return word == "China"; });
            return words.join(u' ');
        };
        QCOMPARE(mended("p :name <name> Brzeski :quant 4817", "Brzezinski has 48,317."),
                 "p :name <name> Brzezinski :quant 48317");
        QCOMPARE(mended("c :name <name> China", "A Chinese man."), "c :name <name> China");
        QCOMPARE(mended("c :name <name> Tuvalu", "A Tuvaluan man."), "c :name <name> Tuvalu");
        QCOMPARE(mended("cow :quant 12000", "12 thousand cows."), "cow :quant 12000");
    }

    void aLostNegationIsPutBack() {
        QStringList words{"sing-01", ":ARG0", "boy"};
        QVERIFY(!mendLostNegation(words, "No doubt a boy is singing."));
        QVERIFY(mendLostNegation(words, "No boy is singing."));
        QCOMPARE(words.join(u' '), "sing-01 :polarity - :ARG0 boy");
        QVERIFY(!mendLostNegation(words, "There is no boy singing."));
    }

    void unspellableWordsComeBack() {
        const auto plain = SpellableSentence::of("Łódź is not Zorodz.", [](const QString&) { return false; });
        QVERIFY(isAscii(plain.text.toStdString()));
        QStringList words{plain.text.section(u' ', 0, 0), "Zorodz"};
        plain.restore(words);
        QCOMPARE(words, QStringList({"Łódź", "Zorodz"}));
    }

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

SUBSUME_TEST(GraphWordsTest)
#include "graph_words_test.moc"
