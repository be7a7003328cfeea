#include "core/lexicon/wordnet.h"
#include "tests/core/cover/cover_support.h"

using namespace subsume;
using namespace subsume::testing;

class WordNetTest : public QObject {
    Q_OBJECT

    const WordNet m_wordNet;

private slots:
    void sensesComeCommonestFirst() {
        const std::vector<Sense> senses = m_wordNet.senses("dog", PartOfSpeech::Noun);
        QCOMPARE(senses.size(), 7);
        QCOMPARE(senses.front().count, 42);
        const Synset dog = m_wordNet.synset(senses.front().synset);
        QCOMPARE(dog.lemmas, std::vector<std::string>({"dog", "domestic_dog", "canis_familiaris"}));
        QVERIFY(dog.topic == Topic::Animal);
        QVERIFY(dog.definition.starts_with("a member of the genus Canis"));
        QCOMPARE(dog.pointers.front().symbol, "@");
        QCOMPARE(m_wordNet.synset(dog.pointers.front().target).lemmas.front(), "canine");
    }

    /// The expected counts are those of WordNet's index.sense.
    void countsGoBySenseKey() {
        const auto countsOf = [&](const char* lemma) {
            std::vector<int> counts;
            for (const Sense& sense : m_wordNet.senses(lemma, PartOfSpeech::Adjective))
                counts.push_back(sense.count);
            return counts;
        };
        QCOMPARE(countsOf("blue"), std::vector({48, 13, 1, 1, 0, 0, 0, 0}));
        QCOMPARE(countsOf("above"), std::vector{13});
    }

    void aBlueShirtIsNotAGloomyOne() {
        const char* gloomy = "(s / shirt :mod (g / gloomy))";
        for (const char* blue : {"(s / shirt :mod (b / blue))", "(s / shirt :ARG1-of (b / blue-02))"}) {
            QCOMPARE(verdictOf(explainCover(pairOf(blue, gloomy, "a blue shirt", "a gloomy shirt"))),
                     "neutral");
            QCOMPARE(verdictOf(explainCover(pairOf(gloomy, blue, "a gloomy shirt", "a blue shirt"))),
                     "neutral");
        }
    }

    void findsTheFirstAndLastWordsAndNoOthers() {
        QCOMPARE(m_wordNet.senses("'hood", PartOfSpeech::Noun).size(), 1);
        QCOMPARE(m_wordNet.senses("zyrian", PartOfSpeech::Noun).size(), 1);
        for (const char* absent : {"", " ", "zzzz", "dog n", "dog\n"})
            QVERIFY2(m_wordNet.senses(absent, PartOfSpeech::Noun).empty(), absent);
    }

    void undoesInflections() {
        QCOMPARE(m_wordNet.baseForms("mice", PartOfSpeech::Noun), std::vector<std::string>{"mouse"});
        QCOMPARE(m_wordNet.baseForms("chasing", PartOfSpeech::Verb), std::vector<std::string>{"chase"});
        QCOMPARE(m_wordNet.baseForms("taller", PartOfSpeech::Adjective), std::vector<std::string>{"tall"});
    }

    void refusesWhatIsNotThere() {
        const Folder empty;
        VERIFY_CONTAINS(refusalOf([&] { const WordNet none(empty.path()); }),
                        "install the package wordnet-base");
        VERIFY_CONTAINS(refusalOf([&] { (void)m_wordNet.synset({PartOfSpeech::Noun, 1741}); }), "damaged");
    }
};

SUBSUME_TEST(WordNetTest)
#include "wordnet_test.moc"
