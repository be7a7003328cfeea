#include "core/amr/pattern.h"
#include "tests/support/helpers.h"

using namespace subsume;
using namespace subsume::testing;

class PatternTest : public QObject {
    Q_OBJECT

private slots:
    void matches_data() {
        QTest::addColumn<bool>("occurs");
        for (const char* pattern :
             {"(x / * :polarity -)", "(x / play)", "(x / PLAY-01)", "(x / pl*)",
              "(x / boy :ARG0-of (y / want))", "(x / * :ARG* (y / boy))", "(x / play :location *)",
              "(x / * :quant 2)", "(x / want :ARG0 (b / *) :ARG1 (y / * :ARG0 b))"})
            QTest::newRow(pattern) << true;
        for (const char* pattern : {"(x / play-02)", "(x / boy :polarity -)", "(x / want :ARG1 (y / boy))",
                                    "(x / pla)", "(x / want :ARG0 (b / *) :ARG1 (y / * :ARG0 (c / *)))"})
            QTest::newRow(pattern) << false;
    }

    void matches() {
        QFETCH(const bool, occurs);
        constexpr std::string_view penman = "(w / want-01 :polarity - :ARG0 (b / Boy :quant 2) :ARG1 (p / "
                                            "play-01 :ARG0 b :location (y / yard)))";
        const amr::Pattern pattern(QTest::currentDataTag());
        QCOMPARE(pattern.occursIn(graphOf(penman)), occurs);
        QCOMPARE(pattern.occursIn(penman), occurs);
    }

    void aHalfTypedPatternIsRefused() {
        QVERIFY(!refusalOf([] { return amr::Pattern("(x / * :polarity"); }).isEmpty());
    }
};

SUBSUME_TEST(PatternTest)
#include "pattern_test.moc"
