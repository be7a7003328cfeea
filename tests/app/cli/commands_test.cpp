#include "core/import/score_import.h"
#include "core/project/project_file.h"
#include "tests/support/helpers.h"

#include <QJsonArray>

using namespace subsume;
using namespace subsume::testing;

class CommandsTest : public QObject {
    Q_OBJECT

    static double aucIn(const CliRun& run, const char* column, int dataset = 0) {
        return run.json()["datasets"][dataset]["metrics"][column]["auc"].toDouble(-1);
    }

private slots:
    void initTestCase() {
        m_table = m_folder.write("pairs.tsv",
                                 "id\tpremise\thypothesis\tlabel\town\tpremise_amr\thypothesis_amr\n"
                                 "a\tbig dog\tdog\tentailment\t9\t(d / dog :mod (b / big))\t(d / dog)\n"
                                 "b\tdog\tbig dog\tneutral\t5\t(d / dog)\t(d / dog :mod (b / big))\n"
                                 "c\tpup\tdog\tentailment\t7\t(p / pup)\t(d / dog)\n");
    }

    void scoreWritesATableOrJson() {
        QCOMPARE(runCli({"score", m_table, "--metric", "tokp,SMATCHP"}).out.split(u'\n').mid(0, 3),
                 (QStringList{"id\tpremise\thypothesis\tlabel\tTokP\tSmatchP",
                              "a\tbig dog\tdog\tentailment\t1.000000\t1.000000",
                              "b\tdog\tbig dog\tneutral\t0.500000\t0.500000"}));
        const QJsonValue pair =
            runCli({"score", m_table, "--metric", "SmatchP", "--root", "none", "--format", "json"}).json()[1];
        QCOMPARE(pair["label"].toString(), "neutral");
        QCOMPARE(pair["scores"]["SmatchP"].toDouble(), 1.0 / 3);
        QCOMPARE(pair["smatch"]["hypothesis_triples"].toInt(), 3);
    }

    void aBadGraphIsReportedAndTheRestIsScored() {
        const QString good = m_folder.write("good.amr", "(a / ant)\n\n(b / bee)\n");
        const QString bad = m_folder.write("bad.amr", "(a / ant :mod)\n\n(b / bee)\n");
        const CliRun run = runCli(
            {"score", "--premises", bad, "--hypotheses", good, "--metric", "GTokP", "--format", "json"});
        QCOMPARE(run.status, 1);
        VERIFY_CONTAINS(run.error, "bad.amr:1:10: ");
        QVERIFY(run.json()[0]["scores"]["GTokP"].isNull());
        QCOMPARE(run.json()[1]["scores"]["GTokP"].toDouble(), 1.0);

        const CliRun check = runCli({"check", bad, "--format", "json"});
        QCOMPARE(check.status, 1);
        QCOMPARE(check.json()["graphs"][0]["error"]["column"].toInt(), 10);
        QCOMPARE(check.json()["graphs"][1]["triples"][0], QJsonValue(QJsonArray{"b", ":instance", "bee"}));
    }

    void explainGivesTheLedger() {
        const CliRun run = runCli({"explain", m_table, "--pair", "b", "--metric", "SmatchP"});
        VERIFY_CONTAINS(run.out, "SmatchP = 0.500");
        VERIFY_CONTAINS(run.out, "0.000 of 0.250  ✗ big");
        QCOMPARE(runCli({"explain", m_table, "--pair", "z", "--metric", "TokP"}).status, 1);
    }

    void theHybridTakesFilesAndColumns() {
        const auto hybridOf = [&](const QStringList& flags) {
            return runCli(QStringList{"evaluate", m_table, "--metric", "TokP", "--format", "json"} + flags);
        };
        const QString scores = "mine=" + m_folder.write("scores.txt", "0.5\n0.0\n1.0\n");
        const CliRun run = hybridOf({"--scores", scores, "--hybrid", "SmatchP,mine", "--alpha", "0.25"});
        QCOMPARE(aucIn(run, "TokP"), 0.5);
        QCOMPARE(aucIn(run, "Hybrid"), 1.0);

        const CliRun raw = hybridOf({"--hybrid", "SmatchP,own", "--alpha", "0.6"});
        VERIFY_CONTAINS(raw.error, "--scale");
        QCOMPARE(aucIn(raw, "Hybrid"), 1.0);
        QCOMPARE(
            aucIn(hybridOf({"--hybrid", "SmatchP,own", "--alpha", "0.6", "--scale", "minmax"}), "Hybrid"),
            0.5);
    }

