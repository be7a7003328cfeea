#include "app/desktop/window/exporter.h"
#include "core/evaluation/report_tables.h"
#include "tests/app/desktop/user.h"
#include "widgets/plots/curve_plot.h"
#include "widgets/tables/grid_view.h"
#include "widgets/tables/score_bars.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFileDialog>
#include <QMenu>
#include <QProcess>
#include <QTextEdit>
#include <QXmlStreamReader>
#include <QtTest/qtest_widgets.h>

using namespace subsume;
using namespace subsume::testing;

class ErrorAnalysisTest : public QObject {
    Q_OBJECT

    static void pick(QWidget& dialog, const char* combo, const QString& text) {
        dialog.findChild<QComboBox*>(combo)->setCurrentText(text);
    }

    static void chooseFile(User& user, const QString& action, const QString& path) {
        user.answer([&] { user.trigger(action); },
                    [&](QWidget& dialog) { static_cast<QFileDialog&>(dialog).selectFile(path); });
    }

    QString smallCorpus() {
        return m_folder.write("small.csv",
                              "id,premise,hypothesis,label\na,x y,x,entailment\nb,x,x y,neutral\n"
                              "c,not x,x,contradiction\nd,z,x,entailment\n");
    }

private slots:
    void fromSmatchsFalseAlarmsToASavedAndExportedRepair() {
        REQUIRE_CORPORA()
        const QString project = m_folder.filePath("sick.subsume");
        int repaired = 0;
        {
            User user(corpusPath("data/sick/sick.test.txt"));
            user.choose("metric", "SmatchP");
            user.trigger("evaluate");
            user.the<QDoubleSpinBox>("threshold").setValue(1);
            QCOMPARE(user.cell("confusion", "not entailed", "Said yes"), "134");
            user.clickCell("confusion", "not entailed", 1);
            QCOMPARE(user.label("pairCount"), "Pairs: 134 of 4927");
            user.type("search", "(x / * :polarity -)");
            QCOMPARE(user.label("pairCount"), "Pairs: 131 of 4927");

            QTest::keyClick(&user.the<QWidget>("pairs"), Qt::Key_A, Qt::ControlModifier);
            user.answer([&] { user.trigger("addTag"); },
                        [](QWidget& dialog) { QTest::keyClicks(dialog.focusWidget(), "negation"); });
            user.showTab("tables", "Slices");
            user.choose("slicing", "tag");
            QCOMPARE(user.cell("slices", "#negation", "Pairs"), "131");

            user.trigger("explore");
            user.clickRow(1);
            repaired = user.bench.selection.pairIndex();
            user.type("hypothesisPenman", "(u / unicorn)");
            QCOMPARE(user.label("headline"), "0.000  SmatchP");
            user.trigger("undo");
            QCOMPARE(user.label("headline"), "1.000  SmatchP");
            user.trigger("redo");
            QCOMPARE(user.label("headline"), "0.000  SmatchP");
            chooseFile(user, "saveAs", project);
            QCOMPARE(user.label("saving"), "All changes saved");
        }
        User user(project);
        QCOMPARE(user.bench.selection.pairIndex(), repaired);
        QCOMPARE(user.label("headline"), "0.000  SmatchP");
        user.trigger("clearFilter");
        user.answer([&] { user.trigger("addCondition"); },
                    [](QWidget& dialog) { pick(dialog, "kind", "tag"); });
        chooseFile(user, "exportListed", m_folder.filePath("tagged.csv"));
        const Corpus exported = corpusAt(m_folder.filePath("tagged.csv"));
        QCOMPARE(exported.pairs.size(), 131U);
        const int row = required(exported.findPair(user.bench.selection.dataset().pair(repaired).id));
        QCOMPARE(exported.pairs[row].hypothesis.penman, "(u / unicorn)");
        QCOMPARE(exported.findColumn("SmatchP")->at(row), "0");
        QCOMPARE(exported.findColumn("tags")->at(row), "negation");
    }

