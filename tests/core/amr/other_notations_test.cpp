#include "core/amr/graph_file.h"
#include "core/amr/metadata.h"
#include "core/amr/umr.h"
#include "tests/support/helpers.h"

using namespace subsume;
using namespace subsume::testing;

class OtherNotationsTest : public QObject {
    Q_OBJECT

    static QString labelsOf(std::string_view text) {
        Problems problems;
        QStringList labels;
        for (const amr::Entry& entry : amr::splitGraphs(text, {}, problems)) {
            const amr::Graph graph = graphOf(entry.penman);
            for (const amr::Node& node : graph.nodes)
                labels << toQString(node.label).remove(u'"');
        }
        return labels.join(u'|').toLower() + allMessages(problems);
    }

private slots:
    void quotationMarksMayBeMixed() {
        for (const char* text :
             {"(n / name :op1 “Le Puy\" :op2 \"Sud”)", "(n / name :op1 \"Le Puy” :op2 “Sud\")",
              "(n / name :op1 \"Le Puy” :op2 \"Sud\")", "(n / name :op1 ”Le Puy” :op2 “Sud”)"})
            QCOMPARE(labelsOf(text), "name|le puy|sud");
        QCOMPARE(labelsOf("(s / say :value \"a (“b”) c\")"), "say|a (“b”) c");
    }

    void pointersAreVariables() {
        const char* text = "<AMR> ( <pointer:0> want-01 :ARG0 ( <pointer:1> name :op1 <lit> Le (Puy </lit> ) "
                           ":ARG1 <pointer:1> ) </AMR>\n"
                           "( <pointer:0> owl )";
        QCOMPARE(labelsOf(text), "want-01|name|le (puy|owl");
    }

    void umrGivesSentencesAndAlignments() {
        const std::string text = amr::withUmrAsPenman(
            "# :: snt1\tOwls hoot (loudly).\nIndex: 1 2\nWords: Owls   hoot\n"
            "# sentence level graph:\n(s1h / hoot-01\n :ARG0 (s1o / owl :mod (s1x / thing)))\n"
            "# alignment:\ns1h: 2-2\ns1o: 1-1\ns1x: -1--1\n"
            "# document level annotation:\n(s1s0 / sentence)\n"
            "# :: snt2\nWords: Hm\n# sentence level graph:\n\n# alignment:\n");
        Problems problems;
        const std::vector<amr::Entry> entries = amr::splitGraphs(text, {}, problems);
        QCOMPARE(allMessages(problems), "");
        QCOMPARE(entries.size(), 2U);
        QCOMPARE(entries[0].line, 5);
        QCOMPARE(amr::sentenceOf(entries[0].comments), "Owls hoot (loudly).");
        QCOMPARE(amr::sentenceOf(entries[1].comments), "Hm");
        const amr::Graph graph = graphOf(entries[0].penman);
        QCOMPARE(graph.nodes[0].words, std::vector{1});
        QCOMPARE(graph.nodes[1].words, std::vector{0});
        QVERIFY(graph.nodes[2].words.empty());
    }
};

SUBSUME_TEST(OtherNotationsTest)
#include "other_notations_test.moc"
