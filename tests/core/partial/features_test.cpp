#include "core/metrics/availability.h"
#include "core/models/runtime/runtime.h"
#include "core/partial/analyser.h"
#include "core/partial/rule.h"
#include "tests/support/test_models.h"

using namespace subsume;
using namespace subsume::partial;
using namespace subsume::testing;

class PartialFeaturesTest : public QObject {
    Q_OBJECT

    static PairAnalysis analysed(const Pair& pair, const Sources& sources = {{}, "none"}) {
        return Analyser(sources, std::make_shared<Scorer>()).analyse(pair, Analyser::Depth::Everything);
    }

    static void verify(const Features& features, const std::map<Feature, double>& expected) {
        for (const auto& [feature, value] : expected)
            QVERIFY2(
                std::abs(features[feature].value_or(-1) - value) < 1e-5,
                qPrintable(featureKey(feature) + ": " + QString::number(features[feature].value_or(-1))));
    }

    static QString described(const Pair& pair) {
        const PairAnalysis analysis = analysed(pair);
        return partialClassKey(required(Coverage::in(analysis.features)).classify({})) + ' ' +
               toQString(withBraces(pair.premise.sentence, analysis.portions.premise));
    }

    Folder m_folder;

private slots:
    void englishWords() {
        using enum Feature;
        // 8 distinct stems, of which a, is, play and guitar are shared; 4 and 3 content words, 2 shared.
        verify(analysed({{{"A young boy is playing a guitar"}, {"A child is playing the guitar"}}}).features,
               {{Cosine, 2 / std::sqrt(12)},
                {Unigram, 4 / 8.0},
                {Bigram, 1 / 8.0},
                {SkipGram, 1 / 8.0},
                {Lcs, 4 / 8.0},
                {WordsH, 2 / 3.0},
                {WordsP, 2 / 4.0},
                {MissingH, std::log(2)},
                {MissingP, std::log(3)},
                {LengthH, std::log(25)},
                {LengthP, std::log(26)},
                {Negation, 0},
                {Numbers, 0}});
        verify(analysed({{{"3 dogs don't bite men"}, {"men bite 4 dogs"}}}).features,
               {{Negation, 1}, {Numbers, 2}, {Unigram, 3 / 7.0}, {Lcs, 1 / 7.0}});
    }

    void englishResources() {
        using enum Feature;
        // Puppy is one step below dog, and their vectors' cosine is 0.8. Each side has 10 trigrams.
        const QString vectors = m_folder.write("en.vec", "dog 1 0 0\npuppy 0.8 0.6 0\nruns 0 0 1\n");
        verify(analysed({{{"The dog runs"}, {"A puppy runs"}}}, {{}, vectors}).features,
               {{WordNet, 3 / 4.0},
                {Vectors, 2.6 / 3},
                {SoftCosine, 1.64 / 2},
                {VectorsH, 0.9},
                {VectorsP, 0.9},
                {WeakestH, 0.8},
                {WeakestP, 0.8},
                {Trigrams, 0.4},
                {TrigramsH, 0.4},
                {TrigramsP, 0.4}});
    }

    void bengali() {
        using enum Feature;
        // "The small dog is playing in the field" and "the animal is not playing in the field": 6 stems.
        QDir(m_folder.path()).mkdir("synsets");
        QDir(m_folder.path()).mkdir("synset_relations");
        m_folder.write("synset_relations/hypernymy.noun", "1\t2\n");
        const Sources sources{
            {m_folder.write("synsets/all.bengali", "1\tকুকুর,সারমেয়\tপোষা পশু\tnoun\n2\tপ্রাণী\tজীব\tnoun\n")},
            m_folder.write("bn.vec", "2 3\nকুকুর 1 0 0\nপ্রাণী 0.8 0.6 0\n")};
        verify(analysed({{{"ছোট কুকুর মাঠে খেলছে।"}, {"প্রাণী মাঠে খেলছে না"}}}, sources).features,
               {{Cosine, 2 / 4.0},
                {Unigram, 2 / 6.0},
                {Bigram, 1 / 6.0},
                {SkipGram, 0},
                {Lcs, 2 / 6.0},
                {WordNet, 5 / 8.0},
                {Vectors, 3.6 / 6},
                {SoftCosine, 2.64 / 4},
                {VectorsH, 2.8 / 4},
                {WeakestP, 0},
                {WordsH, 2 / 4.0},
                {MissingP, std::log(3)},
                {Negation, 1}});
        verify(analysed({{{"১২ জন আহত"}, {"12 যাত্রী আহত"}}}).features, {{Numbers, 0}, {SkipGram, 1 / 4.0}});
        verify(analysed({{{"বই"}, {"বই ঘর"}}}).features,
               {{Trigrams, 2 / std::sqrt(8)}, {TrigramsH, 0.5}, {TrigramsP, 1}, {LengthH, std::log(5)}});
    }

