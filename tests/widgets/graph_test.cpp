#include "core/metrics/registry.h"
#include "tests/support/helpers.h"
#include "widgets/figures.h"
#include "widgets/graph/graph_view.h"

#include <QXmlStreamReader>
#include <QtTest/qtest_widgets.h>

using namespace subsume;
using namespace subsume::testing;

class GraphDrawingTest : public QObject {
    Q_OBJECT

    static constexpr auto wanting = "(w / want-01 :ARG0 (b / boy) :ARG1 (g / go-02 :ARG0 b) :polarity -)";

    static std::shared_ptr<const ExplainedPair> explained(const std::string& sentence) {
        const Pair pair{{{sentence, wanting}, {"a boy", "(b / boy)"}}};
        return std::make_shared<const ExplainedPair>(Scorer().explain(pair, required(findMetric("SmatchP"))));
    }

private slots:
    void theRootIsOnTopAndNoBoxesOverlap() {
        const GraphLayout layout = layOutGraph(graphOf(wanting));
        std::vector<QRectF> boxes;
        for (const GraphLayout::NodeBox& node : layout.nodes)
            if (!node.isNegation)
                boxes.push_back(node.box);
        QCOMPARE(boxes.size(), 3U);
        for (std::size_t node = 1; node < boxes.size(); ++node) {
            QVERIFY(boxes.front().bottom() < boxes[node].top());
            QVERIFY(QRectF({}, layout.size).contains(boxes[node]));
        }
        QVERIFY(!boxes[1].intersects(boxes[2]));
    }

    void eachNodeIsFoundWhereItIsDrawn() {
        PairFigure figure;
        figure.setPair(explained("The boy does not want to go."));
        QVERIFY(figure.nodes().size() >= 4);
        for (const Part& node : figure.nodes())
            QVERIFY(figure.partAt(figure.boxOf(node).center()) == node);
    }

    void arrowKeysVisitEveryNodeOfBothGraphs() {
        GraphView view;
        view.setPair(explained("The boy does not want to go."));
        view.show();
        std::vector<Part> visited;
        connect(&view, &GraphView::pointedAt, [&](const std::vector<Part>& parts) {
            visited.insert(visited.end(), parts.begin(), parts.end());
        });
        for (std::size_t step = 0; step < view.figure().nodes().size(); ++step)
            QTest::keyClick(&view, Qt::Key_Right);
        QVERIFY(visited == view.figure().nodes());
        view.disconnect();
    }

    void aSentenceStaysTextInAFigure() {
        QXmlStreamReader svg(renderFigure(pairFigure(explained("</text><script>&")), FigureFormat::Svg));
        QVERIFY(svg.readNextStartElement());
        const QString text = svg.readElementText(QXmlStreamReader::IncludeChildElements);
        QVERIFY(!svg.hasError());
        VERIFY_CONTAINS(text, "script");
        VERIFY_CONTAINS(text, "want-01");
    }
};

SUBSUME_TEST(GraphDrawingTest)
#include "graph_test.moc"
