#include "core/annotation/graph_editor.h"
#include "core/lexicon/wordnet.h"
#include "tests/core/cover/cover_support.h"

#include <random>

using namespace subsume;
using namespace subsume::testing;

class GraphEditingTest : public QObject {
    Q_OBJECT

    using Change = std::function<void(GraphEditor&, const amr::Graph&)>;

    Scorer m_scorer;
    TextStore m_store;
    WordNet m_wordNet;

    static int nodeOf(const amr::Graph& graph, std::string_view word) {
        const auto found = std::ranges::find(graph.nodes, word,
                                             [](const amr::Node& it) { return amr::withoutSense(it.label); });
        if (found == graph.nodes.end())
            throw std::runtime_error("no such node in " + graph.text);
        return static_cast<int>(found - graph.nodes.begin());
    }

    static int edgeTo(const amr::Graph& graph, std::string_view word) {
        return static_cast<int>(std::ranges::find(graph.edges, nodeOf(graph, word), &amr::Edge::child) -
                                graph.edges.begin());
    }

    Statement edited(const Statement& statement, const Change& change) {
        const amr::Graph graph = graphOf(statement.penman);
        GraphEditor editor(graph, statement.sentence, statement.comments, &m_wordNet);
        change(editor, graph);
        const GraphEditor::Result result = editor.result();
        return {statement.sentence, m_store.copy(result.penman), m_store.copy(result.comments)};
    }

    /// The verdicts before and after the premise is changed, which must be the same whether Cover starts from
    /// the parser's syntax or from the graph.
    QString effect(const char* premise, const char* hypothesis, const Change& change) {
        QStringList effects;
        for (const bool hasSyntax : {true, false}) {
            Pair pair = parsedPair(premise, hypothesis);
            if (!hasSyntax)
                pair.premise =
                    edited(pair.premise, [](GraphEditor& editor, const amr::Graph&) { editor.dropSyntax(); });
            const QString before = verdictOf(m_scorer.explain(pair, coverMetric()).explanation);
            pair.premise = edited(pair.premise, change);
            effects << before + " → " + verdictOf(m_scorer.explain(pair, coverMetric()).explanation);
        }
        effects.removeDuplicates();
        return effects.join(", but without syntax ");
    }

private slots:
    void aRenamedNodeSaysItsNewWord() {
        QCOMPARE(effect("A cat sleeps.", "A dog sleeps.",
                        [](auto& editor, auto& graph) { editor.rename(nodeOf(graph, "cat"), "poodle"); }),
                 "neutral → entailment");
        QCOMPARE(effect("Ann sang.", "Ann sang.",
                        [](auto& editor, auto& graph) { editor.rename(nodeOf(graph, "sing"), "cough-01"); }),
                 "entailment → neutral");
        QCOMPARE(
            effect("Ann sang.", "Bo sang.",
                   [](auto& editor, auto& graph) { editor.renameBearer(nodeOf(graph, "person"), "Bo"); }),
            "neutral → entailment");
    }

    void aDeletedNodeTakesItsWordsWithIt() {
        QCOMPARE(effect("A black dog barks.", "A black dog barks.",
                        [](auto& editor, auto& graph) { editor.removeNode(nodeOf(graph, "black")); }),
                 "entailment → neutral");
        QCOMPARE(effect("Ann sang in the park.", "Ann sang in the park.",
                        [](auto& editor, auto& graph) { editor.removeEdge(edgeTo(graph, "park")); }),
                 "entailment → neutral");
    }

    void anAddedNodeCounts() {
        QCOMPARE(
            effect("A dog barks.", "A small dog barks.",
                   [](auto& editor, auto& graph) { editor.addNode(nodeOf(graph, "dog"), "mod", "small"); }),
            "neutral → entailment");
    }

    void negationIsSwitchedBothWays() {
        const Change toggle = [](auto& editor, auto&) { editor.toggleNegation(0); };
        QCOMPARE(effect("Ann sings.", "Ann sings.", toggle), "entailment → contradiction");
        QCOMPARE(effect("Ann does not sing.", "Ann sings.", toggle), "contradiction → entailment");
        QCOMPARE(effect("Rex is a dog.", "Rex is a dog.", toggle), "entailment → contradiction");
    }

    void rolesChangePlaces() {
        QCOMPARE(effect("The dog chased the cat.", "The cat chased the dog.",
                        [](auto& editor, auto& graph) { editor.setRole(edgeTo(graph, "cat"), "arg0"); }),
                 "neutral → entailment");
        QCOMPARE(effect("The dog chased the cat.", "The dog chased the cat.",
                        [](auto& editor, auto& graph) {
                            editor.redirect(edgeTo(graph, "cat"), nodeOf(graph, "dog"));
                        }),
                 "entailment → neutral");
    }

    void aModifierIsHungElsewhere() {
        QCOMPARE(effect("A dog chased a black cat.", "A black dog chased a cat.",
                        [](auto& editor, auto& graph) {
                            editor.reattach(edgeTo(graph, "black"), nodeOf(graph, "dog"));
                        }),
                 "neutral → entailment");
    }

    void determinerAndTenseOutrankTheWords() {
        const auto determiner = [](const char* word) -> Change {
            return [=](auto& editor, auto& graph) { editor.setDeterminer(nodeOf(graph, "bird"), word); };
        };
        QCOMPARE(effect("A bird sang.", "Every robin sang.", determiner("every")), "neutral → entailment");
        QCOMPARE(effect("Every bird sang.", "Every robin sang.", determiner("a")), "entailment → neutral");
        QCOMPARE(effect("No bird sang.", "A bird sang.", determiner("a")), "contradiction → entailment");
        QCOMPARE(effect("Ann will win.", "Ann won.", [](auto& editor, auto&) { editor.setTense(0, "past"); }),
                 "neutral → entailment");
    }

