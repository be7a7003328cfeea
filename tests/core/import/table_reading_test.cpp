#include "core/import/corpus_reader.h"
#include "tests/support/helpers.h"

#include <QJsonArray>
#include <QStringEncoder>

using namespace subsume;
using namespace subsume::testing;

class TableReadingTest : public QObject {
    Q_OBJECT

    static QJsonArray rowsOf(const Corpus& corpus) {
        QJsonArray rows;
        for (const Pair& pair : corpus.pairs)
            rows.append(QJsonArray{toQString(pair.premise.sentence), toQString(pair.hypothesis.sentence),
                                   pair.label ? toQString(labelKey(*pair.label)) : QJsonValue()});
        return rows;
    }

private slots:
    void publishedCases_data() { addCaseRows("table-read"); }

    void publishedCases() {
        QFETCH(const QJsonObject, given);
        const QString path = m_folder.write(given["file_name"].toString(), given["text"].toString().toUtf8());
        QCOMPARE(rowsOf(corpusAt(path)), given["expected"].toArray());
    }

    void filesAsPeopleSaveThem_data() {
        QTest::addColumn<QByteArray>("content");
        const QString clean = "premise\thypothesis\tlabel\nA café, shut.\tIt is shut.\tentailment\n"
                              "He said \"no\".\tHe agreed.\tcontradiction\n";
        const QString csv = "premise,hypothesis,label\n\"A café, shut.\",It is shut.,entailment\n"
                            "\"He said \"\"no\"\".\",He agreed.,contradiction\n";
        const auto add = [](const char* name, const QString& text) { QTest::newRow(name) << text.toUtf8(); };
        add("tabs", clean);
        add("commas", csv);
        add("semicolons", QString(clean).replace(u'\t', u';'));
        add("Windows", QChar(0xfeff) + QString(csv).replace("\n", "\r\n"));
        add("old Mac", QString(clean).replace(u'\n', u'\r'));
        add("no last line end", clean.chopped(1));
        add("title and empty rows", "My pairs,,\n,,\n\n" + csv + ",,\n\n");
        add("letter case and spaces", QString(clean)
                                          .replace("premise\thypothesis", " Premise \tHYPOTHESIS")
                                          .replace("entailment", "Entailment "));
        add("JSON array",
            "[{\"premise\": \"A café, shut.\", \"hypothesis\": \"It is shut.\", \"label\": 0},\n"
            "{\"label\": 2, \"premise\": \"He said \\\"no\\\".\", \"hypothesis\": \"He agreed.\"}]");
        add("RTE XML",
            "<?xml version=\"1.0\"?><entailment-corpus>\n"
            "<pair id=\"1\" entailment=\"ENTAILMENT\"><t>A café, shut.</t><h>It is shut.</h></pair>\n"
            "<pair id=\"2\" entailment=\"CONTRADICTION\"><t>He said &quot;no&quot;.</t><h>He "
            "agreed.</h></pair>\n"
            "</entailment-corpus>");
        add("JSON lines below a title",
            "# My pairs\n{\"premise\": \"A café, shut.\", \"hypothesis\": \"It is shut.\", \"label\": 0}\n"
            "{\"premise\": \"He said \\\"no\\\".\", \"hypothesis\": \"He agreed.\", \"label\": 2}");
        QStringEncoder utf16(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom);
        QTest::newRow("UTF-16") << QByteArray(utf16(clean));
    }

    void filesAsPeopleSaveThem() {
        QFETCH(const QByteArray, content);
        const QJsonArray expected{QJsonArray{"A café, shut.", "It is shut.", "entailment"},
                                  QJsonArray{"He said \"no\".", "He agreed.", "contradiction"}};
        QCOMPARE(rowsOf(corpusAt(m_folder.write("pairs.txt", content))), expected);
    }

    void publicCorpora_data() {
        REQUIRE_CORPORA()
        QTest::addColumn<int>("pairs");
        QTest::addColumn<int>("entailed");
        QTest::newRow("sick/sick.test.txt") << 4927 << 1414;
        QTest::newRow("sick/SICK.txt") << 9840 << 2821;
        QTest::newRow("snli/snli_1.0_test.jsonl.gz") << 10000 << 3368;
        QTest::newRow("mnli/dev_matched.jsonl") << 9815 << 3479;
    }

