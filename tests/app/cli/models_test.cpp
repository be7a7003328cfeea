#include "tests/support/loopback_server.h"
#include "tests/support/test_models.h"

using namespace subsume;
using namespace subsume::testing;

class ModelsCommandTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { emptyStore(); }

    void fromAnEmptyStoreToTheHybrid() {
        REQUIRE_RUNTIME()
        LoopbackServer hub;
        hub.serveModel("lab/nli", tinyClassifier());
        const ScopedVariable endpoint("HF_ENDPOINT", hub.address());
        const QString table =
            m_folder.write("pairs.csv", "premise,hypothesis,label\ncat,cat,entailment\ncat,no,neutral\n");

        const CliRun refused = runCli({"score", table, "--metric", "NLI"});
        QCOMPARE(refused.status, 1);
        VERIFY_CONTAINS(refused.error, "subsume-cli models add");
        VERIFY_CONTAINS(runCli({"models", "list"}).out, "not installed");
        QCOMPARE(hub.requests(), QStringList());

        const CliRun added = runCli({"models", "add", "lab/nli"});
        QCOMPARE(added.status, 0);
        VERIFY_CONTAINS(added.error, "licence mit");
        const QStringList requests = hub.requests();
        QCOMPARE(runCli({"models", "add", "lab/nli"}).out, added.out);

        const CliRun scored = runCli({"score", table, "--metric", "nli", "--format", "json"});
        QCOMPARE(scored.json()[0]["nli"].toObject().size(), 3);
        QCOMPARE(scored.json()[0]["nli"]["entailment"], scored.json()[0]["scores"]["NLI"]);
        VERIFY_CONTAINS(scored.error, "lab/nli@aaaaaaa");
        const CliRun mixed = runCli({"evaluate", table, "--hybrid", "TokP,trainBERT", "--format", "json"});
        QCOMPARE(mixed.json()["datasets"][0]["metrics"]["Hybrid"]["auc"].toDouble(), 1.0);
        QVERIFY(!runCli({"score", table}).out.contains("NLI"));
        QCOMPARE(hub.requests(), requests);

        QCOMPARE(runCli({"models", "remove", "lab/nli"}).status, 0);
        QCOMPARE(runCli({"models", "remove", "lab/nli"}).status, 1);
    }

    void downloadsGoThroughTheProxy() {
        LoopbackServer hub;
        LoopbackServer proxy;
        proxy.serveModel("lab/tiny", tinyEncoder());
        // Qt never uses a proxy for 127.0.0.1 itself.
        const QString hubByName = hub.address().replace("127.0.0.1", "hub.localhost");
        const ScopedVariable endpoint("HF_ENDPOINT", hubByName);
        const ScopedVariable proxyVariable("http_proxy", proxy.address());
        const ScopedVariable noExceptions("no_proxy", {});
        QCOMPARE(runCli({"models", "add", "lab/tiny"}).status, 0);
        QCOMPARE(proxy.requests().value(0), hubByName + "/api/models/lab/tiny");
        QCOMPARE(hub.requests(), QStringList());
    }

    void wrongUsageIsRefused() {
        for (const QStringList& arguments :
             {QStringList{"add"}, {"fetch", "x"}, {"list", "x"}, {"add", "sick", "--name", "x"}})
            QCOMPARE(runCli(QStringList{"models"} + arguments).status, 2);
    }

    void encoderVectorsReachThePapersFigures() {
        REQUIRE_REAL_ENCODER()
        REQUIRE_CORPORA()
        const CliRun run =
            runCli({"evaluate", corpusPath("data/sick/sick.test.txt"), "--vectors", realEncoderFolder(),
                    "--metric", "NMoverP,NMoverS,WWLKP,WWLKS", "--format", "json"});
        for (const auto& [metric, paper] :
             {std::pair{"NMoverP", 79.4}, {"NMoverS", 77.7}, {"WWLKP", 79.3}, {"WWLKS", 77.2}})
            QCOMPARE_GE(100 * run.json()["datasets"][0]["metrics"][metric]["auc"].toDouble(), paper - 0.5);
    }

private:
    Folder m_folder;
};

SUBSUME_TEST(ModelsCommandTest)
#include "models_test.moc"
