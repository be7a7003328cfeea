#include "core/corpus/dataset.h"
#include "core/import/score_import.h"
#include "tests/support/helpers.h"

using namespace subsume;
using namespace subsume::testing;

class PredictionsTest : public QObject {
    Q_OBJECT

    ScoreColumn imported(const QByteArray& content) {
        m_problems.clear();
        return importPredictions("mine", m_folder.write("p.txt", content), m_dataset.current(), m_problems);
    }

private slots:
    void init() {
        m_dataset = Dataset::of(corpusAt(
            m_folder.write("c.csv", "id,premise,hypothesis,label\na,p,h,neutral\nb,q,i,entailment\n")));
    }

    void everyFormGivesTheProbabilityOfEntailment_data() {
        QTest::addColumn<QByteArray>("content");
        const auto add = [](const char* name, const char* content) {
            QTest::newRow(name) << QByteArray(content);
        };
        add("named", "id,contradiction,neutral,entailment\nb,0.5,0.25,0.25\na,0.1,0.1,0.8\n");
        add("logits", "id\tlogit_0\tlogit_1\tlogit_2\nb\t0\t0\t0.693147181\na\t2.079441542\t0\t0\n");
        add("list",
            "{\"id\": \"a\", \"probs\": [0.8, 0.1, 0.1]}\n{\"id\": \"b\", \"probs\": [0.25, 0.25, 0.5]}");
        add("score and label", "ID;Score;Prediction\na;0,8;ENTAILMENT\nb;0,25;CONTRADICTION\n");
        add("confidence", "id,label,score\na,entailment,0.8\nb,contradiction,0.75\n");
    }

    void everyFormGivesTheProbabilityOfEntailment() {
        QFETCH(const QByteArray, content);
        const ScoreColumn predictions = imported(content);
        QVERIFY2(!hasErrors(m_problems), qPrintable(allMessages(m_problems)));
        VERIFY_NEAR(required(predictions.at(0)), 0.8, 1e-6);
        VERIFY_NEAR(required(predictions.at(1)), 0.25, 1e-6);
        QCOMPARE(predictions.verdicts,
                 (std::vector<std::optional<Label>>{Label::Entailment, Label::Contradiction}));
    }

    void labelsAloneScoreOneOrZero() {
        QCOMPARE(imported("neutral\nentailment\n").values, (std::vector{0.0, 1.0}));
    }

    void unmatchedRowsAreReported() {
        const ScoreColumn predictions = imported("id,score\nb,0.5\nz,0.1\nb,0.9\n");
        QCOMPARE(predictions.statuses[0], ScoreStatus::NotImported);
        QCOMPARE(predictions.at(1), 0.5);
        VERIFY_CONTAINS(allMessages(m_problems), "p.txt:3: no pair has the id");
        VERIFY_CONTAINS(allMessages(m_problems), "p.txt:4: ");
    }

    void aFileWithNoScoresIsRefused() {
        VERIFY_CONTAINS(refusalOf([&] { imported("id,score\n"); }), "no rows");
        VERIFY_CONTAINS(refusalOf([&] { imported("id\n1\n2\n"); }), "which column holds the scores");
    }

    void anIdThatBecameADecimalStillJoins() {
        m_dataset = Dataset::of(corpusAt(m_folder.write("n.csv", "id,premise,hypothesis\n7,p,h\n12,q,i\n")));
        QCOMPARE(imported("id,score\n12.0,0.2\n7.0,0.1\n").values, (std::vector{0.1, 0.2}));
    }

    void rowNumbersAreNoScores_data() {
        QTest::addColumn<QByteArray>("content");
        QTest::newRow("pandas") << QByteArray(",roberta\n0,0.8\n1,0.25\n");
        QTest::newRow("pandas twice") << QByteArray("Unnamed: 0,roberta\n0,0.8\n1,0.25\n");
        QTest::newRow("R") << QByteArray("\"\",\"roberta\"\n\"1\",0.8\n\"2\",0.25\n");
        QTest::newRow("GLUE") << QByteArray("index\tscore\n0\t0.8\n1\t0.25\n");
    }

    void rowNumbersAreNoScores() {
        QFETCH(const QByteArray, content);
        m_dataset = Dataset::of(corpusAt(m_folder.write("n.csv", "premise,hypothesis\np,h\nq,i\n")));
        QCOMPARE(imported(content).values, (std::vector{0.8, 0.25}));
        QVERIFY2(!hasErrors(m_problems), qPrintable(allMessages(m_problems)));
    }

