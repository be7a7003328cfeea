#include "core/annotation/numerals.h"
#include "core/annotation/splitting.h"
#include "core/support/random.h"
#include "tests/support/helpers.h"

using namespace subsume;
using namespace subsume::testing;

class SplittingTest : public QObject {
    Q_OBJECT

private slots:
    void wordsAndSentences_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("split");
        const auto row = [](const char* text, const char* split) { QTest::newRow(text) << text << split; };
        row("Ann's dog doesn’t bark.", "Ann 's dog does n’t bark .");
        row("I cannot, can't and dont; you shouldn't've",
            "I can not , ca n't and do nt ; you should n't 've");
        row("A well-known non-smoker (O'Neil) left...", "A well - known non-smoker ( O'Neil ) left ...");
        row("$1,200.50, 5kg, 3pm, 9:30, 2-3 and 1984-03-12",
            "$ 1,200.50 , 5 kg , 3 pm , 9:30 , 2 - 3 and 1984-03-12");
        row("See https://example.org/a?b=1, or a.b@example.org.",
            "See https://example.org/a?b=1 , or a.b@example.org .");
        row("All men are mortal. Fido is a dog.", "All men are mortal . | Fido is a dog .");
        row("all men die. fido barks", "all men die . | fido barks");
        row("IT RAINS.BO LEFT!", "IT RAINS . | BO LEFT !");
        row("Dr. J. Smith met Mr. Lee in the U.S. on Friday.",
            "Dr. J. Smith met Mr. Lee in the U.S. on Friday .");
        row("Bo is in the U.S. He works.", "Bo is in the U.S. | He works .");
        row("Ann left at 3 p.m. Bo left at 4 p.m. Monday.",
            "Ann left at 3 p.m. | Bo left at 4 p.m. Monday .");
        row("\"Why?\" he asked. \"Go.\" Bo went.", "\" Why ? \" he asked . | \" Go . \" | Bo went .");
        row("1. Dogs bark. ...", "1 . Dogs bark . ...");
        row("dogs bark\nann likes it\n3 cats purr", "dogs bark | ann likes it | 3 cats purr");
        row("Dogs bark\nat cats", "Dogs bark at cats");
        row("Dogs bark\nCats purr and\nBo sleeps", "Dogs bark | Cats purr and Bo sleeps");
    }
    void wordsAndSentences() {
        QFETCH(QString, text);
        QFETCH(QString, split);
        const std::string bytes = text.toStdString();
        const Words words = splitWords(bytes);
        QStringList sentences;
        for (const WordRange sentence : sentencesOf(words)) {
            QStringList written;
            for (const Word& word : sentence)
                written << toQString(word.span.in(bytes));
            sentences << written.join(u' ');
        }
        QCOMPARE(sentences.join(" | "), split);
    }

    void everyCharacterIsInOneWord() {
        const QStringList pool =
            QString("a|I|n|t|s|No|İ|ß|é|\u0301|’|´|'|`|.|.|-|,|:|/|@|&|?|\"| | | |\n|3|12|"
                    "000|pm|kg|www|http|can|not|half|a|and|hundred|point|😀|ক")
                .split(u'|');
        StableRandom chance(1);
        for (int trial = 0; trial < 5000; ++trial) {
            QString text;
            for (std::uint64_t left = chance.next() % 12; left > 0; --left)
                text += pool[static_cast<int>(chance.next() % pool.size())];
            const std::string bytes = text.toStdString();
            const Words words = splitWords(bytes);
            QString joined;
            for (const Word& word : words) {
                QVERIFY2(word.span.length > 0 && !word.form.empty(), bytes.c_str());
                joined += toQString(word.span.in(bytes));
            }
            QCOMPARE(joined, text.simplified().remove(u' '));
            for (int end = 0; const Numeral& numeral : readNumerals(words)) {
                QVERIFY2(end <= numeral.first && numeral.first < numeral.end, bytes.c_str());
                end = numeral.end;
                QVERIFY2(end <= std::ssize(words), bytes.c_str());
            }
        }
    }

    void numerals_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("values");
        const auto row = [](const char* text, const char* values) { QTest::newRow(text) << text << values; };
        row("ten million", "10000000");
        row("Twenty-five, two hundred and three, a thousand", "25 203 1000");
        row("three hundred fifty-two thousand and six", "352006");
        row("one million two hundred thousand", "1200000");
        row("between two hundred and three hundred", "200 300");
        row("two hundred and three hundred", "200 300");
        row("1.5 billion, 48,317, $3m, 3 m and 10k", "1500000000 48317 3000000 3 10000");
        row("two dozen, half a million, two and a half million", "24 500000 2500000");
        row("three point one four", "3.14");
        row("-5, minus two, 3-4 and 7 minus 1", "-5 -2 3 4 7 1");
        row("the twenty-first, the 3rd, one hundredth", "21 3 1/100");
        row("two thirds, three-quarters and 1/2", "2/3 3/4 1/2");
        row("3 pm, 12 a.m., 12:15 PM, 09:30 and six o'clock", "15:00 0:00 12:15 9:30 6:00");
        row("half past three, quarter to five pm, at six thirty", "3:30 16:45 6:30");
        row("quarter to twelve pm, quarter to one pm", "11:45 12:45");
        row("1984-03-12, 12/25/1984, 25.12.1984 and the 1980s", "1984-3-12 1984-12-25 1984-12-25 1980");
        row("nineteen eighty-four", "1984");
        row("03/04/1984 may be March or April", "");
        row("12345678901234567890 and 007 cannot be numbers", "");
    }
    void numerals() {
        QFETCH(QString, text);
        QFETCH(QString, values);
        QStringList read;
        for (const Numeral& numeral : readNumerals(splitWords(text.toStdString())))
            read << toQString(numeral.value);
        QCOMPARE(read.join(u' '), values);
    }
};

SUBSUME_TEST(SplittingTest)
#include "splitting_test.moc"
