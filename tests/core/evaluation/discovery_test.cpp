#include "core/evaluation/discovery/constructions.h"
#include "core/evaluation/findings.h"
#include "core/models/parser/parser.h"
#include "core/support/random.h"
#include "tests/support/helpers.h"

#include <QRegularExpression>

using namespace subsume;
using namespace subsume::testing;
using discovery::Construction;

Q_DECLARE_METATYPE(Construction)

class DiscoveryTest : public QObject {
    Q_OBJECT

    using Membership = std::function<bool(const Pair&)>;

    /// Groups are planted by their spelling, and so by none of the search's own code.
    static Membership matching(Side side, const char* pattern) {
        return [side, expression = QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption)](
                   const Pair& pair) { return toQString(pair[side].sentence).contains(expression); };
    }

    static Membership both(const Membership& one, const Membership& other) {
        return [=](const Pair& pair) { return one(pair) && other(pair); };
    }

    static std::map<QString, Membership> plantedKinds() {
        constexpr auto negation = R"(\b(no|not|nobody|none)\b|n't)";
        return {
            {"passive", matching(Side::Hypothesis, R"(\bbeing \w+ )")},
            {"negation of one side",
             [premise = matching(Side::Premise, negation), hypothesis = matching(Side::Hypothesis, negation)](
                 const Pair& pair) { return premise(pair) != hypothesis(pair); }},
            {"number", matching(Side::Premise, R"(\b(two|three|four|five)\b)")},
            {"one word", matching(Side::Hypothesis, R"(\bdogs?\b)")},
            {"relative clause", matching(Side::Premise, R"(\b(which|who|that)\b)")},
            {"more general word", both(matching(Side::Premise, R"(\b(man|woman|boy|girl)\b)"),
                                       matching(Side::Hypothesis, R"(\bperson\b)"))},
            {"graph pattern",
             [](const Pair& pair) { return toQString(pair.hypothesis.penman).contains(":location"); }},
            {"length", [](const Pair& pair) { return std::ranges::count(pair.premise.sentence, ' ') >= 14; }},
            {"gold and coordination", both(matching(Side::Premise, " and "),
                                           [](const Pair& pair) { return pair.label == Label::Entailment; })},
            {"three conditions",
             both(both(matching(Side::Premise, R"(\bman\b)"), matching(Side::Hypothesis, "playing")),
                  [](const Pair& pair) { return pair.label == Label::Neutral; })}};
    }

    [[nodiscard]] std::shared_ptr<ScoreColumn> simulated(const Membership& isInside,
                                                         std::uint64_t seed) const {
        auto column = std::make_shared<ScoreColumn>("mine", m_sick.size(), ScoreStatus::Exact);
        StableRandom random(seed);
        for (int index = 0; index < m_sick.size(); ++index) {
            const Pair& pair = m_sick.pair(index);
            const bool isWrong = random.between(0, 1) < (isInside(pair) ? 0.55F : 0.08F);
            column->values[index] = (pair.label == Label::Entailment) != isWrong ? 0.9 : 0.1;
        }
        return column;
    }

    [[nodiscard]] std::vector<discovery::Group> findingsOf(const ColumnSet& columns, const Focus& focus,
                                                           const Work& work = {}) const {
        return discover({m_sick, {"mine"}, columns}, goldOf(m_sick), focus, work);
    }

    [[nodiscard]] double bestF1(std::span<const discovery::Group> groups, const Membership& isInside) const {
        const auto planted = static_cast<double>(std::ranges::count_if(m_sick.corpus->pairs, isInside));
        double best = 0;
        for (const discovery::Group& group : groups.first(std::min<std::size_t>(3, groups.size()))) {
            const auto hits =
                std::ranges::count_if(group.pairs, [&](int pair) { return isInside(m_sick.pair(pair)); });
            best = std::max(best, 2.0 * static_cast<double>(hits) /
                                      (planted + static_cast<double>(group.pairs.size())));
        }
        return best;
    }

