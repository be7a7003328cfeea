#include "core/import/corpus_reader.h"
#include "core/import/score_import.h"
#include "tests/support/helpers.h"

using namespace subsume;
using namespace subsume::testing;

class GraphJoinTest : public QObject {
    Q_OBJECT

    /// The table of ant, bee and cow, beside graph files with one graph for each of `words`.
    Corpus joined(const QStringList& words, bool withSentences = true) {
        QString graphs;
        for (const QString& word : words)
            graphs += (withSentences ? "# ::snt " + word + u'\n' : QString()) + "(x / " + word + ")\n\n";
        for (const char* name : {"t.tsv.amrpremise", "t.tsv.amrhypothesis"})
            m_folder.write(name, graphs.toUtf8());
        m_problems.clear();
        const QString table = m_folder.write("t.tsv", "premise\thypothesis\nant\tant\nbee\tbee\ncow\tcow\n");
        return readCorpus(CorpusSource::around(table), m_problems);
    }

    static QString conceptsOf(const Corpus& corpus) {
        QStringList concepts;
        for (const Pair& pair : corpus.pairs)
            concepts << (pair.premise.penman.empty()
                             ? "-"
                             : toQString(graphOf(pair.premise.penman).nodes[0].label));
        return concepts.join(u' ');
    }

private slots:
    void theAuthorsExtraGraphsAreLeftOut() {
        for (const QStringList& words : {QStringList{"ant", "bee", "cow"},
                                         {"ant", "bee", "cow", "empty"},
                                         {"premise", "ant", "bee", "cow", "empty"}}) {
            QCOMPARE(conceptsOf(joined(words)), "ant bee cow");
            QCOMPARE(allMessages(m_problems), "");
        }
    }

    void aMissingGraphShiftsNothing() {
        QCOMPARE(conceptsOf(joined({"ant", "cow"})), "ant - cow");
        VERIFY_CONTAINS(allMessages(m_problems), "no graph has the sentence of pair 2");
    }

    void withoutSentencesTheCountsMustBeEqual() {
        QCOMPARE(conceptsOf(joined({"ant", "bee", "cow"}, false)), "ant bee cow");
        QCOMPARE(conceptsOf(joined({"header", "ant", "bee", "cow"}, false)), "- - -");
        VERIFY_CONTAINS(allMessages(m_problems), "4 graphs for 3 pairs");
    }

    void aScoreFileFollowsTheJoin() {
        const Corpus corpus = joined({"premise", "ant", "bee", "cow", "empty"});
        const auto scoresFrom = [&](const QByteArray& content) {
            return importPredictions("mine", m_folder.write("scores.txt", content), corpus, m_problems)
                .values;
        };
        const std::vector expected{0.1, 0.2, 0.3};
        QCOMPARE(scoresFrom("0.9\n0.1\n0.2\n0.3\n0.8\n"), expected);
        QCOMPARE(scoresFrom("0,1\r\n0,2\r\n0,3"), expected);
        VERIFY_CONTAINS(refusalOf([&] { scoresFrom("1\n2\n3\n4\n"); }), "has 4 scores");
    }

private:
    Folder m_folder;
    Problems m_problems;
};

SUBSUME_TEST(GraphJoinTest)
#include "graph_join_test.moc"