    void aRepairGoesToEveryPairWithItsSentenceInOneStep() {
        User user(smallCorpus());
        user.type("hypothesisPenman", "(x / ex)");
        QCOMPARE(user.the<QAbstractButton>("shareRepair").text(), "Apply to same sentence (3)");
        user.click("shareRepair");
        QCOMPARE(user.bench.selection.dataset().pair(1).premise.penman, "(x / ex)");
        user.trigger("undo");
        QCOMPARE(user.bench.selection.dataset().edits.keys(), QList{0});
    }

    void aUsersModelIsImportedComparedAndKeptFresh() {
        User user(smallCorpus());
        user.importMine(m_folder.write("p.csv",
                                       "id,entailment,neutral,contradiction\na,.8,.1,.1\nb,.1,.8,.1\n"
                                       "c,.2,.7,.1\nd,.6,.2,.2\nz,1,0,0\n"));
        VERIFY_CONTAINS(user.problems(), "p.csv:6: no pair has the id");
        user.trigger("evaluate");
        QCOMPARE(user.cell("auc", "mine", "small"), "100.0");
        user.showTab("tables", "Three classes");
        QCOMPARE(user.cell("classes", "neutral", "F1"), "66.7");
        user.showTab("tables", "Compare");
        user.clickCell("compare", "fixed: TokP wrong, mine right", 1);
        QCOMPARE(user.bench.listing.pairs().size(), 3U);

        user.trigger("explore");
        user.type("search", "c");
        user.type("premiseSentence", "x");
        VERIFY_CONTAINS(user.label("remarks"), "stale");
        user.importMine(m_folder.write("again.csv", "id,score\nc,0.95\n"));
        QCOMPARE(user.label("headline"), "0.950  mine");
    }

    void resultsAreShownWithAndWithoutDisputedPairs() {
        User user(smallCorpus());
        user.clickRow(3);
        user.trigger("dispute");
        user.trigger("evaluate");
        QCOMPARE(user.cell("auc", "TokP", "small"), "37.5");
        user.click("withoutDisputed");
        QCOMPARE(user.cell("auc", "TokP", "small"), "75.0");
        QCOMPARE(user.the<GridView>("subset")
                     .grid()
                     .rows.at(user.the<GridView>("subset").rowNamed("TokP"))
                     .back()
                     .text,
                 "+37.5");
    }

    void theEvaluationFollowsAnOpenedListAndLeavesTheExamplesOut() {
        User user;
        user.type("tags", "keeps the examples in the project");
        user.window.opener().open(smallCorpus());
        user.trigger("evaluate");
        QVERIFY(!user.the<GridView>("auc").grid().header.contains("AVGall"));
        user.clickCell("confusion", "not entailed", 1);
        user.click("followsFilter");
        QCOMPARE(user.label("counts"), "small: 2 pairs, 0 entailed");
        user.bench.saver.discard();
    }

    void theLastProjectOpensAgainAtTheNextStart() {
        {
            User user(smallCorpus());
            QVERIFY(user.window.opener().saveAs(m_folder.filePath("last.subsume")));
        }
        for (const QString& untitled : Autosaver::abandonedProjects())
            QFile::remove(untitled);
        User user;
        user.window.opener().recover();
        user.settle();
        QCOMPARE(user.window.windowTitle(), "last.subsume – Subsume");
    }

    void twoCorporaStandSideBySide() {
        User user(smallCorpus());
        user.window.opener().open(m_folder.write("easy.csv", "premise,hypothesis,label\n" +
                                                                 QByteArray("a,a,yes\n") +
                                                                 QByteArray("a,b,no\n").repeated(99)));
        user.trigger("evaluate");
        QCOMPARE(user.cell("auc", "TokP", "easy"), "100.0");
        QCOMPARE(user.cell("auc", "TokP", "AVGall"), "68.8");
        QCOMPARE(user.cell("precision", "TokP", "2%"), "50.0");
        user.click("meanPrecision");
        QVERIFY(user.the<GridView>("precision").grid().header.contains("AVGnli"));
    }

