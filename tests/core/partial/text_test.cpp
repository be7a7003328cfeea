#include "core/support/input_file.h"
#include "core/text/post_tokens.h"
#include "core/text/stemmer.h"
#include "tests/support/helpers.h"

#include <set>

using namespace subsume;
using namespace subsume::testing;

class PostTextTest : public QObject {
    Q_OBJECT

    static std::string stem(const QString& word) { return stemOf(normalisedWord(word).toStdString()); }

private slots:
    void tweetsAreCutIntoTheirParts() {
        QStringList tokens;
        for (const PostToken& token :
             splitPost("RT @Some_one: #ঢাকা ১,২০০ জন।Facebookএ doesn’t 👍🏽 https://t.example/a?b=1"))
            tokens << QString::number(static_cast<int>(token.kind)) + u':' + toQString(token.form);
        QCOMPARE(tokens.join(u' '), "4:rt 1:some_one 6:: 2:ঢাকা 3:1200 4:জন 6:। 4:facebook 4:এ 4:does 4:n't "
                                    "5:👍🏽 0:https://t.example/a?b=1");
    }

    void bothSpellingsOfALetterAreOne() {
        QCOMPARE(normalisedWord("\u09b9\u09df"), normalisedWord("\u09b9\u09af\u09bc"));
        QCOMPARE(normalisedWord("\u09ac\u09dc"), normalisedWord("\u09ac\u09a1\u09bc"));
        QCOMPARE(normalisedWord("\u09ad\u09cb\u099f"), normalisedWord("\u09ad\u09c7\u09be\u099f"));
        QCOMPARE(stem("\u09ac\u09be\u09dc\u09bf\u09b0"), stem("\u09ac\u09be\u09a1\u09bc\u09bf"));
    }

    void naIsCutFromVerbsOnly() {
        for (const char* verb :
             {"করেনা", "জানিনা", "হয়না", "যাবেনা", "ছিলনা", "আসছেনা", "পারবোনা", "ঘুমাবেননা"})
            QVERIFY2(splitPost(verb).size() == 2, verb);
        for (const char* noun : {"না", "ঘটনা", "আলোচনা", "বিছানা", "সেনা", "নৌসেনা", "দেনা", "করোনা",
                                 "হাসিনা", "আয়না", "পাওনা", "কিনা", "চেনা", "কল্পনা"})
            QVERIFY2(splitPost(noun).size() == 1, noun);
    }

    void namesKeepEndingsThatVerbsLose() {
        for (const char* name : {"সাকিব", "হাবিব", "জলিল", "অমিত", "মামুন", "ফারুক"})
            QCOMPARE(toQString(stem(QString(name) + "ের")), name);
        QCOMPARE(stem("করিব"), stem("করুন"));
    }

    void aVisargaIsALetterOnlyInsideAWord() {
        QStringList forms;
        for (const PostToken& token : splitPost("মোঃ দুঃখ ১০ঃ৩০ ২ঃ"))
            if (token.isWordLike())
                forms << toQString(token.form);
        QCOMPARE(forms.join(u' '), "মো দুঃখ 10:30 2");
    }

    void formsShareAStem() {
        const QStringList families{"play playing played",     "করা করছে করেছিলেন করিয়াছে করবে",
                                   "লেখা লিখছি লিখেছে",       "সরকার সরকারের সরকারকে",
                                   "ছবি ছবিটি ছবিগুলোর ছবিতে", "যাওয়া যাবে গেলেন যাচ্ছে"};
        std::set<std::string> stems;
        for (const QString& family : families) {
            for (const QString& word : family.split(u' '))
                QCOMPARE(toQString(stem(word)), toQString(stem(family.section(u' ', 0, 0))));
            QVERIFY(stems.insert(stem(family.section(u' ', 0, 0))).second);
        }
    }

    void theStemmerKeepsLemmasTogetherAndApart() {
        REQUIRE_CORPORA()
        const QString split = qEnvironmentVariable("SUBSUME_LEMMA_SPLIT", "test");
        double rows = 0;
        double agreeing = 0;
        std::map<std::string, std::set<QString>> lemmasOfStem;
        for (const QString& line :
             toQString(readTextFile(corpusPath("data/bengali/lemmas." + split + ".tsv"))).split(u'\n'))
            if (const QStringList fields = line.split(u'\t'); fields.size() == 2) {
                ++rows;
                agreeing += stem(fields[0]) == stem(fields[1]) ? 1 : 0;
                lemmasOfStem[stem(fields[1])].insert(normalisedWord(fields[1]));
            }
        double lemmas = 0;
        double sharing = 0;
        for (const auto& [key, ofStem] : lemmasOfStem) {
            lemmas += static_cast<double>(ofStem.size());
            sharing += ofStem.size() > 1 ? static_cast<double>(ofStem.size()) : 0;
        }
        qInfo("same stem: %.1f%% of rows; shared stems: %.1f%% of lemmas", 100 * agreeing / rows,
              100 * sharing / lemmas);
        QVERIFY(agreeing / rows >= 0.7);
        QVERIFY(sharing / lemmas <= 0.1);
    }
};

SUBSUME_TEST(PostTextTest)
#include "text_test.moc"
