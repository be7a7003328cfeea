#include "tests/app/desktop/user.h"
#include "widgets/editors/marked_text_edit.h"
#include "widgets/graph/graph_view.h"
#include "widgets/plots/curve_plot.h"
#include "widgets/tables/ledger_view.h"
#include "widgets/tables/pair_list_view.h"
#include "widgets/tables/score_bars.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QSlider>
#include <QtTest/qtest_widgets.h>

using namespace subsume;
using namespace subsume::testing;

class ExploreTest : public QObject {
    Q_OBJECT

private slots:
    void opensACorpusEditsAGraphAndMovesAlpha() {
        REQUIRE_CORPORA()
        User user(corpusPath("data/sick/sick.test.txt"));
        user.choose("metric", "SmatchP");
        QCOMPARE(user.problems(), "");
        QCOMPARE(user.label("pairCount"), "Pairs: 4927");

        user.clickRow(3);
        QCOMPARE(user.bench.selection.shownPair().id, "10");
        QCOMPARE(user.label("headline"), "0.944  SmatchP");
        user.type("hypothesisPenman", "(d / dog :ARG1-of (g / green-02)");
        VERIFY_CONTAINS(user.label("hypothesisFault"), "Line 1, column 1");
        QCOMPARE(user.label("headline"), "–  SmatchP");
        user.type("hypothesisPenman", "(d / dog :ARG1-of (g / green-02))");
        QCOMPARE(user.label("headline"), "0.250  SmatchP");
        VERIFY_CONTAINS(user.label("remarks"), "Before your edit: 0.944 (change -0.694)");
        user.click("revert");

        user.trigger("evaluate");
        QCOMPARE(user.cell("auc", "SmatchP", "sick.test"), "79.2");
        QCOMPARE(user.cell("precision", "SmatchP", "1%"), "75.5");
        user.choose("graphPart", "GTokP");
        auto& slider = user.the<QSlider>("alphaSlider");
        QTest::keyClick(&slider, Qt::Key_Home);
        QCOMPARE(user.cell("auc", "Hybrid", "sick.test"), "74.7");
        QTest::keyClick(&slider, Qt::Key_End);
        QCOMPARE(user.label("alphaValue"), "α = 1.00");
        QCOMPARE(user.cell("auc", "Hybrid", "sick.test"), "81.0");
        QVERIFY(user.the<CurvePlot>("roc").legend().contains("Hybrid  81.0"));
        const auto& bars = user.the<ScoreBars>();
        QCOMPARE(bars.shownScore("Hybrid"), bars.shownScore("GTokP"));
    }

    void startsOnExamplesThatFitASmallScreen() {
        User user;
        const QAbstractItemModelTester tester(user.the<PairListView>().model());
        QCOMPARE(user.problems(), "");
        QVERIFY(user.bench.selection.dataset().size() >= 40);
        QVERIFY(user.window.minimumSizeHint().width() <= 1024 &&
                user.window.minimumSizeHint().height() <= 700);
        user.choose("metric", "SmatchP");
        QCOMPARE(user.label("headline"), "1.000  SmatchP");
        user.trigger("swap");
        QCOMPARE(user.label("headline"), "0.500  SmatchP");
        user.type("search", "rages");
        QCOMPARE(user.label("headline"), "0.000  SmatchP");
    }

    void aNewPairComesFromTwoPastedGraphs() {
        User user;
        user.choose("metric", "SmatchP");
        const int before = user.bench.selection.dataset().size();
        QApplication::clipboard()->setText("# ::snt Owls hoot.\n(h / hoot-01 :ARG0 (o / owl))\n\n(o / owl)");
        user.trigger("pastePair");
        QCOMPARE(user.the<MarkedTextEdit>("premiseSentence").text(), "Owls hoot.");
        QCOMPARE(user.label("headline"), "0.500  SmatchP");
        user.trigger("undo");
        QCOMPARE(user.label("pairCount"), QStringLiteral("Pairs: %1").arg(before));
    }

    void aNodeUnderTheKeyboardFocusLightsItsWordsAndLedgerRow() {
        const User user;
        QTest::keyClick(&user.the<GraphView>("graphs"), Qt::Key_Right);
        QCOMPARE(user.the<MarkedTextEdit>("premiseSentence").litWords(), QStringList{"playing"});
        QCOMPARE(user.the<MarkedTextEdit>("hypothesisSentence").litWords(), QStringList{"playing"});
        const std::vector<LedgerRow>& ledger =
            user.the<GraphView>("graphs").figure().pair()->explanation.ledger;
        const auto row = std::ranges::find(ledger, "play is in both", &LedgerRow::text);
        QVERIFY(row != ledger.end());
        QVERIFY(user.the<LedgerView>().isLit(static_cast<int>(row - ledger.begin())));
    }

    void columnsThatAreNotFoundAreChosenInAPreview() {
        User user;
        const QString path = m_folder.write("own.csv", "A dog runs.,A dog moves.\nIt rains.,It is dry.\n");
        user.answer([&] { user.window.opener().open(path); },
                    [](QWidget& dialog) {
                        dialog.findChild<QCheckBox*>("hasHeader")->click();
                        QVERIFY(dialog.findChild<QLabel*>("question")->isHidden());
                    });
        user.choose("metric", "TokP");
        QCOMPARE(user.label("pairCount"), "Pairs: 2");
        QCOMPARE(user.label("headline"), "0.750  TokP");
    }

    void markupInAFileIsNeverInterpreted() {
        User user(m_folder.write("<b>.csv", "id,premise,hypothesis,label\n<b>1,<b>a,<b>b,<b>c\n"));
        user.type("tags", "<b>tag");
        user.bench.listing.setConditions({{Condition::Kind::Tag, "<b>tag"}});
        user.trigger("evaluate");
        VERIFY_CONTAINS(user.problems(), "<b>.csv:2: ");
        int labelsWithMarkup = 0;
        for (const QWidget* widget : user.window.findChildren<QWidget*>()) {
            QVERIFY2(!widget->toolTip().contains("<b>"), qPrintable(widget->toolTip()));
            if (const auto* label = qobject_cast<const QLabel*>(widget);
                label && label->text().contains("<b>")) {
                QCOMPARE(label->textFormat(), Qt::PlainText);
                ++labelsWithMarkup;
            }
        }
        QVERIFY(labelsWithMarkup >= 2);
        VERIFY_CONTAINS(user.the<PairListView>().model()->index(0, 1).data(Qt::ToolTipRole).toString(),
                        "&lt;b&gt;a");
    }

private:
    Folder m_folder;
};

SUBSUME_TEST(ExploreTest)
#include "explore_test.moc"
