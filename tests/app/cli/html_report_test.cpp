#include "tests/support/helpers.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

using namespace subsume;
using namespace subsume::testing;

class HtmlReportTest : public QObject {
    Q_OBJECT

    Folder m_folder;
    const QString m_table =
        m_folder.write("small.csv", "id,premise,hypothesis,label\na,x y,x,entailment\nb,x,x y,neutral\n"
                                    "c,not x,x,contradiction\nd,z,x,entailment\n");

    /// The text of each plot. One that is not well formed fails the test.
    static QStringList plotsOf(const QString& page) {
        QStringList plots;
        for (const QRegularExpressionMatch& image : QRegularExpression("base64,([^\"]*)").globalMatch(page)) {
            QXmlStreamReader svg(QByteArray::fromBase64(image.captured(1).toLatin1()));
            svg.readNextStartElement();
            plots << svg.readElementText(QXmlStreamReader::IncludeChildElements);
            if (svg.hasError())
                throw std::runtime_error(svg.errorString().toStdString());
        }
        return plots;
    }

private slots:
    void tablesAndPlotsAreWrittenWithNoDisplay() {
        const CliRun run =
            runCli({"evaluate", m_table, "--metric", "TokP", "--hybrid", "TokP,TokS", "--format", "html"});
        QCOMPARE(run.status, 0);
        VERIFY_CONTAINS(run.out, "<td>37.5</td>");
        const QStringList plots = plotsOf(run.out);
        QCOMPARE(plots.size(), 4);
        VERIFY_CONTAINS(plots.front(), "TokP  37.5");
    }

    void aUsersNameForScoresStaysText() {
        const QString scores = m_folder.write("mine.txt", "0.9\n0.1\n0.2\n0.8\n");
        const CliRun run =
            runCli({"evaluate", m_table, "--scores", "<b>&mine=" + scores, "--format", "html"});
        QCOMPARE(run.status, 0);
        QVERIFY(!run.out.contains("<b>"));
        VERIFY_CONTAINS(run.out, "&lt;b&gt;&amp;mine");
        VERIFY_CONTAINS(plotsOf(run.out).front(), "<b>&mine  100.0");
    }

    void pairsWithoutLabelsGivePlotsWithoutBadNumbers() {
        const CliRun run = runCli({"evaluate", m_folder.write("bare.csv", "premise,hypothesis\nx,y\n"),
                                   "--metric", "TokP", "--format", "html"});
        VERIFY_CONTAINS(run.error, "no pair has a gold label");
        QCOMPARE(plotsOf(run.out).size(), 3);
        QVERIFY(!plotsOf(run.out).join(u' ').contains(QRegularExpression(R"(\b(nan|inf)\b)")));
    }
};

SUBSUME_TEST(HtmlReportTest)
#include "html_report_test.moc"
