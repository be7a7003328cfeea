#include "core/evaluation/alpha_sweep.h"
#include "core/evaluation/comparison.h"
#include "core/evaluation/confusion.h"
#include "core/evaluation/evaluation.h"
#include "core/evaluation/pair_lists.h"
#include "core/evaluation/report_tables.h"
#include "core/metrics/hybrid.h"
#include "core/support/random.h"
#include "tests/support/helpers.h"

#include <QJsonArray>

using namespace subsume;
using namespace subsume::testing;

class RankingTest : public QObject {
    Q_OBJECT

    static ScoreColumn columnOf(std::vector<double> values) {
        ScoreColumn column("scores", values.size(), ScoreStatus::Exact);
        column.values = std::move(values);
        return column;
    }

    static DecisionRule ruleOf(const ScoreColumn& column, double threshold) {
        return {std::make_shared<ScoreColumn>(column), threshold};
    }

    /// 1 is entailed, 0 is not, and anything else is unlabelled.
    static std::vector<Gold> goldFrom(std::string_view digits) {
        std::vector<Gold> gold;
        for (const char digit : digits)
            gold.push_back(digit == '1' ? Gold::Entailed
                                        : (digit == '0' ? Gold::NotEntailed : Gold::Unlabelled));
        return gold;
    }

    const std::vector<Gold> m_gold = goldFrom("101100101001");
    const ScoreColumn m_first = columnOf({.9, .9, .8, .5, .5, .5, .7, .2, .3, .1, .6, 1});
    const ScoreColumn m_second = columnOf({.6, .7, .6, .9, .2, .6, .3, .4, .1, .3, .8, .5});

private slots:
    void manyScoresAreRankedAsFewAre() {
        constexpr std::size_t size = 60'000;
        ScoreColumn column("many", size, ScoreStatus::Exact);
        std::vector<Gold> gold(size);
        std::set<double, std::greater<>> distinct;
        StableRandom random(1);
        for (std::size_t pair = 0; pair < size; ++pair) {
            column.values[pair] =
                pair % 2 == 0 ? random.between(-3, 3) : static_cast<double>(random.next() % 9);
            gold[pair] = random.next() % 2 == 0 ? Gold::Entailed : Gold::NotEntailed;
            distinct.insert(column.values[pair]);
        }
        const Ranking ranking(column, gold);
        QVERIFY(std::ranges::equal(ranking.steps(), distinct, {}, &Ranking::Step::score));
        QCOMPARE(ranking.size(), static_cast<int>(size));
    }

    void publishedCase_data() { addCaseRows("auc-with-ties-and-one-class"); }

    void publishedCase() {
        QFETCH(const QJsonObject, given);
        QJsonArray aucs;
        for (const auto input : given["input"].toArray()) {
            std::vector<double> scores;
            for (const auto score : input.toObject().value("scores").toArray())
                scores.push_back(score.toDouble());
            const QString digits = input.toObject().value("entailed").toVariant().toStringList().join("");
            const std::optional<double> auc = Ranking(columnOf(scores), goldFrom(digits.toStdString())).auc();
            aucs << (auc ? QJsonValue(*auc) : QJsonValue());
        }
        QCOMPARE(aucs, given["expected"].toArray());
    }

    void aucIsTheShareOfWellOrderedCouples() {
        StableRandom random(6);
        for (const int size : {10, 50, 300, 2000}) {
            std::vector<double> scores;
            std::string digits = "10";
            while (std::ssize(scores) < size) {
                scores.push_back(std::round(random.between(-9, 9)) / 7);
                digits += std::string_view("01-").at(random.next() % 3);
            }
            digits.resize(size);
            double wins = 0;
            double couples = 0;
            for (int high = 0; high < size; ++high)
                for (int low = 0; low < size && digits[high] == '1'; ++low)
                    if (digits[low] == '0') {
                        ++couples;
                        wins += scores[high] == scores[low] ? 0.5
                                                            : static_cast<double>(scores[high] > scores[low]);
                    }
            QCOMPARE(required(Ranking(columnOf(scores), goldFrom(digits)).auc()), wins / couples);
        }
    }

    /// The expected values are from ci.auc and roc.test in R's pROC 1.18.0.
    void intervalsAndThePairedTestAgreeWithProc() {
        const Interval first = required(Ranking(m_first, m_gold).aucInterval());
        VERIFY_NEAR(first.low, 0.432494320827250, 1e-12);
        QCOMPARE(first.high, 1.0);
        const Interval second = required(Ranking(m_second, m_gold).aucInterval());
        VERIFY_NEAR(second.low, 0.123745101650639, 1e-12);
        VERIFY_NEAR(second.high, 0.848477120571583, 1e-12);

        const AucDifference difference = required(compareAucs(m_first, m_second, m_gold));
        VERIFY_NEAR(difference.pValue, 0.167920753294592, 1e-12);
        VERIFY_NEAR(difference.interval.low, -0.605345147988181, 1e-12);
        VERIFY_NEAR(difference.interval.high, 0.105345147988181, 1e-12);
        QCOMPARE(required(compareAucs(m_first, m_first, m_gold)).pValue, 1.0);
    }

