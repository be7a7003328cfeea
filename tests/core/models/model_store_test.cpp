#include "core/models/store/catalogue.h"
#include "core/models/store/model_store.h"
#include "core/models/store/staged_folder.h"
#include "tests/support/loopback_server.h"
#include "tests/support/test_models.h"

#include <QCryptographicHash>

using namespace subsume;
using namespace subsume::testing;

class ModelStoreTest : public QObject {
    Q_OBJECT

    using Fault = LoopbackServer::Fault;

    static QStringList everythingIn(const QString& folder) {
        return QDir(folder).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
    }
    static QString networkPath() { return LoopbackServer::modelFilePath("lab/tiny", "onnx/model.onnx"); }
    static ModelFiles addTiny(const Work& work = {}) {
        return addModelFromHub(lookUpOnHub("lab/tiny"), work);
    }

private slots:
    void init() {
        emptyStore();
        m_server = std::make_unique<LoopbackServer>();
        m_server->serveModel("lab/tiny", tinyEncoder());
        m_endpoint.emplace("HF_ENDPOINT", m_server->address() + u'/');
    }

    void cleanup() { m_endpoint.reset(); }

    void aModelIsDescribedBeforeItIsDownloaded() {
        FileContents files = tinyClassifier();
        const qint64 needed =
            files["config.json"].size() + files["tokenizer.json"].size() + files["onnx/model.onnx"].size();
        files["model.safetensors"] = "not needed";
        m_server->serveModel("lab/nli", files);
        const HubModel model = lookUpOnHub("lab/nli");
        QCOMPARE(model.licence, "mit");
        QCOMPARE(model.kind, ModelKind::Classifier);
        QCOMPARE(totalBytes(model.files), needed);
        QCOMPARE(m_server->requests().filter("/resolve/"), QStringList());
    }

    void aDownloadedModelWorksOffline() {
        std::pair<std::size_t, std::size_t> progress;
        const ModelFiles added = addTiny({0, {}, [&](std::size_t done, std::size_t total) {
                                              progress = {done, total};
                                          }});
        QCOMPARE(progress.first, added.bytes);
        QCOMPARE(progress.second, added.bytes);
        m_server.reset();
        QCOMPARE(installedModelNames(ModelKind::Encoder), QStringList{"lab/tiny"});
        QCOMPARE(installedModelNames(ModelKind::Classifier), QStringList());
        const ModelFiles found = findModel({}, ModelKind::Encoder);
        QCOMPARE(found.description(), "lab/tiny@aaaaaaa");
        QCOMPARE(fileContent(found.network), tinyEncoder()["onnx/model.onnx"]);
        removeModel("lab/tiny");
        QCOMPARE(everythingIn(modelStoreFolder()), QStringList());
    }

    void aFailedDownloadKeepsWhatWasThere_data() {
        QTest::addColumn<QByteArray>("body");
        QTest::addColumn<bool>("cuts");
        QTest::addColumn<QString>("cause");
        const QByteArray network = tinyEncoder()["onnx/model.onnx"];
        QTest::newRow("cut") << network << true << "the download failed";
        QTest::newRow("altered") << QByteArray(network).replace("tiny", "tinx") << false << "wrong checksum";
        QTest::newRow("too long") << QByteArray(network + "more") << false << "longer than";
    }

    void aFailedDownloadKeepsWhatWasThere() {
        QFETCH(const QByteArray, body);
        QFETCH(const bool, cuts);
        QFETCH(const QString, cause);
        const ModelFiles before = addTiny();
        FileContents newer = tinyEncoder();
        newer["onnx/model.onnx"].replace("tiny", "tint");
        m_server->serveModel("lab/tiny", newer);
        m_server->serve(networkPath(), {.body = body,
                                        .fault = cuts ? Fault::CutsConnection : Fault::None,
                                        .headers = "Retry-After: 0\r\n",
                                        .honoursRange = false});
        const QString refusal = refusalOf([] { addTiny(); });
        VERIFY_CONTAINS(refusal, cause);
        VERIFY_CONTAINS(refusal, "onnx/model.onnx");
        QCOMPARE(everythingIn(modelStoreFolder()), QStringList{"lab--tiny"});
        QCOMPARE(findModel("lab/tiny", ModelKind::Encoder).fingerprint, before.fingerprint);
    }

