#include "core/metrics/cover/cover_rules.h"
#include "tests/core/cover/cover_support.h"

using namespace subsume;
using namespace subsume::testing;

class CoverExplanationTest : public QObject {
    Q_OBJECT

    static QStringList conceptsOf(const ExplainedPair& explained, const std::vector<Part>& parts, Side side) {
        QStringList concepts;
        for (const Part& part : parts)
            if (part.side == side)
                concepts << explained.textOf(part);
        concepts.sort();
        return concepts;
    }

private slots:
    void aWordLinkShowsItsPath() {
        const ExplainedPair explained =
            Scorer().explain(pairOf("(p / play-01 :ARG0 (p2 / puppy))",
                                    "(p / play-01 :ARG0 (d / dog) :location (o / outdoors))"),
                             coverMetric());
        const Explanation& explanation = explained.explanation;
        VERIFY_CONTAINS(ledgerText(explanation), "✗ nothing in the premise supports outdoors");
        const auto link = std::ranges::find(explanation.links, QStringLiteral("⊑"), &Link::caption);
        QVERIFY(link != explanation.links.end());
        QCOMPARE(explained.textOf(link->premise), "puppy");
        QCOMPARE(explained.textOf(link->hypothesis), "dog");
        const LedgerRow& row = explanation.ledger.at(link->row);
        QCOMPARE(row.text, "puppy is a kind of dog");
        QCOMPARE(row.rule, "hypernyms");
        QCOMPARE(row.words.premise, "puppy");
        QCOMPARE(row.words.hypothesis, "dog");
        VERIFY_CONTAINS(row.detail, "a young dog\n→ dog");
    }

    void aContradictionNamesWhatIsDenied() {
        const Explanation explanation = explainCover(
            pairOf("(m / man :polarity - :ARG0-of (p / play-01))", "(p / play-01 :ARG0 (m / man))"));
        QCOMPARE(explanation.score, 0);
        VERIFY_CONTAINS(ledgerText(explanation), "⊥ the premise denies what the other side asserts of play");
        QVERIFY(std::ranges::count(explanation.links, QStringLiteral("⊥"), &Link::caption) > 0);
    }

    void signsReadFromPremiseToHypothesisUnderNegation() {
        const Explanation explanation =
            explainCover(pairOf("(s / sing-01 :ARG0 (b / bird :quant (n / no)))",
                                "(s / sing-01 :ARG0 (r / robin :quant (n / no)))"));
        QCOMPARE(explanation.score, 1);
        VERIFY_CONTAINS(ledgerText(explanation),
                        "⊒ robin is a kind of bird (here general and specific trade places)");
    }

    void scopesAreMarked() {
        const ExplainedPair explained =
            Scorer().explain(pairOf("(b / buy-01 :polarity - :ARG0 (i / i) :ARG1 (c / car))",
                                    "(s / sing-01 :ARG0 (b / bird :mod (e / every)))"),
                             coverMetric());
        const Explanation& explanation = explained.explanation;
        QCOMPARE(conceptsOf(explained, explanation.negated, Side::Premise),
                 QStringList({"-", "buy-01", "car"}));
        QCOMPARE(conceptsOf(explained, explanation.negated, Side::Hypothesis), QStringList());
        QCOMPARE(conceptsOf(explained, explanation.downward, Side::Hypothesis),
                 QStringList({"bird", "every"}));
    }

    void aWordThatTheGraphLostIsNotTakenAsProved() {
        const Pair pair{
            {{"A boy is sitting.", "(s / sit-01 :ARG1 (b / boy))"}, {"A girl is sitting.", "(s / sit-01)"}}};
        VERIFY_CONTAINS(explainCover(pair).unsure.join(u' '), "no node for “girl”");
    }

    void someKindsOfPlaceAreOutdoors() {
        const auto verdict = [](const std::string& place, const std::string& setting) {
            const std::string sentence = "A dog sleeps in a " + place;
            const std::string premise = "(s / sleep-01 :ARG0 (d / dog) :location (p / " + place + "))";
            const std::string hypothesis = "(d / dog :location (o / " + setting + "))";
            return explainCover({{{sentence, premise}, {"", hypothesis}}}).verdict;
        };
        QCOMPARE(verdict("park", "outdoors"), Label::Entailment);
        QCOMPARE(verdict("kitchen", "indoors"), Label::Entailment);
        QCOMPARE(verdict("kitchen", "outside"), Label::Neutral);
        QCOMPARE(verdict("basket", "outside"), Label::Neutral);
    }

    void saysWhenItIsUnsure() {
        const char* const statement = "(v / vote-01 :ARG0 (y / you))";
        QCOMPARE(explainCover(pairOf(statement, statement)).unsure, QStringList());
        const Explanation question =
            explainCover(pairOf("(v / vote-01 :ARG0 (y / you) :polarity (a / amr-unknown))", statement));
        VERIFY_CONTAINS(question.unsure.join(u' '), "A question or a command");
    }

    void batchDetailsNameWhatIsResponsible() {
        const std::array pairs{
            pairOf("(s / sing-01 :ARG0 (r / robin))", "(s / sing-01 :ARG0 (b / bird))"),
            pairOf("(s / sing-01 :ARG0 (b / bird))", "(s / sing-01 :ARG0 (r / robin) :manner (l / loud))")};
        const std::vector<QJsonObject> details =
            Scorer().score(pairs, std::array{coverMetric()}, {}, true).details;
        const auto compact = [](const QJsonObject& json) {
            return QJsonDocument(json).toJson(QJsonDocument::Compact);
        };
        QCOMPARE(
            compact(details[0]),
            R"({"cover":{"assumptions":[],"basis":"proved","rules":["hypernyms"],"unsure":[],"words":[["robin","bird"]]},"verdict":"entailment"})");
        QCOMPARE(
            compact(details[1]),
            R"({"cover":{"assumptions":[],"basis":"counter-model","rules":["hypernyms"],"unsure":[],"words":[["bird","robin"],["","loud"]]},"verdict":"neutral"})");
    }

    void settingsSurviveJson() {
        const CoverSettings settings{
            CoverReading::Strict,
            {"negation", "roles"},
            {{"wug", "bird", WordRelation::MoreSpecific}, {"café", "bar", WordRelation::Unrelated}}};
        QVERIFY(CoverSettings::fromJson(settings.toJson()) == settings);
        QVERIFY(CoverSettings::fromJson({}) == CoverSettings());
        for (const char* key : {"reading", "rules_off", "word_links"})
            VERIFY_CONTAINS(refusalOf([&] { CoverSettings::fromJson({{key, QJsonArray{"what"}}}); }), key);
    }

    void theManualListsEveryRule() {
        const QString manual = QString::fromUtf8(fileContent(sourcePath("docs/cover-rules.md")));
        for (const CoverRule& rule : coverRules())
            for (const QString& text : {QString(rule.key), rule.description(), QString(rule.example)})
                QVERIFY2(manual.contains(text), qPrintable(text));
    }
};

SUBSUME_TEST(CoverExplanationTest)
#include "explanation_test.moc"