    void precisionAmongTiesIsTheirMeanWithItsRange() {
        const ScoreColumn column = columnOf({1, .5, .5, .5, .5, 0, 0, 0, 0, 0});
        const std::vector<Gold> gold = goldFrom("1001000000");
        const TopPrecision top = required(Ranking(column, gold).precisionAt(39));
        QCOMPARE(top.taken, 3);
        QCOMPARE(top.tied, 4);
        QCOMPARE(top.expected, 1.5 / 3);
        QCOMPARE(top.range, (Interval{1.0 / 3, 2.0 / 3}));
        QCOMPARE(precisionInFileOrder(top, column, gold), 1.0 / 3);
        QVERIFY(!Ranking(column, gold).precisionAt(9));
    }

    void theSweepIsTheHybridsAucAtEachAlpha() {
        const std::vector<AlphaPoint> sweep = sweepAlpha(m_first, m_second, m_gold);
        QCOMPARE(sweep.size(), 101U);
        for (const AlphaPoint& point : sweep)
            QCOMPARE(point.auc,
                     required(Ranking(hybridColumn(m_first, m_second, point.alpha), m_gold).auc()));
    }

    void theNliAverageLeavesSickOut() {
        Report report;
        for (const auto& [isSick, auc] : {std::pair(true, 0.9), std::pair(false, 0.7), std::pair(false, 0.5)})
            report.datasets.push_back({"set", isSick, 1, 1, 0, {{"TokP", {}, 1, 0, auc}}});
        QCOMPARE(required(report.meanAuc("TokP", Average::All)), 0.7);
        QCOMPARE(required(report.meanAuc("TokP", Average::Nli)), 0.6);
    }

    void eachCellOfTheConfusionMatrixListsItsPairs() {
        const Confusion counts = Confusion::at(Ranking(m_first, m_gold), 0.6);
        QCOMPARE(counts.truePositives, 4);
        QCOMPARE(counts.falsePositives, 2);
        QCOMPARE(counts.falseNegatives, 2);
        QCOMPARE(counts.trueNegatives, 4);
        QCOMPARE(pairsInCell(m_first, m_gold, 0.6, Gold::NotEntailed, true), (PairList{1, 10}));
        QCOMPARE(mostConfidentMistakes(ruleOf(m_first, 0.55), m_gold), (PairList{1, 8, 3, 10}));
        const Changes changes = fixedAndBroken(ruleOf(m_first, 0.6), ruleOf(m_second, 0.6), m_gold);
        QCOMPARE(changes.fixed, PairList{3});
        QCOMPARE(changes.broken.size(), 3U);
    }

    void columnsDisagreeOnlyWhereTheirOwnRulesDo() {
        const std::vector<Gold> gold = goldFrom("1100");
        const DecisionRule unit = ruleOf(columnOf({0.9, 0.6, 0.4, 0.1}), 0.5);
        QCOMPARE(disagreements(unit, ruleOf(columnOf({20, 30, 5, 8}), 10), gold), PairList());
        ScoreColumn labelled = columnOf({0.4, 0.9, 0.8, 0.2});
        labelled.verdicts = {Label::Entailment, Label::Neutral, Label::Contradiction, std::nullopt};
        const DecisionRule byVerdicts{std::make_shared<ScoreColumn>(labelled), 0.5, true};
        QCOMPARE(disagreements(unit, byVerdicts, gold), PairList{1});
        QCOMPARE(mostConfidentMistakes(byVerdicts, gold), PairList{1});
    }

    void hybridsOfOtherPartsAreNotAveraged() {
        const auto resultOf = [](const char* text) {
            ScoreColumn part = columnOf({1, 0});
            part.name = text;
            return DatasetResult{
                .name = text,
                .columns = {evaluateColumn(hybridColumn(columnOf({1, 0}), part, 0.5), {}, goldFrom("10"))}};
        };
        QCOMPARE((Report{{resultOf("mine"), resultOf("mine")}, {}}).meanAuc("Hybrid", Average::All), 1.0);
        const Report mixed{{resultOf("mine"), resultOf("TokP")}, {}};
        QCOMPARE(mixed.meanAuc("Hybrid", Average::All), std::nullopt);
        QCOMPARE(aucTable(mixed).rows.at(0).at(3).text, "100.0 [0.50 × scores + 0.50 × TokP]");
    }

    void threeClassesHaveTheirOwnF1() {
        using enum Label;
        const std::vector<std::optional<Label>> gold{Entailment, Entailment, Neutral, Contradiction,
                                                     std::nullopt};
        const std::vector<std::optional<Label>> said{Entailment, Neutral, Neutral, Neutral, Neutral};
        const ClassConfusion confusion(gold, said);
        QCOMPARE(confusion.accuracy(), 0.5);
        QCOMPARE(confusion.pairsIn(2, 1), PairList{3});
        QCOMPARE(confusion.ofClass(0).f1(), 2.0 / 3);
        QCOMPARE(confusion.ofClass(1).f1(), 0.5);
        QCOMPARE(confusion.ofClass(2).f1(), 0.0);
    }

    void aSampleDependsOnItsSeedAndNotOnTheOrder() {
        PairList pairs(100);
        std::iota(pairs.begin(), pairs.end(), 0);
        const PairList sample = samplePairs(pairs, 10, 7);
        QCOMPARE(sample.size(), 10U);
        QCOMPARE(samplePairs({pairs.rbegin(), pairs.rend()}, 10, 7), sample);
        QVERIFY(samplePairs(pairs, 10, 8) != sample);
    }
};

SUBSUME_TEST(RankingTest)
#include "ranking_test.moc"
