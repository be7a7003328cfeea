#include "tests/support/helpers.h"
#include "widgets/plots/curve_plot.h"
#include "widgets/plots/scatter_plot.h"

#include <QSignalSpy>
#include <QtTest/qtest_widgets.h>

using namespace subsume;
using namespace subsume::testing;

class PlotsTest : public QObject {
    Q_OBJECT

    static void showDrawn(Plot& plot) {
        plot.resize(400, 400);
        plot.show();
        QVERIFY(QTest::qWaitForWindowExposed(&plot));
        QTRY_VERIFY(plot.pixelOf({1, 0}).x() - plot.pixelOf({0, 0}).x() > 250);
    }

private slots:
    void theLegendListsNamedCurvesWithTheLiveOneLast() {
        CurvePlot plot(Axes::roc());
        plot.setLiveCurve({"live", 0, {{0, 0}, {1, 1}}});
        plot.setCurves({{"old", 1}});
        plot.setCurves({{"named", 1}, {"", 2}});
        QCOMPARE(plot.legend(), (QStringList{"named", "live"}));
    }

    void aPressIsGivenInTheDatasUnits() {
        CurvePlot plot(Axes::roc());
        showDrawn(plot);
        const QSignalSpy dragged(&plot, &CurvePlot::dragged);
        QTest::mouseClick(plot.canvas(), Qt::LeftButton, {}, plot.pixelOf({0.25, 0.75}));
        QCOMPARE(dragged.size(), 1);
        VERIFY_NEAR(dragged.front().front().toPointF().x(), 0.25, 0.01);
        VERIFY_NEAR(dragged.front().front().toPointF().y(), 0.75, 0.01);
    }

    void aClickOpensEveryPairThatLiesOnThePoint() {
        ScatterPlot plot("x", "y");
        plot.setGroups({{"one", {{{0.5, 0.5}, 7}, {{0.9, 0.1}, 8}}}, {"other", {{{0.5, 0.5}, 3}}}});
        showDrawn(plot);
        std::vector<int> opened;
        connect(&plot, &ScatterPlot::opened, [&](const std::vector<int>& pairs) { opened = pairs; });
        QTest::mouseClick(plot.canvas(), Qt::LeftButton, {}, plot.pixelOf({0.2, 0.8}));
        QVERIFY(opened.empty());
        QTest::mouseClick(plot.canvas(), Qt::LeftButton, {}, plot.pixelOf({0.5, 0.5}));
        QCOMPARE(opened, (std::vector{3, 7}));
    }

    void aScatterPlotKeepsItsWidthWhileItHasNoPoints() {
        ScatterPlot plot("x", "y");
        plot.setGroups({{"one"}, {"no label"}});
        showDrawn(plot);
        QVERIFY(plot.pixelOf({1, 0}).x() - plot.pixelOf({0, 0}).x() > plot.width() / 2);
    }
};

SUBSUME_TEST(PlotsTest)
#include "plots_test.moc"
