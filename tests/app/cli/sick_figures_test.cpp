#include "tests/support/helpers.h"

using namespace subsume;
using namespace subsume::testing;

/// The paper's figures and the proven optima, through the real program.
class SickFiguresTest : public QObject {
    Q_OBJECT

private slots:
    void aucsMatchThePaper() {
        REQUIRE_CORPORA()
        const CliRun run = runCli(
            {"evaluate", corpusPath("data/sick/sick.test.txt"), "--vectors", "none", "--format", "json"});
        QCOMPARE(run.status, 0);
        const QJsonValue dataset = run.json()["datasets"][0];
        QCOMPARE(dataset["pairs"].toInt(), 4927);
        const auto auc = [&](const char* metric) {
            return 100 * dataset["metrics"][metric]["auc"].toDouble();
        };
        VERIFY_NEAR(auc("TokP"), 74.66, 0.05);
        VERIFY_NEAR(auc("TokS"), 72.15, 0.05);
        VERIFY_NEAR(auc("GTokP"), 80.97, 0.05);
        VERIFY_NEAR(auc("GTokS"), 78.25, 0.05);
        VERIFY_NEAR(auc("SmatchP"), 79.22, 0.05);
        VERIFY_NEAR(auc("SmatchS"), 76.34, 0.05);
        VERIFY_NEAR(auc("NMoverP"), 78.4, 1.0);
        VERIFY_NEAR(auc("NMoverS"), 76.5, 1.0);
        VERIFY_NEAR(auc("WWLKP"), 78.5, 1.0);
        VERIFY_NEAR(auc("WWLKS"), 76.5, 1.0);
    }

    void smatchCountsAreTheProvenOptima_data() {
        REQUIRE_CORPORA()
        QTest::addColumn<QStringList>("input");
        QTest::newRow("sick-test") << QStringList{corpusPath("data/sick/sick.test.txt")};
        const QString mrpc = corpusPath("data/mrpc/mrpc.test.txt");
        QTest::newRow("mrpc-test") << QStringList{"--premises", mrpc + ".amrpremise", "--hypotheses",
                                                  mrpc + ".amrhypothesis"};

        const QByteArray bio = fileContent(corpusPath("data/amr/bio-dev.amr"));
        const qsizetype second = bio.indexOf("# ::id", bio.indexOf("# ::id") + 1);
        QTest::newRow("bio-next") << QStringList{"--premises",
                                                 m_folder.write("p.amr", bio.left(bio.lastIndexOf("# ::id"))),
                                                 "--hypotheses", m_folder.write("h.amr", bio.mid(second))};
    }

    void smatchCountsAreTheProvenOptima() {
        QFETCH(const QStringList, input);
        const CliRun run = runCli(QStringList{"score", "--metric", "SmatchP", "--format", "json"} + input);
        QCOMPARE(run.status, 0);
        QStringList counts{"matched\tpremise_triples\thypothesis_triples"};
        for (const auto pair : run.json().array()) {
            const QJsonValue smatch = pair.toObject().value("smatch");
            QVERIFY(smatch["optimal"].toBool());
            counts << QStringLiteral("%1\t%2\t%3")
                          .arg(smatch["matched"].toInt())
                          .arg(smatch["premise_triples"].toInt())
                          .arg(smatch["hypothesis_triples"].toInt());
        }
        const QString reference =
            corpusPath(QStringLiteral("reference/smatch-%1.tsv").arg(QTest::currentDataTag()));
        QCOMPARE(counts,
                 QString::fromUtf8(fileContent(reference)).remove(u'\r').split(u'\n', Qt::SkipEmptyParts));
    }

    void outputIsTheSameAtAnyThreadCount() {
        REQUIRE_CORPORA()
        const auto scoreWith = [](const char* threads) {
            return runCli({"score", corpusPath("data/sick/sick.dev.txt"), "--vectors", "none", "--format",
                           "json", "--threads", threads});
        };
        const CliRun alone = scoreWith("1");
        QCOMPARE(alone.json().array().size(), 500);
        QCOMPARE(scoreWith("7").out, alone.out);
    }

private:
    Folder m_folder;
};

SUBSUME_TEST(SickFiguresTest)
#include "sick_figures_test.moc"
