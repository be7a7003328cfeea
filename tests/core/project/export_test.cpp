#include "core/amr/graph_file.h"
#include "core/amr/metadata.h"
#include "core/project/pair_export.h"
#include "core/support/grid.h"
#include "core/support/random.h"
#include "tests/support/helpers.h"

#include <QBuffer>

using namespace subsume;
using namespace subsume::testing;

class ExportTest : public QObject {
    Q_OBJECT

    static constexpr auto awkward = "=1+1 <b> 5% \\input{x} | \"a\", b_c";

    QByteArray exported(PairFormat format) {
        Dataset dataset = Dataset::of(corpusAt(sourcePath("resources/examples.tsv")));
        Pair pair = dataset.pair(1);
        pair.premise = dataset.withGraph(dataset.withSentence(pair.premise, awkward), "(u / unclosed");
        dataset.setPair(1, pair);
        dataset.setAnnotation(1, {{"x", "y"}, "first\n(n / note) ::id 9"});
        const auto scores = std::make_shared<ScoreColumn>("mine", dataset.size(), ScoreStatus::Exact);
        scores->set(1, -0.25);
        QBuffer out;
        out.open(QIODevice::WriteOnly);
        exportPairs(out, format, dataset, {1, 0}, {{"mine", scores}});
        return out.data();
    }

private slots:
    void textStaysTextInEveryTableFormat() {
        const Grid grid{"T", {"Name", "AUC"}, {{{awkward}, Cell::number(-1.5, 1)}}};
        VERIFY_CONTAINS(writeGrid(grid, GridFormat::Csv),
                        "\"'=1+1 <b> 5% \\input{x} | \"\"a\"\", b_c\",-1.5");
        VERIFY_CONTAINS(writeGrid(grid, GridFormat::Markdown),
                        "| =1+1 \\<b\\> 5% \\\\input{x} \\| \"a\", b\\_c | -1.5 |");
        VERIFY_CONTAINS(writeGrid(grid, GridFormat::Html), "<td>=1+1 &lt;b&gt; 5% ");
        VERIFY_CONTAINS(writeGrid(grid, GridFormat::Latex),
                        "\\textless{}b\\textgreater{} 5\\% \\textbackslash{}input\\{x\\} \\textbar{} \"a\", "
                        "b\\_c & -1.5");
    }

    void latexSpellsOutWhatPdflatexLacks() {
        const QString agreement =
            runCli({"partial", "agreement", sourcePath("tests/fixtures/partial/two-people.csv"), "--format",
                    "latex"})
                .out;
        VERIFY_CONTAINS(agreement, "$\\kappa$");
        QVERIFY(!agreement.contains(u'κ'));
        VERIFY_CONTAINS(writeGrid({"Δ ⊑ „λόγος“ ⇒ −1", {"a"}}, GridFormat::Latex),
                        "{$\\Delta$ $\\sqsubseteq$ ,,λόγος“ $\\Rightarrow$ $-$1}");
    }

    void anApostropheThatIsTextIsKept() {
        const QString table =
            m_folder.write("own.tsv", "premise\thypothesis\n'-ing' is a suffix\t'=1+1 isn't text\n");
        // What `score` writes is read again just the same.
        for (const QString& path :
             {table,
              m_folder.write("again.tsv", runCli({"score", table, "--metric", "TokP"}).out.toUtf8())}) {
            const Corpus corpus = corpusAt(path);
            QCOMPARE(corpus.pairs[0].premise.sentence, "'-ing' is a suffix");
            QCOMPARE(corpus.pairs[0].hypothesis.sentence, "=1+1 isn't text");
        }
    }

    void everyStartOfACellSurvivesTheExport() {
        StableRandom random(13);
        for (int round = 0; round < 300; ++round) {
            std::string text;
            for (int letter = 0; letter < 5; ++letter)
                text += "''-=a"[random.next() % 5];
            Corpus corpus;
            corpus.pairs = {{{{text}, {"x"}}}};
            QBuffer out;
            out.open(QIODevice::WriteOnly);
            exportPairs(out, PairFormat::Csv, Dataset::of(corpus), {0}, {});
            QCOMPARE(toQString(corpusAt(m_folder.write("out.csv", out.data())).pairs.at(0).premise.sentence),
                     toQString(text));
        }
    }

    void aGraphOfAnotherSentenceIsStillInDoubtWhenReadAgain() {
        Corpus corpus;
        corpus.pairs = {{{{"No dog.", "(d / dog)", "# ::snt A dog.\n"}, {"A cat.", "(c / cat)"}}}};
        QBuffer out;
        out.open(QIODevice::WriteOnly);
        exportPairs(out, PairFormat::Csv, Dataset::of(corpus), {0}, {});
        VERIFY_CONTAINS(allMessages(checkGraphs(corpusAt(m_folder.write("out.csv", out.data())))),
                        "the graph of “No dog.” was made for another sentence");
    }

    void exportedPairsOpenAgain() {
        for (const PairFormat format : {PairFormat::Csv, PairFormat::JsonLines}) {
            const Corpus corpus = corpusAt(m_folder.write("out.txt", exported(format)));
            QCOMPARE(corpus.pairs.size(), 2U);
            QCOMPARE(corpus.pairs[0].id, "2");
            QCOMPARE(corpus.pairs[0].label, Label::Entailment);
            QCOMPARE(toQString(corpus.pairs[0].premise.sentence), awkward);
            QCOMPARE(corpus.findColumn("mine")->at(0), "-0.25");
            QCOMPARE(graphOf(corpus.pairs[1].hypothesis.penman).tripleCount(), 3);
        }
    }

    void neitherANoteNorABadGraphShiftsThePenman() {
        const std::string text = exported(PairFormat::Penman).toStdString();
        Problems stray;
        const std::vector<amr::Entry> entries = amr::splitGraphs(text, {}, stray);
        QCOMPARE(entries.size(), 4U);
        QCOMPARE(amr::sentenceOf(entries[0].comments), awkward);
        QCOMPARE(amr::metadataValue(entries[1].comments, "id"), "2.hypothesis");
        QCOMPARE(amr::metadataValue(entries[1].comments, "tags"), "x, y");
    }

private:
    Folder m_folder;
};

SUBSUME_TEST(ExportTest)
#include "export_test.moc"
