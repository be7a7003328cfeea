#include "tests/support/helpers.h"

#include <QJsonArray>

using namespace subsume;
using namespace subsume::testing;

/// Files as other tools write them, each with its right answer.
class ImportCasesTest : public QObject {
    Q_OBJECT

    static QString casePath(const QJsonValue& name) {
        return corpusPath("reference/imports/" + name.toString());
    }

private slots:
    void referenceCases_data() {
        REQUIRE_CORPORA()
        QTest::addColumn<QJsonObject>("given");
        for (const QByteArray& line : fileContent(casePath("cases.jsonl")).trimmed().split('\n')) {
            const QJsonObject given = QJsonDocument::fromJson(line).object();
            QTest::newRow(qPrintable(given["file"].toString())) << given;
        }
    }

    void referenceCases() {
        QFETCH(const QJsonObject, given);
        const QString file = casePath(given["file"]);
        const QString name = given["name"].toString("m");
        const QString kind = given["kind"].toString();
        const QStringList flags = given["flags"].toVariant().toStringList() + QStringList{"--format", "json"};
        const CliRun run =
            runCli((kind == "graphs" ? QStringList{"check", file}
                    : kind == "predictions"
                        ? QStringList{"evaluate", casePath(given["corpus"]), "--metric", "TokP", "--scores",
                                      name + u'=' + file}
                        : QStringList{given["command"].toString("score"), file, "--metric", "TokP"}) +
                   flags);
        QVERIFY2(run.status == (kind == "refusal" ? 1 : 0), qPrintable(run.error));
        VERIFY_CONTAINS(run.error + u' ', given["message_has"].toString(" "));
        const QJsonValue figures = run.json()["datasets"][0]["metrics"][name];
        if (given.contains("auc"))
            VERIFY_NEAR(100 * figures["auc"].toDouble(), given["auc"].toDouble(), 0.05);
        if (given.contains("accuracy"))
            VERIFY_NEAR(100 * figures["verdicts"]["accuracy"].toDouble(), given["accuracy"].toDouble(), 0.05);
        QJsonArray labels;
        for (const QJsonValue pair : run.json().array())
            labels << pair["label"];
        QCOMPARE(labels, given["labels"].toArray());
        QJsonArray triples;
        for (const QJsonValue graph : run.json()["graphs"].toArray())
            triples << graph["triples"].toArray().size();
        QCOMPARE(triples.size(), given["count"].toInteger(given["triples"].toArray().size()));
        QCOMPARE(triples, given["triples"].toArray(triples));
        for (const QJsonValue conceptName : given["concepts"].toArray())
            VERIFY_CONTAINS(run.out, "\":instance\",\"" + conceptName.toString());
    }

    void bengaliAsItIsTyped() {
        REQUIRE_CORPORA()
        const QString path = corpusPath("reference/bengali.tsv");
        const QList<QByteArray> rows = fileContent(path).trimmed().split('\n').mid(1);
        const QStringList printed = runCli({"partial", "classify", path}).out.split(u'\n').mid(1);
        QVERIFY(rows.size() >= 6);
        for (qsizetype row = 0; row < rows.size(); ++row)
            VERIFY_CONTAINS(printed.value(row), u'\t' + QString(rows[row]).section(u'\t', -1) + u'\t');
    }

    void aQuestionNamesTheFlagThatSettlesIt() {
        const QString path =
            m_folder.write("export.jsonl", "{\"sentence1\": \"a b\", \"sentence2\": \"a\", \"label\": 1}"
                                           "\n"
                                           "{\"sentence1\": \"c d\", \"sentence2\": \"e\", \"label\": 0}");
        for (const char* command : {"score", "evaluate", "inspect"}) {
            const CliRun run = runCli({command, path});
            QCOMPARE(run.status, 1);
            VERIFY_CONTAINS(run.error, "--label-order");
        }
        const CliRun settled = runCli({"inspect", path, "--label-order", "no,yes"});
        QCOMPARE(settled.status, 0);
        VERIFY_CONTAINS(settled.out, "Premise: sentence1. Hypothesis: sentence2. Gold label: label.");
        VERIFY_CONTAINS(settled.out, "Gold labels: entailment 1, non-entailment 1.");
    }

    void predictionsAreInspectedAgainstTheirCorpus() {
        const QString corpus = m_folder.write("c.csv", "premise,hypothesis,label\na,b,e\nc,d,n\n");
        const QString scores = m_folder.write("s.csv", "premise;hypothesis;e;n;c\nc;d;0;3;1\n");
        const CliRun run = runCli({"inspect", corpus, "--scores", "m=" + scores});
        VERIFY_CONTAINS(run.out, "The numbers in e, n, c are logits of the classes.");
        VERIFY_CONTAINS(run.out, "by their sentences: 1 of 2 pairs have one.");
        VERIFY_CONTAINS(run.out, "Predicted labels: neutral 1.");
    }

    void anEncodingIsNeverGuessed() {
        const QString path =
            m_folder.write("excel.csv", "premise;hypothesis\r\nA caf\xe9 \x93open\x94;It costs 5 \x80\r\n");
        VERIFY_CONTAINS(runCli({"inspect", path}).error, "--encoding windows-1252");
        const CliRun run = runCli({"inspect", path, "--encoding", "Windows-1252"});
        VERIFY_CONTAINS(run.out, "A café “open”");
        VERIFY_CONTAINS(run.out, "5 €");
        VERIFY_CONTAINS(runCli({"inspect", path, "--encoding", "klingon"}).error, "is not known");
    }

private:
    Folder m_folder;
};

SUBSUME_TEST(ImportCasesTest)
#include "import_cases_test.moc"
