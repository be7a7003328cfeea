#include "core/metrics/registry.h"
#include "tests/support/helpers.h"
#include "widgets/graph/graph_view.h"
#include "widgets/pair_export.h"
#include "widgets/theme.h"

#include <QProcess>
#include <QStandardPaths>
#include <QXmlStreamReader>
#include <QtTest/qtest_widgets.h>

using namespace subsume;
using namespace subsume::testing;

class GraphDrawingTest : public QObject {
    Q_OBJECT

    static constexpr auto wanting = "(w / want-01 :ARG0 (b / boy) :ARG1 (g / go-02 :ARG0 b) :polarity -)";

    Scorer m_scorer;

    std::shared_ptr<const ExplainedPair> explained(const Pair& pair, const char* metric) {
        return std::make_shared<const ExplainedPair>(m_scorer.explain(pair, required(findMetric(metric))));
    }

    std::shared_ptr<const ExplainedPair> explained(const std::string& sentence) {
        return explained({{{sentence, wanting}, {"a boy", "(b / boy)"}}}, "SmatchP");
    }

    static QString drawn(const char* penman, const GraphStyle& style = {}) {
        const ShownGraph shown = ShownGraph::of(graphOf(penman), {}, {}, style);
        QStringList texts;
        for (const ShownGraph::Node& node : shown.nodes)
            texts << (QStringList(node.text) + node.notes).join(u'/');
        for (const ShownGraph::Edge& edge : shown.edges)
            texts << edge.text + (edge.pointsUp ? "↑" : "↓");
        return texts.join(", ");
    }

    /// What is wrong with a drawing in which everything is lit, and so every link is drawn.
    static QString faultOf(const PairFigure& figure) {
        std::vector<QRectF> boxes;
        for (const Part& part : figure.stops())
            boxes.push_back(figure.boxOf(part));
        for (const QRectF& box : boxes)
            if (std::ranges::count_if(boxes, [&](const QRectF& other) { return other.intersects(box); }) != 1)
                return "two labels overlap";
        const std::vector<Part> stops = figure.stops();
        for (const auto& item : figure.scene(theme::palette(false), {stops.begin(), stops.end()}).items) {
            if (const auto* box = std::get_if<Scene::Box>(&item); box != nullptr && box->textSize < 11)
                return "small text";
            const auto* line = std::get_if<Scene::Line>(&item);
            // The broad ones are the shade of a negation.
            if (line == nullptr || line->pen.widthF() > 5)
                continue;
            const QPainterPath stroke = QPainterPathStroker(QPen(Qt::black, 0.1)).createStroke(line->path);
            for (const QRectF& box : boxes)
                if (stroke.intersects(box.adjusted(3, 3, -3, -3)))
                    return "a line runs through a label";
        }
        return {};
    }

private slots:
    void namesDatesAndAmountsAreOneNodeEach() {
        constexpr auto trip =
            "(d / drive-01 :ARG0 (p / person :wiki \"X\" :name (n / name :op1 \"Ann\" :op2 \"Lee\")) "
            ":time (t / date-entity :year 2021 :month 5 :day 3) "
            ":extent (q / distance-quantity :quant 40 :unit (k / mile)) "
            ":ARG1 (g / goat :quant 2 :ARG0-of (b / bleat-01 :polarity -)))";
        QCOMPARE(drawn(trip),
                 "drive, Ann Lee, 3 May 2021, 40 mile, goat/2, bleat, doer↓, time↓, extent↓, theme↓, doer↑");
        QCOMPARE(drawn(wanting, {.isPlain = false}), "want-01, boy, go-02, ARG0↓, ARG1↓, ARG0↓");
        QCOMPARE(drawn("(m / multi-sentence :snt1 (r / rain-01) :snt2 (s / snow-01 :ARG1-of (c / cause-01 "
                       ":ARG0 r)))"),
                 "rain, snow, cause, theme↑, doer↓");
    }

    void eachPartIsFoundWhereItIsDrawn() {
        PairFigure figure;
        figure.setPair(explained("The boy does not want to go."));
        figure.fitInto({});
        QCOMPARE(figure.stops().size(), 7U);
        for (const Part& part : figure.stops()) {
            QVERIFY(figure.partAt(figure.boxOf(part).center()) == part);
            QVERIFY(part.index == 0 ||
                    figure.boxOf(part).top() > figure.boxOf(figure.stops().front()).bottom());
        }
    }

    void arrowKeysVisitEveryNodeAndRoleOfBothGraphs() {
        GraphView view;
        view.setPair(explained("The boy does not want to go."));
        view.show();
        std::vector<Part> visited;
        connect(&view, &GraphView::pointedAt, [&](const std::vector<Part>& parts) {
            visited.insert(visited.end(), parts.begin(), parts.end());
        });
        for (std::size_t step = 0; step < view.figure().stops().size(); ++step)
            QTest::keyClick(&view, Qt::Key_Right);
        QVERIFY(visited == view.figure().stops());
        view.disconnect();
    }

