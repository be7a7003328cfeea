#include "core/logic/words/english.h"
#include "tests/core/cover/cover_support.h"

#include <QDir>
#include <QScopeGuard>

using namespace subsume;
using namespace subsume::testing;
using logic::English;

class EnglishTest : public QObject {
    Q_OBJECT

    Scorer m_scorer;

private slots:
    void eachRowBearsOutItsExample_data() {
        QTest::addColumn<QString>("example");
        const English english(QString{});
        for (int table = 0; table < English::TableCount; ++table)
            for (const English::Row& row : english.all(static_cast<English::Table>(table)))
                QTest::newRow(qPrintable(row.place.section(u'.', 0, 0) + u' ' + row.example)) << row.example;
    }

    void eachRowBearsOutItsExample() {
        QFETCH(const QString, example);
        verifyVerdict(m_scorer, pairOfExample(example));
    }

    void ownRowsChangeVerdicts() {
        const Pair pair = pairOfExample("Mary gloated that Bill left. ⇒ Bill left.");
        QCOMPARE(verdictOf(explainCover(pair)), "neutral");
        const QString folder = English::userFolder();
        QVERIFY(!QDir(folder).exists() && QDir().mkpath(folder));
        const auto remove = qScopeGuard([&] { QDir(folder).removeRecursively(); });
        QFile file(folder + "/signatures.tsv");
        QVERIFY(file.open(QFile::WriteOnly));
        file.write("words\tcomplement\taffirmed\tnegated\tcontent\ngloat\tthat\tgiven\tgiven\texact\n");
        file.close();
        const ExplainedPair explained = Scorer().explain(pair, coverMetric());
        QCOMPARE(verdictOf(explained.explanation), "entailment");
        VERIFY_CONTAINS(explained.provenance, "your own rows of English: 1");
    }

    void aTableMayBeSavedAsPeopleDo_data() {
        QTest::addColumn<QByteArray>("content");
        QTest::newRow("clean") << QByteArray("words\tclass\nsham, ersatz\tnon-subsective\n");
        QTest::newRow("capitals and CRLF") << QByteArray("Words\tCLASS\r\nSham,ERSATZ \tNon-Subsective\r\n");
        QTest::newRow("mark and empty rows")
            << QByteArray("\xEF\xBB\xBFwords\tclass\n\n\t\nsham, ersatz\tnon-subsective\n\n");
        QTest::newRow("semicolons") << QByteArray("class;words\nnon-subsective;sham, ersatz\n");
    }

    void aTableMayBeSavedAsPeopleDo() {
        QFETCH(const QByteArray, content);
        Folder folder;
        folder.write("classes.tsv", content);
        const English english(folder.path());
        QCOMPARE(english.userRows(), 1);
        QVERIFY(english.is("sham", "non-subsective") && english.is("ersatz", "non-subsective"));
    }

    void aBadRowIsNamed_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("message");
        const auto add = [](const char* tag, const char* name, const char* content, const char* message) {
            QTest::newRow(tag) << name << QByteArray(content) << message;
        };
        add("value", "classes.tsv", "words\tclass\nsham\tphoney\n", "classes.tsv:2");
        add("column", "classes.tsv", "words\tkind\nsham\tgroup\n", "class");
        add("number", "units.tsv", "words\tdimension\tsize\nell\tlength\tlong\n", "is not a number");
        add("no other word", "words.tsv", "words\trelation\tothers\nquick\tcontradictory\t\n", "words.tsv:2");
        add("no roles", "paraphrases.tsv",
            "words\troles\tdirection\ttheir roles\tothers\nlend\t\tboth\t\tborrow\n", "paraphrases.tsv:2");
        add("no amount", "determiners.tsv", "words\tkind\tvalue\numpteen\tnumber\t\n", "determiners.tsv:2");
    }

    void aBadRowIsNamed() {
        QFETCH(const QString, name);
        QFETCH(const QByteArray, content);
        QFETCH(const QString, message);
        Folder folder;
        folder.write(name, content);
        VERIFY_CONTAINS(refusalOf([&] { const English english(folder.path()); }), message);
    }
};

SUBSUME_TEST(EnglishTest)
#include "english_test.moc"
