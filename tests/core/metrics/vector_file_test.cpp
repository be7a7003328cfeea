#include "core/lexicon/vector_file.h"
#include "tests/support/helpers.h"

#include <QtEndian>

using namespace subsume;
using namespace subsume::testing;

class VectorFileTest : public QObject {
    Q_OBJECT

    static QByteArray binaryEntry(const char* word, const std::array<float, 2>& vector) {
        QByteArray bytes(sizeof(vector), 0);
        qToLittleEndian<float>(vector.data(), 2, bytes.data());
        return word + (' ' + bytes) + '\n';
    }

private slots:
    void everyFormatGivesTheSameVectors_data() {
        QTest::addColumn<QByteArray>("content");
        QTest::newRow("GloVe") << QByteArray("the 1 2\ncafé 0.5 -3\n");
        QTest::newRow("word2vec text") << QByteArray("2 2\nthe 1 2\ncafé 5e-1 -3");
        QTest::newRow("old Mac") << QByteArray("the 1 2\rcafé 0.5 -3\r");
        QTest::newRow("fastText") << QByteArray("3 2\r\nCafé 9 9 \r\nthe 1 2 \r\ncafé 0.5 -3 \r\n");
        QTest::newRow("word2vec binary")
            << QByteArray("2 2\n" + binaryEntry("the", {1, 2}) + binaryEntry("Café", {0.5, -3}));
    }

    void everyFormatGivesTheSameVectors() {
        QFETCH(const QByteArray, content);
        const VectorFile file(m_folder.write("vectors", content));
        std::vector<float> vector(file.dimensions());
        QVERIFY(file.lookUp("café", vector));
        QCOMPARE(vector, (std::vector{0.5F, -3.0F}));
        QVERIFY(!file.lookUp("tea", vector));
    }

    void badFilesAreRefusedWithTheCause() {
        const auto refusalFor = [&](const QByteArray& content) {
            return refusalOf([&] { const VectorFile file(m_folder.write("v.txt", content)); });
        };
        VERIFY_CONTAINS(refusalFor("just some words\n"), "not a GloVe");
        VERIFY_CONTAINS(refusalFor("a 1 2\nb 1\n"), "v.txt:2: expected a word and 2 numbers");
        VERIFY_CONTAINS(refusalFor("5 2\n" + binaryEntry("a", {1, 2})), "cut short");
        VERIFY_CONTAINS(refusalFor("1 999999\na 1\n"), "limit");
        VERIFY_CONTAINS(refusalFor("a 1 2\nb 1 3e38\n"), "expected a word and 2 numbers");
        VERIFY_CONTAINS(refusalFor("1 2\n" + binaryEntry("a", {1, 3e38F})), "not made of numbers");
    }

private:
    Folder m_folder;
};

SUBSUME_TEST(VectorFileTest)
#include "vector_file_test.moc"
