#include "tests/support/helpers.h"
#include "widgets/column_chooser.h"
#include "widgets/tables/grid_view.h"
#include "widgets/tables/pair_list_model.h"
#include "widgets/tables/score_bars.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QSignalSpy>
#include <QTextDocumentFragment>
#include <QtTest/qtest_widgets.h>

using namespace subsume;
using namespace subsume::testing;

class TablesTest : public QObject {
    Q_OBJECT

    static Grid results() {
        return {"Results",
                {"Metric", "AUC"},
                {{{"=mine", false, "<i>noted</i>"}, Cell::percent(0.75)}, {{"TokP"}, Cell::percent({})}}};
    }

private slots:
    void aGridShowsADashForAMissingNumberAndItsNotesAsText() {
        GridView view;
        view.setGrid(results());
        QCOMPARE(view.shown("=mine", "AUC"), "75.0");
        QCOMPARE(view.shown("TokP", "AUC"), "–");
        QCOMPARE(QTextDocumentFragment::fromHtml(view.item(0, 0)->toolTip()).toPlainText(), "<i>noted</i>");
    }

    void aGridIsCopiedWithoutFormulas() {
        GridView view;
        view.setGrid(results());
        QTest::keyClick(&view, Qt::Key_C, Qt::ControlModifier);
        VERIFY_CONTAINS(QApplication::clipboard()->text(), "'=mine\t75.0");
    }

    void onlyTheUsersTicksAreSignalled() {
        GridView view;
        const QSignalSpy ticks(&view, &GridView::ticked);
        view.setGrid(results());
        view.setTicked({"TokP"});
        QCOMPARE(ticks.size(), 0);
        view.setCurrentCell(1, 0);
        QTest::keyClick(&view, Qt::Key_Space);
        QCOMPARE(ticks.size(), 1);
        QCOMPARE(ticks.front(), (QVariantList{"TokP", false}));
    }

    void enterOpensTheCurrentCell() {
        GridView view;
        view.setGrid(results());
        const QSignalSpy opened(&view, &GridView::opened);
        view.setCurrentCell(1, 1);
        QTest::keyClick(&view, Qt::Key_Return);
        QCOMPARE(opened.value(0), (QVariantList{1, 1}));
    }

    void aClickOnABarChoosesItsMetric() {
        ScoreBars bars;
        bars.setBars({{"TokP", 0.5, {}}, {"gone", 1, {}}, {"too", 1, {}}}, "TokP");
        bars.setBars({{"TokP", 0.25, {}}, {"SmatchP", {}, {}}}, "TokP");
        QCOMPARE(bars.count(), 2);
        QCOMPARE(bars.shownScore("TokP"), "0.250");
        QCOMPARE(bars.shownScore("SmatchP"), "–");
        bars.show();
        QSignalSpy chosen(&bars, &ScoreBars::chosen);
        QTest::mouseClick(bars.viewport(), Qt::LeftButton, {}, bars.visualItemRect(bars.item(1)).center());
        QVERIFY(chosen.wait());
        QCOMPARE(chosen.front(), QVariantList{"SmatchP"});
    }

    void newColumnsAreNoChoiceOfTheUsers() {
        ColumnChooser chooser("metric", "Metric");
        const QSignalSpy changes(&chooser, &ColumnChooser::chosen);
        chooser.setColumns({"TokP", "mine"}, "mine");
        QCOMPARE(chooser.column(), "mine");
        chooser.setColumns({"TokP"}, "mine");
        QCOMPARE(chooser.column(), "TokP");
        QCOMPARE(changes.size(), 0);
    }

    void metricsAreListedByNameAndFamilyWithTheDirectionApart() {
        ColumnChooser chooser("metric", "Metric");
        chooser.setColumns({"TokP", "TokR", "TokS", "CoverP", "CoverR", "CoverS", "Tok"}, "CoverR");
        auto* family = chooser.findChild<QComboBox*>("family");
        QStringList items;
        for (int index = 0; index < family->count(); ++index)
            items << family->itemText(index);
        QCOMPARE(items.join(", "),
                 "By logic, Proof (Cover), By the words, Shared words (Tok), Imported scores, Tok");
        const QSignalSpy changes(&chooser, &ColumnChooser::chosen);
        for (int step = 0; step < 2; ++step)
            QTest::keyClick(family, Qt::Key_Down);
        QCOMPARE(changes, QList<QVariantList>({{"TokR"}, {"Tok"}}));
        QVERIFY(!chooser.findChild<QComboBox*>("direction")->isEnabled());
    }

    void thePairListKeepsItsOrderAsScoresArrive() {
        Corpus corpus;
        corpus.pairs = {{{{"first"}, {"a"}}}, {{{"second\nline"}, {"b"}}}};
        const Dataset dataset = Dataset::of(corpus);
        PairListModel model;
        const QAbstractItemModelTester contract(&model);
        const auto shown = [&](int row, int column) { return model.index(row, column).data().toString(); };
        model.setRows(dataset, {1, 0});
        QCOMPARE(shown(0, PairListModel::TextColumn), "second line");
        QCOMPARE(shown(0, PairListModel::ScoreColumnIndex), "…");

        auto scores = std::make_shared<ScoreColumn>("TokP", 2, ScoreStatus::Pending);
        scores->set(1, 0.5);
        model.refresh(dataset, scores);
        QCOMPARE(shown(0, PairListModel::ScoreColumnIndex), "0.50");
        QCOMPARE(shown(1, PairListModel::ScoreColumnIndex), "…");
        QCOMPARE(model.rowOf(0), 1);
    }
};

SUBSUME_TEST(TablesTest)
#include "tables_test.moc"
