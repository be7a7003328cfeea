// What the built-in parser promises of any text, whatever its network thinks.

#include "core/annotation/closed_words.h"
#include "core/annotation/node_grammar.h"
#include "core/models/parser/parser.h"
#include "core/support/random.h"
#include "tests/support/test_models.h"

using namespace subsume;
using namespace subsume::testing;

class FaithfulnessTest : public QObject {
    Q_OBJECT

    struct Parsed {
        amr::Graph graph;
        AnchoredText anchored;

        [[nodiscard]] bool hasNodeFor(int word) const {
            return std::ranges::any_of(
                anchored.anchors, [&](const Anchor& it) { return std::ranges::count(it.words, word) > 0; });
        }
        [[nodiscard]] QStringList labels() const {
            QStringList all;
            for (const amr::Node& node : graph.nodes)
                all << toQString(node.label);
            all.sort();
            return all;
        }
    };

    Parse parseOf(const std::string& text) {
        const std::string_view view = text;
        return m_parser->parse({&view, 1}, {}, Parser::Detail::GraphAndWords).front();
    }

    Parsed parsed(const QString& text) {
        const Parse parse = parseOf(text.toStdString());
        const amr::Graph graph = graphOf(parse.penman);
        return {graph, {parse.words, AnchoredText::of(graph, text.toStdString(), parse.anchors).anchors}};
    }

    QString oneOf(const QString& choices) {
        const QStringList all = choices.split(u'|');
        return all[static_cast<int>(m_chance.next() % all.size())];
    }

    /// English with no name in it, though often with little sense.
    QString randomSentence() {
        const auto phrase = [&] {
            return oneOf("the|a|every|no|some|not every|exactly one|half a|her|almost any") +
                   oneOf(" | | old | fake | very green ") +
                   oneOf("dove|mayor|violin|teacher|aide|glacier|promise|mouse|pilot's cousin");
        };
        const QString sentence =
            oneOf("|||allegedly, |if it snows, |at 3 pm |nobody denies that ") + phrase() +
            oneOf(" saw | doesn't like | never quite fed | cannot lift | normally takes | failed to find ") +
            oneOf(phrase() + '|' + phrase() + "|ten million seeds|nothing|them") +
            oneOf("||| without a spoon| for two hours| but not today| and left");
        return sentence.front().toUpper() + sentence.mid(1);
    }

    /// Empty if all is well.
    static QString unfaithfulness(const Parsed& result) {
        const auto& [words, anchors] = result.anchored;
        for (int node = 0; node < std::ssize(anchors); ++node)
            if (anchors[node].words.empty())
                return "no word for " + toQString(result.graph.nodes[node].label);
        for (int word = 0; word < std::ssize(words); ++word)
            if (words[word].isAlphanumeric() && !english::isFunctionWord(words[word].form) &&
                !result.hasNodeFor(word))
                return "no node for " + toQString(words[word].form);
        return {};
    }

    std::shared_ptr<const Parser> m_parser;
    StableRandom m_chance{1};

private slots:
    void initTestCase() {
        REQUIRE_RUNTIME()
        emptyStore();
        m_parser = Parser::make({});
    }
    void init() { m_chance = StableRandom(1); }

    void wordsAndNodesAccountForEachOther() {
        for (int trial = 0; trial < 150; ++trial) {
            const QString text = randomSentence() + (trial % 3 == 0 ? ". " + randomSentence() : "") + u'.';
            const Parsed result = parsed(text);
            QVERIFY2(unfaithfulness(result).isEmpty(), qPrintable(text + u' ' + unfaithfulness(result)));
            QCOMPARE(result.graph.nodes.front().label == "multi-sentence", trial % 3 == 0);
            const auto negations = std::ranges::count_if(
                result.anchored.words, [](const Word& it) { return english::isNegation(it.form); });
            const auto negatives = std::ranges::count_if(result.graph.nodes, [](const amr::Node& it) {
                return it.label == "-" || english::isNegation(it.label);
            });
            QVERIFY2(negations == negatives, qPrintable(text));
        }
    }

    void capitalsAndFullStopsChangeNoConcept() {
        for (int trial = 0; trial < 60; ++trial) {
            const QString text = randomSentence();
            const QStringList labels = parsed(text + u'.').labels();
            for (const QString& other : {text, text.toUpper() + u'.', text.toLower()})
                QVERIFY2(parsed(other).labels() == labels, qPrintable(other));
        }
        for (const QString text : {"Ann met Pedro in Paris on Monday.", "The driver did not see Mary."})
            QCOMPARE(parsed(text.toUpper()).labels(), parsed(text).labels());
    }

    void anUnseenWordIsItsOwnConcept() {
        for (int trial = 0; trial < 40; ++trial) {
            const QString word =
                oneOf("bl|sn|gr|thw|fl|zw") + oneOf("or|al|im|un") + oneOf("f|k|p") + oneOf("ick|ump|orf");
            for (const QString frame : {"A %1 is sleeping.", "The girl fed two %1s.", "They %1ed the door.",
                                        "The dog is very %1."}) {
                const QStringList labels = parsed(frame.arg(word)).labels();
                QVERIFY2(labels.contains(word) || labels.contains(word + "-01"),
                         qPrintable(frame.arg(word) + labels.join(u' ')));
            }
        }
    }

