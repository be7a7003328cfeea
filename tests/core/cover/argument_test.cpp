#include "core/annotation/corrections.h"
#include "core/metrics/cover/readings.h"
#include "tests/core/cover/cover_support.h"

#include <QDir>

using namespace subsume;
using namespace subsume::testing;

class ArgumentTest : public QObject {
    Q_OBJECT

    Scorer m_scorer;
    TextStore m_store;

    Explanation explained(const Pair& pair, const char* metric = "CoverP") {
        return m_scorer.explain(pair, coverMetric(metric)).explanation;
    }

    static QString textOf(const std::vector<Reason>& reasons) {
        QStringList texts;
        for (const Reason& reason : reasons)
            texts << reason.text;
        return texts.join(u' ');
    }

    Pair corrected(Pair pair, Side side, const Corrections& corrections) {
        pair[side].comments = m_store.copy(corrections.writtenInto(pair[side].comments, pair[side].sentence));
        return pair;
    }

    /// What a text has of the prover's or AMR's notation, and the sentences do not have themselves.
    static QString codeIn(const QString& text, const Pair& pair) {
        static const QRegularExpression code(
            R"(\b[xe]\d+\b|#\d|:[a-zA-Z]+\b|\b(arg|ARG|op|snt)\d|[a-z]-\d\d\b|\(past\)|\[[a-z]|\.(past|present)|-(entity|quantity))");
        const QString typed = toQString(pair.premise.sentence) + u' ' + toQString(pair.hypothesis.sentence);
        for (const QRegularExpressionMatch& match : code.globalMatch(text))
            if (!typed.contains(match.captured(), Qt::CaseInsensitive))
                return match.captured() + " in: " + text;
        return {};
    }

    static QString codesIn(const Explanation& explanation, const Pair& pair) {
        QString all = textOf(explanation.reasons) +
                      textOf(explanation.counterExample.value_or(CounterExample()).statements);
        for (const Assumption& assumption : explanation.assumptions)
            all += assumption.text;
        for (const Ambiguity& ambiguity : explanation.ambiguities)
            for (const Ambiguity::Reading& reading : ambiguity.readings)
                all += ambiguity.question + reading.text;
        return explanation.reasons.empty() ? "no reasons for " + toQString(pair.hypothesis.sentence)
                                           : codeIn(all, pair);
    }

private slots:
    void reasonsFollowTheArgument_data() {
        QTest::addColumn<QString>("premise");
        QTest::addColumn<QString>("hypothesis");
        QTest::addColumn<QString>("reasons");
        const auto row = [](const char* premise, const char* hypothesis, const char* reasons) {
            QTest::newRow(hypothesis) << premise << hypothesis << reasons;
        };
        row("Every cellist reads music.\nIvo is a cellist.", "Ivo reads something.",
            "Ivo is a cellist, and every cellist reads music, so Ivo reads music. “Music” counts as "
            "“something”. "
            "So Ivo reads something.");
        row("all men are mortal\nit rains\nSocrates is a man", "Socrates is mortal.",
            "Socrates is a man, and all men are mortal, so Socrates is mortal.");
        row("Ann sings or dances. Ann does not sing.", "Ann dances.",
            "Ann sings or dances, and Ann does not sing, so Ann dances.");
        row("A young boy is playing outside.", "A child is playing.",
            "“Boy” is a kind of “child”. The hypothesis does not need “young” and “outside”. So a child is "
            "playing.");
        row("Bob is a former teacher.", "Bob is a teacher.",
            "“A former teacher” does not give “teacher”. So the premise can be true and the hypothesis "
            "false.");
        row("No bird sang.", "No robin sang.",
            "“Robin” is a kind of “bird”, so what “no” says of the one covers the other. So no robin sang.");
        row("Ann managed to leave.", "Ann left.",
            "“Managed” settles whether what follows it is true. So Ann left.");
        row("Five candles are burning.", "At least two candles are burning.",
            "The amount in “five candles” gives that in “at least two candles”. So at least two candles are "
            "burning.");
        row("The soup is hot.", "The soup is cold.",
            "Both sides are taken to be about the same “soup”. “Hot” and “cold” exclude each other. So “the "
            "soup is "
            "hot” and “the soup is cold” cannot both be true.");
        row("A dog barks.", "A black dog barks.",
            "The premise gives no ground for “black”. So the premise can be true and the hypothesis false.");
        row("Some dogs bark. Rex is a dog.", "Rex barks.",
            "The premise does not say that “Rex” is the doer in “barks”. So the premise can be true and the "
            "hypothesis false.");
    }

    void reasonsFollowTheArgument() {
        QFETCH(const QString, premise);
        QFETCH(const QString, hypothesis);
        QTEST(textOf(explained(parsedPair(premise.toStdString(), hypothesis.toStdString())).reasons),
              "reasons");
    }