    void aStalledDownloadCanBeCancelled() {
        m_server->serve(LoopbackServer::modelFilePath("lab/tiny", "config.json"),
                        {tinyEncoder()["config.json"], Fault::Stalls});
        std::stop_source stop;
        QVERIFY_THROWS_EXCEPTION(Cancelled,
                                 addTiny({0, stop.get_token(), [&](auto, auto) { stop.request_stop(); }}));
        QCOMPARE(everythingIn(modelStoreFolder()), QStringList());
    }

    void whatAKilledDownloadLeftIsCleared() {
        writeFiles(modelStoreFolder() + "/.partial-other/new", {{"model.onnx", "half"}});
        QVERIFY(installedModels().empty());
        addTiny();
        QCOMPARE(everythingIn(modelStoreFolder()), QStringList{"lab--tiny"});
    }

    void twoDownloadsOfOneModelDoNotMix() {
        const StagedFolder first(modelStoreFolder() + "/lab--tiny");
        VERIFY_CONTAINS(refusalOf([] { addTiny(); }), "another download");
        QVERIFY(first.folder().exists());
    }

    void soundFilesUnderHfHomeAreNotDownloaded() {
        const Folder home;
        const ScopedVariable variable("HF_HOME", home.path());
        const ScopedVariable noOverride("HF_HUB_CACHE", {});
        FileContents cached = tinyEncoder();
        cached["tokenizer.json"].replace("dog", "god");
        writeFiles(home.filePath("hub/models--lab--tiny/snapshots/" + LoopbackServer::revision()), cached);
        QCOMPARE(fileContent(addTiny().path("tokenizer.json")), tinyEncoder()["tokenizer.json"]);
        QCOMPARE(m_server->requests().filter("/storage/"), QStringList{"/storage/lab/tiny/tokenizer.json"});
    }

    void theHubsRefusalsNameTheRemedy() {
        VERIFY_CONTAINS(refusalOf([] { lookUpOnHub("lab/absent"); }), "Check the spelling");
        VERIFY_CONTAINS(refusalOf([] { lookUpOnHub("lab/tiny", true); }),
                        "scripts/export-model lab/tiny --int8");
        m_server->serve("/api/models/lab/tiny", {"<html>Please log in</html>"});
        VERIFY_CONTAINS(refusalOf([] { lookUpOnHub("lab/tiny"); }), "HF_ENDPOINT");
    }

    void namesNeverBecomeOtherPaths() {
        for (const char* name :
             {"..", "../x", "a/..", "a/b/c", "/a", "a--b", "a?b", "a\n", ".partial-a", ""}) {
            VERIFY_CONTAINS(refusalOf([&] { lookUpOnHub(name); }), "not a model name");
            VERIFY_CONTAINS(refusalOf([&] { removeModel(name); }), "nothing named");
        }
        QCOMPARE(m_server->requests(), QStringList());
    }

    void aFolderIsCopiedUnderAUsableName() {
        Folder folder;
        addModelFromFolder(writeFiles(folder.filePath("My model (2)"), tinyEncoder()));
        folder.remove();
        QCOMPARE(findModel("My-model-2", ModelKind::Encoder).mostTokens, 16);
    }