    void readyMadeListsSamplesAndSavedFilters() {
        User user(smallCorpus());
        const auto accept = [](QWidget&) {};
        user.trigger("listMistakes");
        QCOMPARE(user.bench.listing.pairs(), (PairList{2, 3, 1}));
        user.answer([&] { user.trigger("drawSample"); },
                    [](QWidget& dialog) { dialog.findChild<QDoubleSpinBox*>("size")->setValue(2); });
        QCOMPARE(user.label("pairCount"), "Pairs: 2 of 4");
        user.answer([&] { user.trigger("listDisagreements"); }, accept);
        QCOMPARE(user.label("pairCount"), "Pairs: 0 of 4");

        user.trigger("clearFilter");
        user.type("search", "not");
        user.answer([&] { user.trigger("saveFilter"); },
                    [](QWidget& dialog) { QTest::keyClicks(dialog.focusWidget(), "R&D"); });
        user.trigger("clearFilter");
        auto& saved = user.the<QMenu>("savedFilters");
        emit static_cast<QMenu*>(saved.parent())->aboutToShow();
        QCOMPARE(saved.actions().at(0)->text(), "R&&D");
        saved.actions().at(0)->trigger();
        user.settle();
        QCOMPARE(user.bench.listing.pairs(), PairList{2});
    }