    void reasonsNeverQuoteASentenceThatWasEditedAway() {
        Pair pair = parsedPair("A dog does not bark.", "A dog barks.");
        pair.hypothesis = edited(pair.hypothesis, [](auto& editor, auto&) { editor.toggleNegation(0); });
        const Explanation explanation = m_scorer.explain(pair, coverMetric()).explanation;
        QCOMPARE(verdictOf(explanation), "entailment");
        for (const Reason& reason : explanation.reasons)
            QVERIFY2(!reason.text.contains("a dog barks"), qPrintable(reason.text));
    }

    void whatCannotBeDoneIsRefusedWithAReason() {
        const Statement statement{{},
                                  "(c / chase-01 :ARG0 (d / dog :mod (b / big) :quant 2) :ARG1 (t / cat))"};
        const auto refusal = [&](const Change& change) {
            return refusalOf([&] { edited(statement, change); });
        };
        VERIFY_CONTAINS(refusal([](auto& editor, auto&) { editor.removeNode(0); }), "top node");
        VERIFY_CONTAINS(refusal([](auto& editor, auto& graph) {
                            editor.reattach(edgeTo(graph, "dog"), nodeOf(graph, "big"));
                        }),
                        "from itself");
        VERIFY_CONTAINS(
            refusal([](auto& editor, auto& graph) { editor.addNode(nodeOf(graph, "2"), "mod", "odd"); }),
            "number");
        VERIFY_CONTAINS(refusal([](auto& editor, auto&) { editor.rename(0, " (:) "); }), "needs a word");
    }

    void typedWordsStayWordsAndTheRestOfThePenmanIsKept() {
        const Statement statement{
            {}, "# a remark\n(s / sing-01~e.1 :ARG0~e.0 (p / person :name (n / name :op1 \"A\")))"};
        QCOMPARE(
            edited(statement,
                   [](auto& editor, auto& graph) {
                       editor.renameBearer(nodeOf(graph, "person"), "\"B\") x\\");
                       editor.addNode(0, "manner", "a) :polarity (b");
                   })
                .penman,
            "# a remark\n(s / sing-01~e.1\n    :ARG0~e.0 (p / person\n        :name (n / name\n"
            "            :op1 \"\\\"B\\\")\"\n            :op2 \"x\\\\\"))\n    :manner (a / a-polarity-b))");
    }

    void correctionsAreReadAsWrittenAndOnlyForTheirSentence() {
        const Corrections all{{{"d", "every"}},
                              {{"b =", "past"}},
                              {{"a::b c", {PartOfSpeech::Verb, 2}}},
                              {{4, 0}, {6, -1}},
                              {1, 2},
                              {{0, true}},
                              {"existence"}};
        const std::string comments =
            all.writtenInto(Corrections{.struckWords = {9}}.writtenInto("# ::id 7\n", "A"), "A");
        QVERIFY(comments.starts_with("# ::id 7\n"));
        QVERIFY(Corrections::of(comments, "A") == all);
        QVERIFY(Corrections::of(comments, "B") ==
                Corrections({all.determiners, all.tenses, all.senses, {}, {}, {}, all.refused}));
        QVERIFY(Corrections::of("# ::corrections sense:a= sense:a=x1 struck:-4 : = tense:b=soon\n", "A") ==
                Corrections());
    }

    void anyRunOfEditsLeavesAGraphThatKeepsItsAnchors() {
        const Corpus corpus = coverFixture("typed-pairs.tsv");
        std::mt19937 random(16);
        for (const Pair& listed : corpus.pairs) {
            Pair pair = parsedPair(listed.premise.sentence, listed.hypothesis.sentence);
            for (int step = 0; step < 6; ++step) {
                refusalOf([&] {
                    pair.premise = edited(pair.premise, [&](GraphEditor& editor, const amr::Graph& graph) {
                        const int node = static_cast<int>(random() % graph.nodes.size());
                        const int edge =
                            static_cast<int>(random() % std::max<std::size_t>(1, graph.edges.size()));
                        const std::array<std::function<void()>, 9> edits{
                            [&] { editor.rename(node, "wug"); },
                            [&] { editor.addNode(node, "mod", "red"); },
                            [&] { editor.toggleNegation(node); },
                            [&] { editor.removeNode(node); },
                            [&] { editor.setDeterminer(node, "every"); },
                            [&] { editor.reattach(edge, node); },
                            [&] { editor.redirect(edge, node); },
                            [&] { editor.setRole(edge, "arg1"); },
                            [&] { editor.removeEdge(edge); }};
                        edits.at(random() % (graph.edges.empty() ? 5 : 9))();
                    });
                });
                const amr::Graph graph = graphOf(pair.premise.penman);
                const AnchoredText text =
                    AnchoredText::of(graph, pair.premise.sentence, pair.premise.comments);
                VERIFY_CONTAINS(
                    toQString(pair.premise.comments),
                    toQString(anchorsLine(graph, text.anchors, text.words, pair.premise.sentence)));
                QVERIFY(!m_scorer.explain(pair, coverMetric()).explanation.reasons.empty());
            }
        }
    }
};

SUBSUME_TEST(GraphEditingTest)
#include "editing_test.moc"
