#include "core/annotation/node_grammar.h"
#include "core/annotation/splitting.h"
#include "core/lexicon/wordnet.h"
#include "tests/support/helpers.h"

using namespace subsume;
using namespace subsume::testing;

class AnchorsTest : public QObject {
    Q_OBJECT

    /// Each node's words, in brackets if the node is only implied.
    static QString shown(const AnchoredText& anchored, std::string_view text) {
        QStringList nodes;
        for (const Anchor& anchor : anchored.anchors) {
            QStringList words;
            for (const int word : anchor.words)
                words << toQString(anchored.words[word].span.in(text));
            nodes << (anchor.isImplied ? u'(' + words.join(u' ') + u')' : words.join(u' '));
        }
        return nodes.join(u'|');
    }

    WordNet m_wordNet;

private slots:
    void nodesFindTheirWords_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("penman");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* text, const char* penman, const char* words) {
            QTest::newRow(text) << text << penman << words;
        };
        row("The puppies aren't running.", "(r / run-02 :ARG0 (p / puppy) :polarity -)",
            "running|puppies|n't");
        row("It can dash", "(r / run-02~e.2 :ARG0 (p / puppy~e.0))", "dash|It");
        row("Geese flew.", "(f / fly-01 :ARG0 (g / goose))", "flew|Geese");
        row("The teacher looked it up.",
            "(l / look-up-05 :ARG0 (p / person :ARG0-of (t / teach-01)) :ARG1 (i / it))",
            "looked up|(teacher)|teacher|it");
        row("Jean-Paul Roy is unhappy.",
            R"((h / happy-01 :ARG1 (p / person :name (n / name :op1 "Jean-Paul" :op2 "Roy")) :polarity -))",
            "unhappy|(Jean - Paul Roy)|(Jean - Paul Roy)|Jean - Paul|Roy|unhappy");
        row("Ten million left at 3 pm.",
            R"((l / leave-11 :quant 10000000 :time (d / date-entity :time "15:00")))",
            "left|(3 pm)|Ten million|3 pm");
        row("I lost my hat.", "(l / lose-02 :ARG0 (i / i) :ARG1 (h / hat :poss i))", "lost|I my|hat");
        row("A dog ran.", "(r / run-02 :ARG0 (d / dog :mod (b / big)))", "ran|dog|");
    }
    void nodesFindTheirWords() {
        QFETCH(QString, text);
        QFETCH(QString, penman);
        QFETCH(QString, words);
        const std::string bytes = text.toStdString();
        QCOMPARE(shown(AnchoredText::of(graphOf(penman.toStdString()), bytes, {}, &m_wordNet), bytes), words);
    }

    void aRepeatedWordGoesToTheNodeBesideIt() {
        const amr::Graph graph =
            graphOf("(c / chase-01 :ARG1 (d / dog :mod (s / small)) :ARG0 (d2 / dog :mod (b / big)))");
        const Anchors anchors = AnchoredText::of(graph, "A big dog chases a small dog.").anchors;
        QCOMPARE(anchors[1].words, std::vector{6});
        QCOMPARE(anchors[3].words, std::vector{2});
    }

    void storedAnchorsHoldOnlyForTheirTextAndGraph() {
        const std::string text = "Two  cats ::nap";
        const amr::Graph graph = graphOf("(s / sleep-01 :ARG0 (c / cat :quant 2))");
        const std::string line = anchorsLine(graph, {{{4}, true}, {{1}}, {{0}}}, splitWords(text), text);
        QCOMPARE(toQString(line), "# ::anchors s~5 c=2 c:quant=1 ::tok Two cats : : nap\n");
        QCOMPARE(shown(AnchoredText::of(graph, text, line), text), "(nap)|cats|Two");
        QCOMPARE(shown(AnchoredText::of(graph, "Two cats nap", line), "Two cats nap"), "|cats|Two");
        QCOMPARE(
            shown(AnchoredText::of(graphOf("(s / sleep-01 :ARG0 (k / cat :quant 2))"), text, line), text),
            "|cats|Two");
        const std::string beyond = "# ::anchors s=99 c=-2147483648 c:quant=x ::tok Two cats : : nap\n";
        QCOMPARE(shown(AnchoredText::of(graph, text, beyond), text), "||");
    }

    void theGrammarOfNodesComesFromTheirWords() {
        const std::string text = "The dogs had been fed by Bo";
        const amr::Graph graph =
            graphOf(R"((f / feed-01 :ARG2 (d / dog) :ARG0 (p / person :name (n / name :op1 "Bo"))))");
        AnchoredText anchored = AnchoredText::of(graph, text, {}, &m_wordNet);
        const QStringList records{"the DET Definite=Def 1 det",
                                  "dog NOUN Number=Plur 4 nsubj:pass",
                                  "have AUX Tense=Past|VerbForm=Fin 4 aux",
                                  "be AUX Tense=Past|VerbForm=Part 4 aux:pass",
                                  "feed VERB Tense=Past|VerbForm=Part -1 root",
                                  "by ADP _ 6 case",
                                  "Bo PROPN Number=Sing 4 obl:agent"};
        for (int index = 0; Word & word : anchored.words) {
            const QStringList fields = records[index++].split(u' ');
            word = {word.span,
                    word.form,
                    0,
                    fields[0].toStdString(),
                    fields[1].toStdString(),
                    fields[2].toStdString(),
                    fields[3].toInt(),
                    fields[4].toStdString()};
        }
        const std::vector<NodeGrammar> grammar = grammarOfNodes(graph, anchored);
        QCOMPARE(grammar[0], (NodeGrammar{.tense = "past", .aspect = "perfect", .voice = "passive"}));
        QCOMPARE(grammar[1], (NodeGrammar{.determiner = "the", .number = "plural"}));
        QCOMPARE(grammar[2], (NodeGrammar{.number = "singular", .preposition = "by", .isGuessedType = true}));
    }
};

SUBSUME_TEST(AnchorsTest)
#include "anchors_test.moc"