    void aSubsetGetsItsChangeInAuc() {
        const CliRun run = runCli({"evaluate", m_table, "--metric", "TokP", "--format", "csv", "--subset",
                                   m_folder.write("easy.csv", "pairID,why\na,x\nb,y\n")});
        VERIFY_CONTAINS(run.out, "+50.0");
    }

    void aProjectIsAnInputWithItsEditsImportsAndSettings() {
        Dataset dataset = Dataset::of(corpusAt(m_table));
        Problems problems;
        dataset.setImport(std::make_shared<ImportedColumn>(ImportedColumn::first(
            importPredictions("mine", m_folder.write("s.txt", "1\n0\n1\n"), *dataset.corpus, problems),
            dataset)));
        Pair pair = dataset.pair(2);
        pair.premise = dataset.withGraph(pair.premise, "(d / dog)");
        dataset.setPair(2, pair);
        const QString path = m_folder.filePath("work.subsume");
        ProjectFile::create(
            path, {{dataset, Dataset::of(corpusAt(m_table))}, {}, {.root = smatch::RootTriple::None}});

        const CliRun run = runCli({"evaluate", path, "--metric", "SmatchP", "--format", "json"});
        QCOMPARE(aucIn(run, "SmatchP"), 1.0);
        QCOMPARE(aucIn(run, "mine"), 1.0);
        QCOMPARE(aucIn(run, "SmatchP", 1), 0.5);
        QCOMPARE(run.json()["settings"]["root"].toString(), "none");
        VERIFY_CONTAINS(run.error, "stale");
        QCOMPARE(runCli({"score", path}).status, 2);
        VERIFY_CONTAINS(runCli({"score", path, "--dataset", "1", "--metric", "GTokP"}).out,
                        "entailment\t1.000000\n");
    }

    void aGraphOfAnotherSentenceIsInDoubtInEveryCommand() {
        Dataset dataset = Dataset::of(corpusAt(m_table));
        Pair pair = dataset.pair(0);
        pair.hypothesis = dataset.withSentence(dataset.withGraph(pair.hypothesis, "(x / dog)"), "no dog");
        dataset.setPair(0, pair);
        const QString path = m_folder.filePath("retyped.subsume");
        ProjectFile::create(path, {{dataset}});
        const QJsonValue notes =
            runCli({"score", path, "--metric", "CoverP,TokP", "--format", "json"}).json()[0]["notes"];
        VERIFY_CONTAINS(notes["CoverP"].toString(), "a sentence has changed");
        QVERIFY(notes["TokP"].isUndefined());
        VERIFY_CONTAINS(runCli({"explain", path, "--pair", "a", "--metric", "CoverP"}).out,
                        "Unsure: a sentence has changed");
        VERIFY_CONTAINS(runCli({"partial", "classify", path}).error,
                        "in pair a, the graph of “no dog” was made for another sentence");

        pair.hypothesis = dataset.withGraph(pair.hypothesis, "(x / dog :polarity -)");
        dataset.setPair(0, pair);
        ProjectFile::create(path, {{dataset}});
        QCOMPARE(runCli({"score", path, "--metric", "GTokP"}).error, "");
    }

    void aModelIsNeverWrittenOverAnInput() {
        const QByteArray labelled = "premise,hypothesis,class\na b,a b,PTE-I\na,c,PTE-IV\n";
        const QString table = m_folder.write("classes.csv", labelled);
        QVERIFY(QFile::link(table, m_folder.filePath("link.json")));
        const QString vectors = m_folder.write("vectors.txt", "a 1 0\nb 0 1\n");
        for (const QString& output : {table, m_folder.filePath("link.json"), vectors}) {
            const QByteArray before = fileContent(output);
            const CliRun run = runCli({"partial", "train", table, "--vectors", vectors, "--output", output});
            QCOMPARE(fileContent(output), before);
            QCOMPARE(run.status, 1);
            VERIFY_CONTAINS(run.error, "is also an input");
        }
    }

    void wrongUsageExitsWithTwo() {
        for (const QStringList& arguments :
             {QStringList{"frobnicate"},
              {"score"},
              {"score", m_table, "--metric", "Bleu"},
              {"score", m_table, "--threads", "0"},
              {"evaluate", m_table, "--hybrid", "TokP,GTokP", "--alpha", "2"}}) {
            const CliRun run = runCli(arguments);
            QCOMPARE(run.status, 2);
            QCOMPARE(run.out, "");
        }
    }

private:
    Folder m_folder;
    QString m_table;
};

SUBSUME_TEST(CommandsTest)
#include "commands_test.moc"