    void publicCorpora() {
        QFETCH(const int, pairs);
        QFETCH(const int, entailed);
        const Corpus corpus = corpusAt(corpusPath(QStringLiteral("data/") + QTest::currentDataTag()));
        QCOMPARE(std::ssize(corpus.pairs), pairs);
        QCOMPARE(std::ranges::count(corpus.pairs, std::optional(Label::Entailment), &Pair::label), entailed);
    }

    void columnsCanBeChosenAndTheOthersAreKept() {
        CorpusSource source{m_folder.write("own.csv", "left,right,genre\nA dog runs.,It moves.,news\n")};
        Problems problems;
        VERIFY_CONTAINS(refusalOf([&] { readCorpus(source, problems); }), "left, right, genre");
        source.choices.columns = {{ColumnRole::Premise, "LEFT"}, {ColumnRole::Hypothesis, "2"}};
        const Corpus corpus = readCorpus(source, problems);
        QCOMPARE(corpus.pairs[0].hypothesis.sentence, "It moves.");
        QCOMPARE(corpus.pairs[0].id, "1");
        QCOMPARE(corpus.findColumn("genre")->at(0), "news");
    }

    void graphsInColumnsMaySpanLines() {
        const Corpus corpus = corpusAt(m_folder.write(
            "graphs.csv",
            "premise_amr,hypothesis_amr\n\"# ::snt Rex.\n(n / name\n :op1 \"\"Rex\"\")\",(d / dog)\n"));
        QCOMPARE(corpus.pairs[0].premise.sentence, "Rex.");
        QCOMPARE(graphOf(corpus.pairs[0].premise.penman).tripleCount(), 2);
    }

    void theOrderOfIntegerLabelsIsStatedAndCanBeChanged() {
        CorpusSource source{m_folder.write("int.csv", "premise,hypothesis,label\na,b,0\nc,d,2\n")};
        Problems problems;
        QCOMPARE(readCorpus(source, problems).pairs[0].label, Label::Entailment);
        VERIFY_CONTAINS(allMessages(problems), "this order is assumed");
        source.choices.classOrder = required(parseLabelOrder("c,e,n"));
        QCOMPARE(readCorpus(source, problems).pairs[0].label, Label::Contradiction);
    }

    void aBadRowIsReportedAndKeepsItsPosition_data() {
        QTest::addColumn<QByteArray>("content");
        QTest::newRow("bad.csv:3:") << QByteArray("premise,hypothesis\na,b\nc,d,e\nf,g\n");
        QTest::newRow("bad.csv:2:") << QByteArray("{\"premise\": \"a\", \"hypothesis\": \"b\"}\n"
                                                  "{\"premise\": \"c\", \"hypo\n"
                                                  "{\"premise\": \"f\", \"hypothesis\": \"g\"}");
    }

    void aBadRowIsReportedAndKeepsItsPosition() {
        QFETCH(const QByteArray, content);
        Problems problems;
        const Corpus corpus = readCorpus({m_folder.write("bad.csv", content)}, problems);
        VERIFY_CONTAINS(allMessages(problems), QTest::currentDataTag());
        QCOMPARE(corpus.pairs.at(2).premise.sentence, "f");
    }

    void unusableFilesAreRefusedWithTheCause() {
        const auto refusalFor = [&](const QByteArray& content) {
            return refusalOf([&] { corpusAt(m_folder.write("x.csv", content)); });
        };
        VERIFY_CONTAINS(refusalFor("\n\n"), "is empty");
        VERIFY_CONTAINS(refusalFor("premise,hypothesis\n"), "no rows");
        VERIFY_CONTAINS(refusalFor("premise,hypothesis\ncaf\xe9,b\n"), "UTF-8");
        VERIFY_CONTAINS(refusalFor("premise,hypothesis,label\na,b,perhaps\n"), "not an entailment label");
        VERIFY_CONTAINS(refusalOf([&] { corpusAt(m_folder.filePath("absent.csv")); }), "absent.csv");
    }

private:
    Folder m_folder;
};

SUBSUME_TEST(TableReadingTest)
#include "table_reading_test.moc"
