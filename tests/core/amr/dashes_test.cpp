#include "core/amr/pattern.h"
#include "tests/support/helpers.h"

using namespace subsume;
using namespace subsume::testing;

class DashesTest : public QObject {
    Q_OBJECT

private slots:
    void everyDashIsAHyphen_data() {
        QTest::addColumn<QString>("dash");
        for (const QChar dash : QStringLiteral("\u2010\u2011\u2012\u2013\u2014\u2015\u2212\ufe63\uff0d"))
            QTest::addRow("U+%04x", dash.unicode()) << QString(dash);
    }

    void everyDashIsAHyphen() {
        QFETCH(const QString, dash);
        const QString plain = R"((c / cat :quant -5 :ARG0-of (s / sleep-01 :polarity -) :polarity "-"))";
        const std::string typed = QString(plain).replace(u'-', dash).toStdString();
        QCOMPARE(graphOf(typed).triples(), graphOf(plain.toStdString()).triples());
        QVERIFY(amr::Pattern("(x / sleep-01 :polarity -)").occursIn(typed));
    }

    void aNameKeepsItsDash() {
        QCOMPARE(graphOf("(n / name :op1 \"1914–18\")").nodes.back().label, "1914–18");
    }

    void theNegationReachesTheVerdict() {
        Folder folder;
        const QString table = folder.write("dash.tsv", "premise\thypothesis\n(s / sleep-01 :polarity – :ARG0 "
                                                       "(c / cat))\t(s / sleep-01 :ARG0 (c / cat))\n");
        QCOMPARE(runCli({"score", table, "--metric", "CoverP", "--format", "json"})
                     .json()[0]["verdict"]
                     .toString(),
                 "contradiction");
    }
};

SUBSUME_TEST(DashesTest)
#include "dashes_test.moc"