    void anEncoderComparesPiecesInContext() {
        REQUIRE_RUNTIME()
        using enum Feature;
        verify(
            analysed({{{"dog cat"}, {"puppy"}}}, {{}, writeFiles(m_folder.filePath("tiny"), tinyEncoder())})
                .features,
            {{Sentence, 1.4 / std::sqrt(2)},
             {PiecesH, 0.8},
             {PiecesP, 0.7},
             {WeakestPieceH, 0.8},
             {WeakestPieceP, 0.6}});
    }

    void graphsAreComparedBothWays() {
        using enum Feature;
        const Pair pair{{{"A big dog runs.", "(r / run-02 :ARG0 (d / dog :mod (b / big)))"},
                         {"A dog runs.", "(r / run-02 :ARG0 (d / dog))"}}};
        const Features features = analysed(pair).features;
        verify(features, {{SmatchH, 1}, {SmatchP, 4 / 6.0}, {CoverH, 1}, {Contradiction, 0}});
        QVERIFY(required(features[CoverP]) < Thresholds().whole);
        QCOMPARE(required(Coverage::in(features)).fullerSide(), Side::Premise);
        verify(
            analysed({{pair.premise, {"No dog runs.", "(r / run-02 :ARG0 (d / dog) :polarity -)"}}}).features,
            {{Contradiction, 1}});
    }

    void aFeatureWithoutItsResourceIsAbsent() {
        const Features features = analysed({{{"কুকুর খেলছে"}, {"প্রাণী খেলছে"}}}).features;
        for (const Feature feature : {Feature::WordNet, Feature::Vectors, Feature::Sentence, Feature::CoverH})
            QVERIFY(!features[feature]);
    }

    void theOpenMultilingualWordnetJoinsPrincetons() {
        // Dog and canine, by Princeton's offsets.
        const QString file = m_folder.write(
            "ben.tab", "# Sample\tben\n02084071-n\tben:lemma\tকুকুর\r\n\n02083346-n\tben:lemma\tশ্বাপদ\n");
        verify(analysed({{{"কুকুর"}, {"শ্বাপদ"}}}, {{file}, "none"}).features, {{Feature::WordNet, 0.5}});
        verify(analysed({{{"কুকুরের"}, {"dogs"}}}, {{file}, "none"}).features, {{Feature::WordNet, 1}});
        VERIFY_CONTAINS(refusalOf([&] { WordNetwork(nullptr).load(m_folder.write("no.tab", "a b\n")); }),
                        "is neither");
    }

    void theRuleGivesEachClassAndItsPortions() {
        QCOMPARE(described({{{"Prices rose sharply."}, {"Sharply, prices rose."}}}),
                 "PTE-I {Prices rose sharply}.");
        QCOMPARE(described({{{"Police arrested two men at the airport."}, {"Police arrested two men."}}}),
                 "PTE-II {Police arrested two men} at the airport.");
        QCOMPARE(described({{{"ঢাকায় ভারী বৃষ্টি হয়েছে"}, {"সিলেটে ভারী বৃষ্টি"}}}).section(u' ', 0, 2),
                 "PTE-III ঢাকায় {ভারী");
        QCOMPARE(described({{{"Prices rose."}, {"A cat sleeps."}}}), "PTE-IV Prices rose.");
    }
};

SUBSUME_TEST(PartialFeaturesTest)
#include "features_test.moc"
