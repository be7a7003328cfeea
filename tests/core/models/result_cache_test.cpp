#include "core/models/runtime/result_cache.h"
#include "tests/support/test_models.h"

using namespace subsume;
using namespace subsume::testing;

class ResultCacheTest : public QObject {
    Q_OBJECT

    /// Asks for the texts' lengths, checks them, and returns how many had to be computed.
    [[nodiscard]] int computedFor(const std::vector<std::string>& texts, const char* task = "length") const {
        int computed = 0;
        const ResultCache cache(ModelFiles::read(m_folder.path()), task);
        const auto results = cache.resultsFor(texts, [&](std::span<const std::size_t> places) {
            std::vector<ResultCache::Result> lengths;
            for (const std::size_t place : places)
                lengths.push_back({static_cast<float>(texts[place].size())});
            computed = static_cast<int>(places.size());
            return lengths;
        });
        for (std::size_t place = 0; place < texts.size(); ++place)
            if (results.at(place) != ResultCache::Result{static_cast<float>(texts[place].size())})
                return -1;
        return computed;
    }

private slots:
    void init() {
        emptyStore();
        writeFiles(m_folder.path(), tinyEncoder());
    }

    void eachTextIsComputedOnce() {
        QCOMPARE(computedFor({"a", "'); DROP TABLE results; --", "a"}), 2);
        QCOMPARE(computedFor({"ccc", "a", "'); DROP TABLE results; --"}), 1);
        QCOMPARE(computedFor({"a", "ccc"}), 0);
    }

    void anotherTaskOrAChangedModelStartsAfresh() {
        QCOMPARE(computedFor({"a"}), 1);
        QCOMPARE(computedFor({"a"}, "other"), 1);
        m_folder.write("onnx/model.onnx", tinyClassifier()["onnx/model.onnx"]);
        QCOMPARE(computedFor({"a"}), 1);
    }

    void nobodyElseCanReadIt() {
        QVERIFY(QDir().mkpath(ResultCache::folder()));
        QCOMPARE(computedFor({"a"}), 1);
        QVERIFY(isPrivate(ResultCache::folder()));
        QVERIFY(isPrivate(QDir(ResultCache::folder()).entryInfoList(QDir::Files).at(0).filePath()));
    }

    void aPassingFailureIsNotKept() {
        const ResultCache cache("owner", "print", "task",
                                [](const QByteArray& result) { return result == "error"; });
        const auto resultGiven = [&](const QByteArray& fresh) {
            return cache.bytesFor(std::array{std::string("a")}, [&](auto) { return std::vector{fresh}; })
                .at(0);
        };
        QCOMPARE(resultGiven("error"), "error");
        QCOMPARE(resultGiven("first"), "first");
        QCOMPARE(resultGiven("second"), "first");
    }

    void pairsThatJoinToTheSameTextDiffer() {
        QVERIFY(ResultCache::pairText("ab", "c") != ResultCache::pairText("a", "bc"));
    }

    void aDamagedCacheIsReportedAndBypassed() {
        QCOMPARE(computedFor({"a"}), 1);
        const QString file = QDir(ResultCache::folder()).entryList(QDir::Files).at(0);
        writeFiles(ResultCache::folder(), {{file, QByteArray(4096, 'x')}});
        QTest::ignoreMessage(QtWarningMsg,
                             QRegularExpression(file + ": warning: results are not being cached"));
        QCOMPARE(computedFor({"a"}), 1);
    }

private:
    Folder m_folder;
};

SUBSUME_TEST(ResultCacheTest)
#include "result_cache_test.moc"