    void aCommaUnderAHeaderIsNoDecimalComma() {
        m_dataset = Dataset::of(corpusAt(m_folder.write("n.csv", "id,premise,hypothesis\n7,p,h\n12,q,i\n")));
        QCOMPARE(imported("id,score\n12,0\n7,1\n").values, (std::vector{1.0, 0.0}));
    }

    void goldLabelsBesideTheScoresAreNoVerdicts() {
        const ScoreColumn predictions = imported("id,label,score\na,neutral,0.8\nb,entailment,0.4\n");
        QCOMPARE(predictions.values, (std::vector{0.8, 0.4}));
        QCOMPARE(predictions.verdicts, std::vector<std::optional<Label>>(2));
        VERIFY_CONTAINS(allMessages(m_problems), "repeats the gold labels");
    }

    void goldLabelsAloneAreRefused() {
        VERIFY_CONTAINS(refusalOf([&] { imported("id,label\na,neutral\nb,entailment\n"); }),
                        "has no predictions");
        QCOMPARE(imported("id,prediction\na,neutral\nb,entailment\n").values, (std::vector{0.0, 1.0}));
    }

    void classNumbersTakeTheGoldLabelsOrder() {
        m_dataset = Dataset::of(
            corpusAt(m_folder.write("rte.csv", "idx,premise,hypothesis,label\n0,p,h,0\n1,q,i,1\n")));
        QCOMPARE(imported("0\n1\n").values, (std::vector{1.0, 0.0}));
        QCOMPARE(imported("[0.75, 0.25]\n[0.25, 0.75]\n").values, (std::vector{0.75, 0.25}));
    }

    void theUsualOrderIsNotAssumedAgainstTheGoldLabels() {
        m_dataset = Dataset::of(corpusAt(m_folder.write(
            "n.csv", "premise,hypothesis,label\n" + QByteArray("p,h,e\nq,i,c\n").repeated(3))));
        QCOMPARE(imported("prediction\n" + QByteArray("0\n2\n").repeated(3)).at(0), 1.0);
        VERIFY_CONTAINS(refusalOf([&] { imported("prediction\n" + QByteArray("2\n0\n").repeated(3)); }),
                        "in which order");
    }

    void rowsThatCannotBePlacedAreAskedAbout() {
        m_dataset = Dataset::of(corpusAt(m_folder.write("n.csv", "premise,hypothesis\np,h\nq,i\nr,j\n")));
        VERIFY_CONTAINS(refusalOf([&] { imported("idx,score\n1,0.5\n2,0.1\n"); }), "from 0 or from 1");
        VERIFY_CONTAINS(refusalOf([&] { imported("premise,hypothesis,score\nx,y,1\nx,z,1\nx,x,0\n"); }),
                        "which pair each row is for");
    }

    void scalingsKeepTheOrder() {
        ScoreColumn column("logits", 4, ScoreStatus::Exact);
        column.values = {-2, 0, 0, 6};
        QVERIFY(leavesUnitRange(column));
        QCOMPARE(scaled(column, Scaling::MinMax).values, (std::vector{0.0, 0.25, 0.25, 1.0}));
        QCOMPARE(scaled(column, Scaling::Rank).values, (std::vector{0.0, 0.5, 0.5, 1.0}));
        VERIFY_NEAR(scaled(column, Scaling::Logistic).values[0], 0.119202922, 1e-9);
    }

    void anEditMakesAScoreStaleUntilANewOneComesBack() {
        ImportedColumn column = ImportedColumn::first(imported("0.1\n0.9\n"), m_dataset);
        const Pair original = m_dataset.pair(1);
        Pair edited = original;
        edited.label = Label::Neutral;
        m_dataset.setPair(1, edited);
        QCOMPARE(column.current(m_dataset).at(1), 0.9);

        edited.premise = m_dataset.withSentence(edited.premise, "other");
        m_dataset.setPair(1, edited);
        QCOMPARE(column.current(m_dataset).statuses[1], ScoreStatus::Stale);
        column.update(imported("id,score\nb,0.4\n"), m_dataset);
        QCOMPARE(column.current(m_dataset).values, (std::vector{0.1, 0.4}));
        m_dataset.setPair(1, original);
        QCOMPARE(column.current(m_dataset).at(1), 0.9);
    }

private:
    Folder m_folder;
    Dataset m_dataset;
    Problems m_problems;
};

SUBSUME_TEST(PredictionsTest)
#include "predictions_test.moc"