    void anIdleSubgraphFoldsButNeverOneWithANegation() {
        const auto shownOf = [&](const std::string& extra) {
            const std::string premise = "(s / sing-01 :ARG0 (m / man) :location (p / park :mod (b / big) "
                                        ":part (t / tree :mod (o / old" +
                                        extra + "))))";
            PairFigure figure;
            figure.setPair(explained({{{{}, premise}, {{}, "(s / sing-01 :ARG0 (m / man))"}}}, "CoverP"));
            figure.fitInto({2000, 2000});
            return figure.half(Side::Premise).shown.nodes;
        };
        QCOMPARE(shownOf("").size(), 3U);
        QCOMPARE(shownOf("").back().foldedCount, 3);
        QCOMPARE(shownOf(" :polarity -").size(), 6U);
    }

    void manySentencesFoldBehindOneNode() {
        std::string premise = "(m / multi-sentence";
        for (const char number : std::string("123456789"))
            premise += std::string(" :snt") + number + " (s" + number + " / sneeze-01)";
        PairFigure figure;
        figure.setPair(explained({{{{}, premise += ')'}, {{}, "(s / sneeze-01)"}}}, "CoverP"));
        figure.fitInto({500, 300});
        QVERIFY(figure.size().width() <= 500);
        figure.open({Side::Premise, PartKind::Node, 0});
        figure.fitInto({500, 300});
        QCOMPARE(figure.half(Side::Premise).shown.nodes.size(), 9U);
    }

    void realGraphsFitASmallWindowWithNothingInTheWay() {
        REQUIRE_CORPORA()
        constexpr QSizeF room(720, 300);
        const Corpus corpus = corpusAt(corpusPath("data/sick/sick.dev.txt"));
        for (const Pair& pair : std::span(corpus.pairs).first(150)) {
            PairFigure figure;
            figure.setPair(explained(pair, "CoverP"));
            figure.fitInto(room);
            QVERIFY2(faultOf(figure).isEmpty(), qPrintable(faultOf(figure) + " in " + toQString(pair.id)));
            QCOMPARE(figure.size().expandedTo(room), room);
        }
    }

    void negatedAndOpposedHaveDifferentSigns() {
        PairFigure figure;
        figure.setPair(explained({{{"The man sings.", "(s / sing-01 :ARG0 (m / man))"},
                                   {"The man does not sing.", "(s / sing-01 :polarity - :ARG0 (m / man))"}}},
                                 "CoverP"));
        figure.fitInto({});
        QStringList texts;
        for (const auto& item : figure.scene(theme::palette(false)).items)
            if (const auto* box = std::get_if<Scene::Box>(&item))
                texts << box->text;
        QCOMPARE(texts.count("¬"), 1);
        QVERIFY(texts.contains("⊥"));
    }

    void aSentenceStaysTextInAFigure() {
        QXmlStreamReader svg(renderFigure(pairFigure(explained("</text><script>&")), FigureFormat::Svg));
        QVERIFY(svg.readNextStartElement());
        const QString text = svg.readElementText(QXmlStreamReader::IncludeChildElements);
        QVERIFY(!svg.hasError());
        VERIFY_CONTAINS(text, "script");
        VERIFY_CONTAINS(text, "want");
    }

    void theLatexCompilesWhateverTheWords() {
        if (QStandardPaths::findExecutable("pdflatex").isEmpty()) {
            QVERIFY2(qgetenv("CI") != "true", "pdflatex is not installed");
            QSKIP("pdflatex is not installed");
        }
        const Pair odd{{{"[No] \\input{x} & 5% ^ of $1 #2 cafés ~ \"sing\".\n*Ann_B sang.",
                         "(s / sing-01 :polarity - :ARG0 (c / a_b&c :name (n / name :op1 \"}\\\\end{x} %\")) "
                         ":mod (d / dog))"},
                        {"Every <dog> must sing.",
                         "(o / obligate-01 :ARG2 (s / sing-01 :ARG0 (d / dog :mod (e / every))))"}}};
        const Pair plain{{{"A boy chases a cat.", "(c / chase-01 :ARG0 (b / boy) :ARG1 (t / cat))"},
                          {"A child chases a dog.", "(c / chase-01 :ARG0 (b / child) :ARG1 (t / dog))"}}};
        for (const Pair& pair : {odd, plain}) {
            Folder folder;
            const PairFigureOptions everything{true, true, true, true, true, true};
            folder.write("pair.tex", pairLatex(explained(pair, "CoverP"), everything).toUtf8());
            QProcess latex;
            latex.setWorkingDirectory(folder.path());
            latex.start("pdflatex", {"-halt-on-error", "-interaction=nonstopmode", "pair.tex"});
            QVERIFY(latex.waitForFinished(-1));
            QVERIFY2(latex.exitCode() == 0, latex.readAllStandardOutput().right(800).constData());
        }
    }
};

SUBSUME_TEST(GraphDrawingTest)
#include "graph_test.moc"
