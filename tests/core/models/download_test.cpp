#include "core/models/runtime/encoder.h"
#include "core/models/store/model_store.h"
#include "tests/support/loopback_server.h"
#include "tests/support/test_models.h"

#include <QCryptographicHash>
#include <QProcess>

using namespace subsume;
using namespace subsume::testing;

class DownloadTest : public QObject {
    Q_OBJECT

    static QByteArray network() { return tinyEncoder()["onnx/model.onnx"]; }
    static QString networkPath() { return LoopbackServer::modelFilePath("lab/tiny", "onnx/model.onnx"); }
    static ModelFiles addTiny() { return addModelFromHub(lookUpOnHub("lab/tiny")); }
    static LoopbackServer::Answer refusal(int status) {
        return {.body = "not now", .status = status, .headers = "Retry-After: 0\r\n"};
    }

private slots:
    void init() {
        emptyStore();
        m_server = std::make_unique<LoopbackServer>();
        m_server->serveModel("lab/tiny", tinyEncoder());
        m_endpoint.emplace("HF_ENDPOINT", m_server->address());
    }

    void cleanup() { m_endpoint.reset(); }

    void passingRefusalsAreTriedAgain() {
        m_server->serveFirst("/api/models/lab/tiny", {refusal(429)});
        m_server->serveFirst(networkPath(),
                             {refusal(408), refusal(500), refusal(502), refusal(503), refusal(504)});
        QCOMPARE(fileContent(addTiny().network), network());
    }

    void retriesEndAndOtherRefusalsGetNone() {
        for (const auto& [status, tries] : {std::pair(503, 6), std::pair(404, 7)}) {
            m_server->serve(networkPath(), refusal(status));
            const QString message = refusalOf(addTiny);
            VERIFY_CONTAINS(message, "HTTP status " + QString::number(status));
            QCOMPARE(m_server->requests().count(networkPath()), tries);
        }
    }

    void aBrokenTransferGoesOnWhereItEnded_data() {
        QTest::addColumn<bool>("honoursRange");
        QTest::newRow("the server resumes") << true;
        QTest::newRow("the server starts again") << false;
    }

    void aBrokenTransferGoesOnWhereItEnded() {
        QFETCH(const bool, honoursRange);
        m_server->serveFirst(networkPath(), {{network(), LoopbackServer::Fault::CutsConnection}});
        m_server->serve(networkPath(), {.body = network(), .honoursRange = honoursRange});
        QCOMPARE(fileContent(addTiny().network), network());
        QCOMPARE(m_server->ranges(), QList{network().size() / 2});
    }

    void theListingIsReadToItsLastPage() {
        const QString tree = "/api/models/lab/tiny/tree/" + LoopbackServer::revision();
        m_server->serveFirst(tree, {{.body = R"([{"path": "README.md"}])",
                                     .headers = ("Link: </first>; rel=\"prev\", <" + m_server->address() +
                                                 tree + "?cursor=2>; rel=\"next\"\r\n")
                                                    .toUtf8()}});
        QCOMPARE(fileContent(addTiny().network), network());
        QVERIFY(m_server->requests().contains(tree + "?cursor=2"));
    }

    void theWeightsThatTheNetworkNamesComeWithIt() {
        REQUIRE_RUNTIME()
        FileContents files = tinyEncoderWithWeightsIn("parts/table.bin");
        files["onnx/other.bin"] = "not needed";
        m_server->serveModel("lab/tiny", files);
        const ModelFiles copy = addModelFromFolder(addTiny().folder, "copy");
        QCOMPARE(m_server->requests().filter("other.bin"), QStringList());
        const std::array<std::string_view, 1> sentence{"puppy"};
        QCOMPARE(Encoder(copy).encode(sentence, {}).at(0)->vectors.at(3), 0.8F);
    }