    void anyTextGivesAGraphOrAStatedFailure() {
        for (int trial = 0; trial < 300; ++trial) {
            std::string text;
            for (std::uint64_t left = 1 + m_chance.next() % 9; left > 0; --left)
                text += (oneOf("not|no|never|nor|neither|n't|Bo|Łódź|the|and|of|3|3|3rd|1/"
                               "2|9:30|1984-03-12|May|$|%|km|"
                               "half|(|)|/"
                               "|:|\"|\\|#|~e.1|a:b|::x|.|?|-|'s|😀|ছেলে|\u202e|\x01|x2|her|www.a.org/\"\\") +
                         oneOf(" | | |"))
                            .toStdString();
            text += trial % 20 == 0 ? "\xff\xc3" : "";
            const Parse parse = parseOf(text);
            if (!parse.failure.isEmpty()) {
                QCOMPARE(parse.failure, "the text has no words");
                continue;
            }
            const amr::Reading reading = amr::readGraph(parse.penman);
            QVERIFY2(reading.graph && reading.diagnostics.empty() && reading.graph->repeatedEdges.empty(),
                     text.c_str());
            const Parsed result{*reading.graph, AnchoredText::of(*reading.graph, text, parse.anchors)};
            QVERIFY2(unfaithfulness(result).isEmpty(),
                     qPrintable(toQString(text) + u' ' + unfaithfulness(result)));
        }
    }

    void whatWasTypedIsKept_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("part");
        const auto row = [](const char* text, const char* part) { QTest::newRow(text) << text << part; };
        row("All men are mortal. Fido is a dog.", "/ dog");
        row("The mayor allegedly stole the money.", "/ allege-01");
        row("Ann is half as tall as Bo.", "/ half");
        row("Ten million people voted.", ":quant 10000000");
        row("Bo left at 3 pm.", "/ date-entity :time \"15:00\"");
        row("The bridge opened on 1984-03-12.", ":time (d / date-entity :year 1984 :month 3 :day 12)");
        row("The bag weighs 5kg.", "/ mass-quantity :quant 5 :unit (k / kilogram)");
        row("The third dog barked.", "/ ordinal-entity :value 3");
        row("A girl fed some doves.", "/ dove");
        row("Pedro met Jean-Paul O'Neil.", ":op1 \"Jean-Paul\" :op2 \"O'Neil\"");
        row("Pedro owns a donkey.", "\"Pedro\"");
        row("The child threw up.", "/ throw-up");
        row("Ann is not unhappy.", "/ unhappy");
        row("Bo unlocked the door.", "/ unlock-01");
        row("Not only Ed approved.", "/ only");
    }
    void whatWasTypedIsKept() {
        QFETCH(QString, text);
        QFETCH(QString, part);
        VERIFY_CONTAINS(toQString(parseOf(text.toStdString()).penman).simplified(), part);
    }

    void aLongSentenceIsParsedWhole() {
        const QString text =
            QString("the old dog barked at a cat, ").repeated(28) + "but the mayor resigned.";
        const Parsed result = parsed(text);
        QCOMPARE(unfaithfulness(result), "");
        QVERIFY(result.labels().contains("resign-01"));
    }

    void nodesCarryWhatAmrDrops() {
        const Parsed result = parsed("The dogs were being fed in a kitchen. Bo will have left.");
        const std::vector<NodeGrammar> all = grammarOfNodes(result.graph, result.anchored);
        const auto of = [&](std::string_view stem) {
            const auto stemOf = [](const amr::Node& node) { return amr::withoutSense(node.label); };
            return all.at(std::ranges::find(result.graph.nodes, stem, stemOf) - result.graph.nodes.begin());
        };
        QCOMPARE(of("dog"), (NodeGrammar{.determiner = "the", .number = "plural"}));
        QCOMPARE(of("feed"), (NodeGrammar{.tense = "past", .aspect = "progressive", .voice = "passive"}));
        QCOMPARE(of("kitchen"), (NodeGrammar{.determiner = "a", .number = "singular", .preposition = "in"}));
        QCOMPARE(of("leave"), (NodeGrammar{.tense = "future", .aspect = "perfect", .voice = "active"}));
        QVERIFY(of("person").isGuessedType);
    }

    void noProofRestsOnALostOrInventedWord() {
        Folder folder;
        const QString table = folder.write(
            "pairs.tsv", "premise\thypothesis\n"
                         "All men are mortal. Fido is a dog.\tFido is mortal.\n"
                         "Max is a dog.\tMax is a person.\n"
                         "Bo lives in Zarnow.\tBo lives in a city.\n"
                         "Ann is half as tall as Bo.\tAnn is as tall as Bo.\n"
                         "The minister's aide signed the letter.\tThe minister signed the letter.\n"
                         "Max ran.\tSomeone ran.\n"
                         "Max is a poodle.\tMax is a dog.\n");
        QStringList proved;
        for (const auto row :
             runCli({"score", table, "--parse", "--metric", "CoverP", "--format", "json"}).json().array())
            proved << (row.toObject()["verdict"] == "entailment" ? "yes" : "no");
        QCOMPARE(proved.join(u' '), "no no no no no yes yes");
    }
};

SUBSUME_TEST(FaithfulnessTest)
#include "faithfulness_test.moc"