private slots:
    void initTestCase() {
        if (haveCorpora())
            m_sick = Dataset::of(corpusAt(corpusPath("data/sick/sick.train.txt")));
    }

    void plantedErrorsAreAmongTheFirstThreeFindings_data() {
        QTest::addColumn<QString>("kind");
        for (const auto& [kind, isInside] : plantedKinds())
            QTest::newRow(qPrintable(kind)) << kind;
    }

    void plantedErrorsAreAmongTheFirstThreeFindings() {
        REQUIRE_CORPORA()
        QFETCH(QString, kind);
        const Membership isInside = plantedKinds().at(kind);
        const auto groups = findingsOf({{"mine", simulated(isInside, 7)}}, m_focus);
        QVERIFY2(bestF1(groups, isInside) >= 0.7,
                 groups.empty() ? "nothing" : qPrintable(groups[0].description));
        QVERIFY(groups.front().p < 0.001);
    }

    void twoCausesAreBothFoundAndNeitherTwice() {
        REQUIRE_CORPORA()
        const Membership passive = plantedKinds().at("passive");
        const Membership number = plantedKinds().at("number");
        const auto groups = findingsOf(
            {{"mine", simulated([&](const Pair& pair) { return passive(pair) || number(pair); }, 3)}},
            m_focus);
        QCOMPARE(groups.size(), 2U);
        QVERIFY(bestF1(groups, passive) >= 0.9);
        QVERIFY(bestF1(groups, number) >= 0.9);
    }

    void aPartThatIsNeverWrongMakesNoSecondFinding() {
        REQUIRE_CORPORA()
        const Membership passive = plantedKinds().at("passive");
        auto column = simulated(passive, 4);
        for (int index = 0; index < m_sick.size(); ++index)
            if (const Pair& pair = m_sick.pair(index); passive(pair) && pair.label == Label::Contradiction)
                column->values[index] = 0.1;
        QCOMPARE(findingsOf({{"mine", column}}, m_focus).size(), 1U);
    }

    void randomErrorsGiveNoFinding() {
        REQUIRE_CORPORA()
        int seedsWithFindings = 0;
        for (std::uint64_t seed = 1; seed <= 20; ++seed)
            seedsWithFindings +=
                findingsOf({{"mine", simulated([](const Pair&) { return false; }, seed)}}, m_focus).empty()
                    ? 0
                    : 1;
        QVERIFY(seedsWithFindings <= 1);
    }

    void twoModelsDifferWhereOneFails() {
        REQUIRE_CORPORA()
        const Membership isInside = plantedKinds().at("one word");
        Focus focus = m_focus;
        focus.baseline = "other";
        focus.findsDifferences = true;
        const auto groups = findingsOf(
            {{"mine", simulated([](const Pair&) { return false; }, 1)}, {"other", simulated(isInside, 2)}},
            focus);
        QVERIFY(bestF1(groups, isInside) >= 0.9);
        VERIFY_CONTAINS(describeFinding(groups.front(), focus),
                        "Hypothesis has a form of “dog”: they differ on ");
    }

    void theSearchReportsProgressAndStops() {
        REQUIRE_CORPORA()
        std::stop_source stop;
        const Work work{1, stop.get_token(), [&](std::size_t, std::size_t) { stop.request_stop(); }};
        const Focus fresh{.column = "mine", .scorer = m_focus.scorer};
        QVERIFY_THROWS_EXCEPTION(
            Cancelled, (void)findingsOf({{"mine", simulated(plantedKinds().at("number"), 1)}}, fresh, work));
    }

    void fishersTestEqualsScipys() {
        VERIFY_NEAR(std::exp(discovery::logFisher(8, 10, 9, 16)), 0.024475524475524476, 1e-12);
        VERIFY_NEAR(discovery::logFisher(130, 230, 500, 4927), -167.67033124, 1e-6);
    }

    void constructionsAreFoundWithAndWithoutSyntax_data() {
        QTest::addColumn<Construction>("construction");
        QTest::addColumn<QString>("with");
        QTest::addColumn<QString>("without");
        QTest::newRow("passive") << Construction::Passive << "The letter was not written by Ann."
                                 << "Ann has written a letter.";
        QTest::newRow("past") << Construction::Past << "The dog barked."
                              << "The dog is chased by a cat.";
        QTest::newRow("perfect") << Construction::Perfect << "Ann has eaten the cake."
                                 << "Ann has a cake.";
        QTest::newRow("progressive") << Construction::Progressive << "Ann is reading."
                                     << "Ann is a king.";
        QTest::newRow("plural subject") << Construction::PluralSubject << "The children see a dog."
                                        << "A child sees the dogs.";
        QTest::newRow("embedding") << Construction::EmbeddedClause << "Ann wants to leave."
                                   << "Ann goes to the park.";
        QTest::newRow("relative") << Construction::RelativeClause << "The man who sang left."
                                  << "Ann knows that Bo sang.";
    }

    void constructionsAreFoundWithAndWithoutSyntax() {
        QFETCH(Construction, construction);
        QFETCH(QString, with);
        QFETCH(QString, without);
        for (const QString& text : {with, without}) {
            const std::string sentence = text.toStdString();
            const std::array views{std::string_view(sentence)};
            for (const std::string& comments : {std::string(), m_parser->parse(views).front().anchors})
                QCOMPARE(discovery::ReadSentence::of(sentence, comments, m_vocabulary)
                             .constructions.test(static_cast<std::size_t>(construction)),
                         text == with);
        }
    }

private:
    Dataset m_sick;
    Focus m_focus{.column = "mine", .scorer = std::make_shared<Scorer>()};
    discovery::Vocabulary m_vocabulary{{}};
    std::shared_ptr<const Parser> m_parser = Parser::make({});
};

SUBSUME_TEST(DiscoveryTest)
#include "discovery_test.moc"