    void logitsAreScaledBeforeTheyEnterTheHybrid() {
        User user(m_folder.write("logits.csv", "premise,hypothesis,label,logit\nx,x,yes,-3\nx,y,no,5\n"));
        // The second dialog opens as the first closes.
        QTimer second;
        second.callOnTimeout([&] {
            if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
                dialog != nullptr && dialog->findChild<QComboBox*>("scaling") != nullptr)
                dialog->accept();
        });
        second.start(5);
        user.answer([&] { user.trigger("columnAsScores"); }, [](QWidget&) {});
        user.choose("graphPart", "logit");
        QCOMPARE(user.bench.scores.column(user.bench.selection.dataset().key, "Hybrid")->values,
                 (std::vector{0.5, 0.5}));
        user.answer([&] { user.trigger("listFlips"); }, [](QWidget&) {});
        QCOMPARE(user.bench.listing.pairs().size(), 2U);
    }

    void aSubsetFileGivesTheChangeInAuc() {
        User user(smallCorpus());
        chooseFile(user, "subset", m_folder.write("hard.csv", "id,why\na,x\nb,y\n"));
        QCOMPARE(user.cell("subset", "TokP", "Change"), "+62.5");
    }

    void theWindowAndTheCommandLineGetOneReport() {
        const QString corpus = sourcePath("tests/fixtures/cover/rules.tsv");
        QByteArray ids = "id\n";
        const Corpus pairs = corpusAt(corpus);
        for (std::size_t row = 0; row < pairs.pairs.size(); row += 2)
            ids += toQString(pairs.pairs[row].id).toUtf8() + '\n';
        const QString subset = m_folder.write("odd.csv", ids);
        const QJsonValue printed = runCli({"evaluate", corpus, "--subset", subset, "--hybrid", "SmatchP,TokP",
                                           "--metric", "CoverP,GTokS,WWLKP", "--format", "json"})
                                       .json()["datasets"][0];
        User user(corpus);
        user.trigger("evaluate");
        user.choose("graphPart", "SmatchP");
        user.choose("textPart", "TokP");
        chooseFile(user, "subset", subset);
        const QJsonValue shown = QJsonValue(reportJson(user.bench.evaluator.againstWhole()))["datasets"][0];

        QCOMPARE(shown["pairs"], printed["pairs"]);
        QCOMPARE(shown["subset"]["pairs"], printed["subset"]["pairs"]);
        QCOMPARE(printed["subset"]["pairs"].toInt(), (printed["pairs"].toInt() + 1) / 2);
        QCOMPARE(printed["metrics"].toObject().size(), 6);
        for (const QString& column : printed["metrics"].toObject().keys()) {
            QCOMPARE(shown["metrics"][column], printed["metrics"][column]);
            QVERIFY(printed["subset"]["metrics"][column]["auc"].isDouble());
            QCOMPARE(shown["subset"]["metrics"][column], printed["subset"]["metrics"][column]);
        }
    }

    void integerLabelsCanBeReadAnotherWay() {
        User user(m_folder.write("int.csv", "premise,hypothesis,label\nx,x,1\nx,y,0\nx,z,2\n"));
        VERIFY_CONTAINS(user.problems(), "this order is assumed");
        user.answer([&] { user.trigger("integerLabels"); },
                    [](QWidget& dialog) {
                        pick(dialog, "order", describeLabelOrder(required(parseLabelOrder("c,e,n"))));
                    });
        user.trigger("evaluate");
        QCOMPARE(user.cell("auc", "TokP", "int"), "100.0");
    }

    void editsAndPartialScoresAreStatedBesideTheFigures() {
        User user(smallCorpus());
        user.type("premisePenman", "(x / x)");
        user.importMine(m_folder.write("two.csv", "id,score\nd,0.9\nb,0.1\n"));
        user.trigger("evaluate");
        VERIFY_CONTAINS(user.label("counts"), "; 1 edited");
        QCOMPARE(user.cell("auc", "mine", "Pairs"), "2");
        QCOMPARE(user.cell("auc", "TokP", "Pairs"), "4");
    }

    void aNewPairIsScrolledFullyIntoView() {
        User user;
        user.trigger("newPair");
        const auto& list = user.the<QAbstractItemView>("pairs");
        QCOMPARE(list.currentIndex().row(), 40);
        QVERIFY(list.viewport()->rect().contains(list.visualRect(list.currentIndex())));
    }

    void anAddedPairCanBeRemovedAndBroughtBack() {
        User user(smallCorpus());
        QVERIFY(!user.the<QAbstractButton>("removePair").isVisible());
        for (const char* graph : {"(f / first)", "(s / second)"}) {
            user.trigger("newPair");
            user.type("premisePenman", graph);
        }
        user.clickRow(4);
        user.click("removePair");
        QCOMPARE(user.label("pairCount"), "Pairs: 5");
        QCOMPARE(user.the<QTextEdit>("premisePenman").toPlainText(), "(s / second)");
        user.trigger("undo");
        QCOMPARE(user.bench.selection.dataset().pair(4).premise.penman, "(f / first)");
        QCOMPARE(user.bench.selection.dataset().pair(5).premise.penman, "(s / second)");
    }

    void draggingOnTheRocCurveMovesTheThreshold() {
        User user(smallCorpus());
        user.choose("metric", "TokP");
        user.trigger("evaluate");
        auto& roc = user.the<CurvePlot>("roc");
        QTest::mouseClick(roc.canvas(), Qt::LeftButton, {}, roc.pixelOf({0.45, 0.55}));
        QCOMPARE(user.bench.selection.threshold(), 1.0);
        QCOMPARE(user.cell("confusion", "not entailed", "Said no"), "1");
    }

    void figuresAndTheReportAreExportedWithNoDisplay() {
        const QString corpus = m_folder.write("odd.csv", "premise,hypothesis,label,premise_amr,hypothesis_"
                                                         "amr\n=1+1 <b> & %1,x,entailment,(a / <b>),(b / b)\n"
                                                         "y,x,neutral,(a / a),(b / b)\n");
        const auto exported = [&](const QString& name, const QString& figure) {
            const int status = QProcess::execute(SUBSUME_WINDOW, {corpus, "--pair", "1", "--figure", figure,
                                                                  "--export", m_folder.filePath(name)});
            return status == 0 ? fileContent(m_folder.filePath(name)) : QByteArray();
        };
        QString svgText;
        QXmlStreamReader svg(exported("pair.svg", "pair"));
        while (!svg.atEnd())
            svgText += svg.readNext() == QXmlStreamReader::Characters ? svg.text().toString() : QString();
        QVERIFY2(!svg.hasError(), qPrintable(svg.errorString()));
        VERIFY_CONTAINS(svgText, "=1+1 <b> & %1");
        QVERIFY(exported("roc.pdf", "roc").startsWith("%PDF"));
        QVERIFY(QImage::fromData(exported("alpha.png", "alpha")).width() > 1000);
        const QString report = exported("report.html", "report");
        VERIFY_CONTAINS(report, "data:image/svg+xml;base64,");
        VERIFY_CONTAINS(report, "<td>TokP</td><td>50.0</td>");
        QVERIFY(!report.contains("http"));
    }

private:
    Folder m_folder;
};

SUBSUME_TEST(ErrorAnalysisTest)
#include "error_analysis_test.moc"
