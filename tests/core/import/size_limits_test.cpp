#include "core/support/input_file.h"
#include "core/support/random.h"
#include "tests/support/helpers.h"
#include "tests/support/system_limits.h"

#include <QProcess>

using namespace subsume;
using namespace subsume::testing;

class SizeLimitsTest : public QObject {
    Q_OBJECT

    static QByteArray gzipped(const QByteArray& text) {
        QProcess gzip;
        gzip.start("gzip", QStringList());
        gzip.write(text);
        gzip.closeWriteChannel();
        gzip.waitForFinished(-1);
        return gzip.readAllStandardOutput();
    }

    static QByteArray packedLines(int mebibytes) {
        return gzipped(QByteArray("a dog\ta big cat\n").repeated(mebibytes << 16));
    }

private slots:
    void aSentencePastTheLimitIsRefusedAndTheRestIsRead() {
        const QByteArray longest(100'000, 'a');
        Problems problems;
        const Corpus corpus = readCorpus({m_folder.write("long.tsv", "premise\thypothesis\nx\t" + longest +
                                                                         "\nx\t" + longest + "a\ny\tz\n")},
                                         problems);
        VERIFY_CONTAINS(allMessages(problems),
                        "long.tsv:3: a sentence is longer than the limit of 100000 bytes");
        QCOMPARE(problems.size(), 1U);
        QCOMPARE(corpus.pairs[0].hypothesis.sentence.size(), 100'000U);
        QVERIFY(corpus.pairs[1].hypothesis.sentence.empty());
        QCOMPARE(corpus.pairs[2].premise.sentence, "y");
    }

    void soIsOneInAGraphFile() {
        const QString graphs =
            m_folder.write("long.amr", "# ::snt " + QByteArray(100'001, 'a') + "\n(a / ant)\n");
        Problems problems;
        QCOMPARE(readCorpus({{}, {graphs, graphs}}, problems).pairs[0].premise.penman, "(a / ant)");
        VERIFY_CONTAINS(allMessages(problems), "long.amr:2: a sentence is longer");
    }

    void aGzipBombIsRefusedInLittleMemory_data() {
        QTest::addColumn<bool>("statesSize");
        QTest::newRow("its end gives the size") << true;
        QTest::newRow("its end gives that of a part") << false;
    }

    void aGzipBombIsRefusedInLittleMemory() {
        QFETCH(const bool, statesSize);
        QByteArray packed = packedLines(16).repeated(130);
        if (statesSize)
            packed.back() = '\x82';
        const QString path = m_folder.write("bomb.tsv.gz", packed);
        QString refusal;
        const std::optional<int> taken =
            megabytesTakenBy([&] { refusal = refusalOf([&] { readTextFile(path); }); });
        VERIFY_CONTAINS(refusal, "the limit of 2 GB");
        VERIFY_MEGABYTES(taken, statesSize ? 5 : 150);
    }

    void aLargeGzipFileWithinTheLimitIsReadWhole() {
        // The noise makes the file large enough to be measured.
        QByteArray noise;
        StableRandom random(1);
        while (noise.size() < 6'000'000)
            noise += QByteArray::number(random.next(), 36) + '\n';
        const std::string text = readTextFile(m_folder.write("large.gz", gzipped(noise) + packedLines(40)));
        QCOMPARE(std::ssize(text), noise.size() + (40 << 20));
    }

private:
    Folder m_folder;
};

SUBSUME_TEST(SizeLimitsTest)
#include "size_limits_test.moc"
