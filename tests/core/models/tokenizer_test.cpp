#include "core/models/tokenizer/tokenizer.h"
#include "tests/support/test_models.h"

using namespace subsume;
using namespace subsume::testing;

class TokenizerTest : public QObject {
    Q_OBJECT

    static QString realFile(const QString& name) { return fetchedPath("tokenizers/" + name + ".json"); }

    static QJsonArray fieldOf(const TokenSequence& sequence, int Token::*field = &Token::id) {
        QJsonArray values;
        for (const Token& token : sequence.tokens)
            values << token.*field;
        return values;
    }

    Tokenizer tiny(int mostTokens) {
        return {m_folder.write("tokenizer.json", tinyEncoder()["tokenizer.json"]), mostTokens};
    }

private slots:
    void idsEqualThePeers_data() {
        QTest::addColumn<QString>("name");
        for (const char* name : {"bert-base-uncased", "bert-base-multilingual-cased", "roberta-base",
                                 "xlm-roberta-base", "nli-deberta-v3-xsmall"})
            QTest::newRow(name) << name;
        // tests/bench/neural_peers.py passes whole corpora this way.
        m_recorded = jsonLines(
            qEnvironmentVariable("SUBSUME_TOKEN_IDS", sourcePath("tests/fixtures/neural/token_ids.jsonl")));
    }

    void idsEqualThePeers() {
        QFETCH(const QString, name);
        REQUIRE_FETCHED(QFile::exists(realFile(name)), "The tokenizer")
        const Tokenizer tokenizer(realFile(name), 512);
        int compared = 0;
        QStringList differing;
        for (const QJsonObject& row : m_recorded) {
            if (row["tokenizer"] != name)
                continue;
            const std::string first = row["texts"][0].toString().toStdString();
            const bool isPair = row.contains("segments");
            const TokenSequence ours =
                isPair ? tokenizer.encodePair(first, row["texts"][1].toString().toStdString())
                       : tokenizer.encode(first);
            if (row["ids"] != fieldOf(ours) || (isPair && row["segments"] != fieldOf(ours, &Token::segment)))
                differing << toQString(first);
            ++compared;
        }
        QVERIFY(compared > 0);
        QVERIFY2(differing.isEmpty(),
                 qPrintable(QString::number(differing.size()) + ": " + differing.mid(0, 9).join(" | ")));
    }

    void formatTwoGivesThePeersIds_data() {
        QTest::addColumn<QJsonObject>("given");
        for (const QJsonObject& row : jsonLines(sourcePath("tests/fixtures/neural/tokenizer_format_2.jsonl")))
            QTest::newRow(qPrintable(row["name"].toString())) << row;
    }

    void formatTwoGivesThePeersIds() {
        QFETCH(const QJsonObject, given);
        const Tokenizer tokenizer(
            m_folder.write("two.json", QJsonDocument(given["file"].toObject()).toJson()), 64);
        QJsonArray ids;
        for (const auto text : given["texts"].toArray())
            ids << fieldOf(tokenizer.encode(text.toString().toStdString()));
        QCOMPARE(ids, given["ids"].toArray());
        const TokenSequence pair = tokenizer.encodePair("dog", "cat dog");
        QCOMPARE(fieldOf(pair), given["pair_ids"].toArray());
        QCOMPARE(fieldOf(pair, &Token::segment), given["pair_segments"].toArray());
    }

    void tokensKnowWhereTheyCameFrom_data() {
        QTest::addColumn<QString>("name");
        for (const char* name : {"bert-base-uncased", "roberta-base", "nli-deberta-v3-xsmall"})
            QTest::newRow(name) << name;
    }

    void tokensKnowWhereTheyCameFrom() {
        QFETCH(const QString, name);
        REQUIRE_FETCHED(QFile::exists(realFile(name)), "The tokenizer")
        const std::string_view sentence = "The café is open";
        QStringList pieces;
        for (const Token& token : Tokenizer(realFile(name), 512).encode(sentence, true).tokens)
            pieces << toQString(trimmed(token.source.in(sentence)));
        QCOMPARE(pieces, (QStringList{"", "The", "café", "is", "open", ""}));
    }

    void theLongerSentenceIsCutFirst() {
        const TokenSequence fits = tiny(8).encodePair("dog dog dog", "cat cat");
        QVERIFY(!fits.truncated);
        QCOMPARE(fieldOf(fits, &Token::segment), (QJsonArray{0, 0, 0, 0, 0, 1, 1, 1}));
        const TokenSequence oneCut = tiny(8).encodePair("dog dog dog dog dog dog", "cat");
        QVERIFY(oneCut.truncated);
        QCOMPARE(fieldOf(oneCut), (QJsonArray{1, 3, 3, 3, 3, 2, 5, 2}));
        QCOMPARE(fieldOf(tiny(8).encodePair("dog dog dog dog", "cat cat cat cat")),
                 (QJsonArray{1, 3, 3, 2, 5, 5, 5, 2}));
    }

    void aHugeTextIsCutAndSaysSo() {
        const TokenSequence sequence =
            tiny(8).encode("dog" + QByteArray(10'000'000, ' ').toStdString() + "cat");
        QVERIFY(sequence.truncated);
        QCOMPARE(fieldOf(sequence), (QJsonArray{1, 3, 2}));
    }

    void unusableFilesAreRefused_data() {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("cause");
        const QByteArray sound = tinyEncoder()["tokenizer.json"];
        QTest::newRow("cut") << sound.left(100) << "damaged or cut short";
        QTest::newRow("nested") << QByteArray(100'000, '[') << "damaged or cut short";
        QTest::newRow("no vocabulary") << QByteArray("{}") << "no WordPiece";
        QTest::newRow("unknown step") << QByteArray(sound).replace("BertPreTokenizer", "Digits") << "Digits";
        QTest::newRow("no unknown token") << QByteArray(sound).replace("\"[UNK]\": 0,", "") << "[UNK]";
        QTest::newRow("unknown version")
            << QByteArray(sound).replace(0, 1, R"({"version": "2.1",)") << "“2.1”";
        QTest::newRow("template without the text")
            << QByteArray(sound).replace("BertProcessing", "TemplateProcessing") << "TemplateProcessing";
        QTest::newRow("bad table")
            << QByteArray(
                   R"({"normalizer": {"type": "Precompiled", "precompiled_charsmap": "AAAAfwAAAAAA"}})")
            << "cut short";
    }

    void unusableFilesAreRefused() {
        QFETCH(const QByteArray, content);
        QFETCH(const QString, cause);
        const QString file = m_folder.write("bad.json", content);
        const QString refusal = refusalOf([&] { return Tokenizer(file, 8); });
        VERIFY_CONTAINS(refusal, file);
        VERIFY_CONTAINS(refusal, cause);
    }

private:
    Folder m_folder;
    std::vector<QJsonObject> m_recorded;
};

SUBSUME_TEST(TokenizerTest)
#include "tokenizer_test.moc"