    void aCounterExampleIsToldInPlainStatements() {
        const auto told = [&](const char* premise, const char* hypothesis) {
            return textOf(required(explained(parsedPair(premise, hypothesis)).counterExample).statements);
        };
        QCOMPARE(told("If it rains, the street is wet.\nThe street is wet.", "It rains."),
                 "The street is wet. There is no case of “rains” here.");
        QCOMPARE(told("The dog chased the cat.", "The cat chased the dog."),
                 "The dog chased the cat. Nothing else is so.");
        VERIFY_CONTAINS(told("Ann bought a fake diamond.", "Ann bought a diamond."),
                        "Ann bought the fake diamond.");
        VERIFY_CONTAINS(told("Ann is looking for a unicorn.", "There is a unicorn."),
                        "Ann is looking for something.");
        // The bird that does not fly is the point of the example.
        VERIFY_CONTAINS(told("Most birds fly.", "Every bird flies."), "Nothing more is true of the");
    }

    void eachAntecedentHasItsVerdictAndNoneIsProvedUnasked() {
        const Pair pair = parsedPair("John met Bill. He smiled.", "John smiled.");
        const Explanation open = explained(pair);
        QCOMPARE(open.basis, "assumed");
        QCOMPARE(open.assumptions.at(0).text, "“He” stands for “John”.");
        const Ambiguity& pronoun = open.ambiguities.at(0);
        QVERIFY(pronoun.isOpen());
        for (const auto& [reading, verdict] : {std::pair(0, "entailment"), std::pair(1, "neutral")}) {
            const Explanation chosen = explained(corrected(
                pair, Side::Premise, cover::withReading({}, pronoun, pronoun.readings.at(reading).choice)));
            QCOMPARE(verdictOf(chosen), verdict);
            QCOMPARE(chosen.verdict, pronoun.readings.at(reading).verdict);
            QVERIFY(chosen.unsure.isEmpty() && chosen.assumptions.empty());
        }
    }

    void aRefusedAssumptionIsNotUsedForThatPairAlone() {
        const Pair pair = parsedPair("Every guest left.", "Some guest left.");
        QCOMPARE(explained(pair).assumptions.at(0).rule, "existence");
        const Explanation refused =
            explained(corrected(pair, Side::Hypothesis, {.refused = {"existence", "no such rule"}}));
        QCOMPARE(verdictOf(refused), "neutral");
        QVERIFY(refused.assumptions.size() == 1 && refused.assumptions[0].isRefused);
        QCOMPARE(verdictOf(explained(pair)), "entailment");
    }

    void aChosenSenseIsTheWordsOnlyOne() {
        const Pair pair = parsedPair("Ann saw a crane.", "Ann saw a bird.");
        const auto withSense = [&](int rank) {
            return explained(
                corrected(pair, Side::Premise, {.senses = {{"crane", {PartOfSpeech::Noun, rank}}}}));
        };
        QCOMPARE(verdictOf(withSense(3)), "neutral");
        QCOMPARE(verdictOf(withSense(4)), "entailment");
        QCOMPARE(withSense(4).basis, "proved");
    }

    void otherMetricsGiveReasonsInWordsToo() {
        const Pair pair = pairOf("(s / sing-01 :ARG0 (m / man))",
                                 "(s / sing-01 :polarity - :ARG0 (m / man :mod (o / old)))");
        VERIFY_CONTAINS(textOf(explained(pair, "SmatchP").reasons), "“old” as the quality of “man”");
        for (const char* metric : {"SmatchP", "GTokR", "WWLKS", "NMoverP"})
            QCOMPARE(codesIn(explained(pair, metric), pair), "");
    }

    void noReasonForAGraphHasACode() {
        for (const char* name : {"minimal-pairs.tsv", "probes.tsv"})
            for (const Corpus corpus = coverFixture(name); Pair pair : corpus.pairs) {
                QCOMPARE(codesIn(explained(pair), pair), "");
                pair.premise.sentence = pair.hypothesis.sentence = {};
                QCOMPARE(codesIn(explained(pair), pair), "");
            }
    }

    /// An even sample, unless SUBSUME_TEST_ALL is set.
    void noReasonForTheSuitesHasACode() {
        REQUIRE_CORPORA()
        const QFileInfoList suites = QDir(corpusPath("data/suites")).entryInfoList({"*.dev.tsv"});
        QVERIFY(suites.size() >= 13);
        QStringList faults;
        for (const QFileInfo& suite : suites) {
            const Corpus corpus = corpusAt(suite.filePath());
            const std::size_t step =
                qEnvironmentVariableIsSet("SUBSUME_TEST_ALL") ? 1 : 1 + corpus.pairs.size() / 20;
            for (std::size_t index = 0; index < corpus.pairs.size(); index += step) {
                const Pair pair =
                    parsedPair(corpus.pairs[index].premise.sentence, corpus.pairs[index].hypothesis.sentence);
                faults << codesIn(explained(pair), pair);
            }
        }
        faults.removeAll(QString());
        for (const QString& fault : faults)
            qWarning().noquote() << fault;
        QCOMPARE(faults.size(), 0);
    }
};

SUBSUME_TEST(ArgumentTest)
#include "argument_test.moc"