    void badModelsNameTheFileAndTheRemedy_data() {
        QTest::addColumn<FileContents>("files");
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("remedy");
        const auto changed = [](const char* name, const QByteArray& content) {
            FileContents files = tinyEncoder();
            files[name] = content;
            if (content.isNull())
                files.remove(name);
            return files;
        };
        const char* network = "onnx/model.onnx";
        QTest::newRow("no network") << changed(network, {}) << "model.onnx"
                                    << "export-model";
        QTest::newRow("no tokenizer") << changed("tokenizer.json", {}) << "tokenizer.json"
                                      << "export-model";
        QTest::newRow("cut network") << changed(network, tinyEncoder()[network].left(90)) << network
                                     << "again";
        QTest::newRow("cut config") << changed("config.json", "{\n\"a\":") << "config.json:2"
                                    << "again";
        QTest::newRow("other network")
            << changed(network, tinyClassifier()[network]) << network << "export-model";
        QTest::newRow("other size") << changed("config.json", "{\"hidden_size\": 5}") << network
                                    << "export-model";
        QTest::newRow("newer tokenizer")
            << changed("tokenizer.json",
                       tinyEncoder()["tokenizer.json"].replace(0, 1, R"({"version": "3.0",)"))
            << "tokenizer.json"
            << "“3.0”";
        FileContents weightless = tinyEncoderWithWeightsIn("w.bin");
        weightless.remove("onnx/w.bin");
        QTest::newRow("no weights") << weightless << "onnx/w.bin"
                                    << "again";
        QTest::newRow("weights outside")
            << tinyEncoderWithWeightsIn("../w.bin") << network << "outside its folder";
        QTest::newRow("not NLI") << tinyClassifier({"LABEL_0", "LABEL_1", "LABEL_2"}) << "config.json"
                                 << "--class-order";
    }

    void badModelsNameTheFileAndTheRemedy() {
        REQUIRE_RUNTIME()
        QFETCH(const FileContents, files);
        QFETCH(const QString, file);
        QFETCH(const QString, remedy);
        const Folder folder;
        const QString refusal =
            refusalOf([&] { addModelFromFolder(writeFiles(folder.path(), files), "bad"); });
        VERIFY_CONTAINS(refusal, folder.filePath(file) + ": ");
        VERIFY_CONTAINS(refusal, remedy);
        QCOMPARE(everythingIn(modelStoreFolder()), QStringList());
    }

    void damageAfterInstallingIsFoundWithoutLoading() {
        const ModelFiles model = addTiny();
        VERIFY_CONTAINS(refusalOf([] { findModel("lab/tiny", ModelKind::Classifier); }),
                        "a classifier is needed");
        QVERIFY(QFile::resize(model.network, 10));
        VERIFY_CONTAINS(installedModels().front().damage, model.network + ": is cut short");
        QCOMPARE(installedModelNames(ModelKind::Encoder), QStringList());
    }

    void aDataSetArrivesWholeOrNotAtAll() {
        const auto remote = [&](const QString& name, const QByteArray& content) {
            return RemoteFile{name, m_server->address() + u'/' + name, content.size(),
                              QCryptographicHash::hash(content, QCryptographicHash::Sha256).toHex()};
        };
        const DataDownload data{"toy", {}, {}, {remote("table", "pairs"), remote("graphs", "(a / b)")}};
        m_server->serve("/table", {"pairs"});
        VERIFY_CONTAINS(refusalOf([&] { data.download(); }),
                        "/graphs: the server answered with HTTP status 404");
        m_server->serve("/graphs", {"(a / c)"});
        VERIFY_CONTAINS(refusalOf([&] { data.download(); }), "wrong checksum");
        QVERIFY(!QFile::exists(data.folder()));
        m_server->serve("/graphs", {"(a / b)"});
        data.download();
        QVERIFY(data.isInstalled());
        QCOMPARE(fileContent(data.mainFile()), "pairs");
    }

    void theCataloguesChecksumsAreThoseOfThePublicFiles() {
        REQUIRE_CORPORA()
        const ScopedVariable mirror("SUBSUME_DATA_ENDPOINT", m_server->address());
        for (const DataDownload& data : dataDownloads()) {
            for (const RemoteFile& file : data.files)
                m_server->serve(
                    file.url.path(),
                    {fileContent(corpusPath((data.isCorpus ? "data/sick/" : "data/lexicon/") + file.name))});
            QCOMPARE(refusalOf([&] { data.download(); }), QString());
        }
        const Corpus sick = corpusAt(required(findDataDownload("SICK")).mainFile());
        QCOMPARE(sick.pairs.size(), 4927);
        QVERIFY(!sick.pairs.back().hypothesis.penman.empty());
    }

private:
    std::unique_ptr<LoopbackServer> m_server;
    std::optional<ScopedVariable> m_endpoint;
};

SUBSUME_TEST(ModelStoreTest)
#include "model_store_test.moc"