    void aGatedModelIsExplained() {
        m_server->serve(LoopbackServer::modelFilePath("lab/tiny", "config.json"),
                        {.body = "no", .status = 401});
        VERIFY_CONTAINS(refusalOf(addTiny), "accepted its terms");
        m_server->serve("/api/models/lab/tiny",
                        {.body = "no", .status = 403, .headers = "X-Error-Code: GatedRepo\r\n"});
        VERIFY_CONTAINS(refusalOf(addTiny), "accepted its terms");
    }

    void aNewCommitBringsOnlyWhatChanged() {
        addTiny();
        FileContents newer = tinyEncoder();
        newer["config.json"] += '\n';
        m_server->serveModel("lab/tiny", newer);
        const qsizetype before = m_server->requests().size();
        QCOMPARE(fileContent(addTiny().path("config.json")), newer["config.json"]);
        QCOMPARE(m_server->requests().mid(before).filter("/storage/"),
                 QStringList{"/storage/lab/tiny/config.json"});
    }

    void aBlobOfAnotherRevisionIsNotDownloaded() {
        const ScopedVariable cache("HF_HUB_CACHE", m_folder.path());
        writeFiles(m_folder.filePath("models--lab--tiny/blobs"),
                   {{QCryptographicHash::hash(network(), QCryptographicHash::Sha256).toHex(), network()}});
        addTiny();
        QVERIFY(!m_server->requests().contains(networkPath()));
    }

    void numberedClassesTakeTheGivenOrder() {
        REQUIRE_RUNTIME()
        m_server->serveModel("lab/tiny", tinyClassifier({"LABEL_0", "LABEL_1", "LABEL_2"}));
        VERIFY_CONTAINS(runCli({"models", "add", "lab/tiny"}).error, "--class-order");
        VERIFY_CONTAINS(runCli({"models", "add", "lab/tiny", "--class-order", "e,n"}).error, "does not fit");
        QVERIFY(!m_server->requests().contains(networkPath()));
        QCOMPARE(runCli({"models", "add", "lab/tiny", "--class-order", "n,e,c"}).status, 0);
        const QString table = m_folder.write("cats.csv", "premise,hypothesis\ncat cat cat,cat cat\n");
        const QJsonValue pair = runCli({"score", table, "--metric", "NLI", "--format", "json"}).json()[0];
        // The logits are 0, 5 for the cats, and 3 for the frame.
        VERIFY_NEAR(pair["scores"]["NLI"].toDouble(), std::exp(5) / (1 + std::exp(5) + std::exp(3)), 1e-6);
    }

    void theRuntimesArchiveIsUnpackedOnlyWithItsChecksum() {
        const auto run = [&](const QString& commands) {
            return QProcess::execute("bash", {"-c", "source \"$0\" && cd \"$1\" && " + commands,
                                              sourcePath("scripts/lib/onnxruntime.sh"), m_folder.path()});
        };
        writeFiles(m_folder.filePath("top"), {{"library", "not Microsoft's"}});
        QCOMPARE(run("tar -czf other.tgz top"), 0);
        // This curl fetches nothing, and gives that archive.
        const QString curl = "curl() { while (($#)) && [[ $1 != --output ]]; do shift; done; cat other.tgz "
                             ">\"${2:-/dev/stdout}\"; }; ";
        QCOMPARE(run(curl + "onnxruntime_from_microsoft runtime"), 1);
        QCOMPARE(QDir(m_folder.path()).entryList({"runtime*"}), QStringList());
        QCOMPARE(run("unpack_checked other.tgz \"$(sha256sum other.tgz | cut -c -64)\" runtime"), 0);
        QCOMPARE(fileContent(m_folder.filePath("runtime/library")), "not Microsoft's");
    }

private:
    Folder m_folder;
    std::unique_ptr<LoopbackServer> m_server;
    std::optional<ScopedVariable> m_endpoint;
};

SUBSUME_TEST(DownloadTest)
#include "download_test.moc"
