#include "core/metrics/smatch/integer_program.h"
#include "core/metrics/smatch/search.h"
#include "core/metrics/smatch/smatch.h"
#include "tests/support/helpers.h"
#include "tests/support/random_graph.h"

#include <set>

using namespace subsume;
using namespace subsume::testing;

class SmatchTest : public QObject {
    Q_OBJECT

    static Scores scoresOf(const QString& premise, const QString& hypothesis, smatch::RootTriple root,
                           SmatchBudget budget = {}) {
        const amr::Graph left = graphOf(premise.toStdString());
        const amr::Graph right = graphOf(hypothesis.toStdString());
        return SmatchMetric(root, budget).score({{}, {&left, &right}}, {{{true, true, true}}, true});
    }

    /// Tries every map on the triples as text, and so shares nothing with either solver. The
    /// hypothesis's variables are h0, h1, … and the premise's p0, p1, ….
    static int exhaustiveOptimum(const amr::Graph& premise, const amr::Graph& hypothesis, int variables) {
        const auto premiseTriples = premise.triples();
        const std::set known(premiseTriples.begin(), premiseTriples.end());
        const auto triples = hypothesis.triples();
        std::string order = std::string("012345").substr(0, variables);
        int best = 0;
        do {
            const auto mapped = [&](const std::string& name) {
                return name[0] == 'h' ? std::string{'p', order[name[1] - '0']} : name;
            };
            best = std::max<int>(best, std::ranges::count_if(triples, [&](const auto& triple) {
                                     return known.contains({mapped(triple[0]), triple[1], mapped(triple[2])});
                                 }));
        } while (std::ranges::next_permutation(order).found);
        return best;
    }

    static smatch::Alignment byCbcAlone(const smatch::AlignmentProblem& problem) {
        return smatch::alignByIntegerProgram(
            problem, {smatch::Mapping(problem.rowCount(), -1), 0, problem.triples.hypothesis}, 100'000);
    }

private slots:
    void publishedCases_data() { addCaseRows("smatch"); }

    void publishedCases() {
        QFETCH(const QJsonObject, given);
        const Scores scores =
            scoresOf(given["premise"].toString(), given["hypothesis"].toString(), smatch::RootTriple::None);
        const QJsonValue counts = scores.details.value("smatch");
        for (const char* key : {"matched", "premise_triples", "hypothesis_triples"})
            QCOMPARE(counts[key].toInt(), given[key].toInt());
        QCOMPARE(scores.status, ScoreStatus::Exact);
        QCOMPARE(scores.values[Direction::P],
                 counts["matched"].toDouble() / counts["hypothesis_triples"].toInt());
    }

    void theRootTripleFollowsItsSetting() {
        const auto precision = [](smatch::RootTriple root) {
            return scoresOf("(r / run-02 :ARG0 (d / dog))", "(w / walk-01 :ARG0 (d / dog))", root)
                .values[Direction::P];
        };
        QCOMPARE(precision(smatch::RootTriple::Concept), 2.0 / 4);
        QCOMPARE(precision(smatch::RootTriple::Variable), 3.0 / 4);
        QCOMPARE(precision(smatch::RootTriple::None), 2.0 / 3);
    }

    void bothSolversAgreeWithExhaustiveSearch() {
        StableRandom random(3);
        for (int round = 0; round < 120; ++round) {
            const int premiseSize = 1 + round % 5;
            const int hypothesisSize = 1 + round / 5 % 5;
            const amr::Graph premise = graphOf(randomPenman(random, premiseSize, 'p'));
            const amr::Graph hypothesis = graphOf(randomPenman(random, hypothesisSize, 'h'));
            const smatch::AlignmentProblem problem(premise, hypothesis, smatch::RootTriple::None);
            const int optimum = exhaustiveOptimum(premise, hypothesis, std::max(premiseSize, hypothesisSize));
            for (const smatch::Alignment& found :
                 {smatch::alignBySearch(problem, 10'000), byCbcAlone(problem)}) {
                QVERIFY(found.proven());
                QCOMPARE(found.matched, optimum);
                QCOMPARE(problem.count(found.mapping), optimum);
            }
        }
    }

    void bothSolversAgreeOnLargerGraphs() {
        StableRandom random(4);
        for (int round = 0; round < 20; ++round) {
            const amr::Graph premise = graphOf(randomPenman(random, 12));
            const amr::Graph hypothesis = graphOf(randomPenman(random, 10));
            const smatch::AlignmentProblem problem(premise, hypothesis, smatch::RootTriple::Concept);
            const smatch::Alignment searched = smatch::alignBySearch(problem, 10'000);
            QVERIFY(searched.proven());
            QCOMPARE(searched.matched, byCbcAlone(problem).matched);
        }
    }

    void aSpentBudgetGivesBothBounds() {
        StableRandom random(5);
        int unproven = 0;
        for (int round = 0; round < 10; ++round) {
            const QString premise = toQString(randomPenman(random, 16));
            const QString hypothesis = toQString(randomPenman(random, 16));
            const Scores hurried = scoresOf(premise, hypothesis, smatch::RootTriple::None, {0, 0});
            const QJsonValue bounds = hurried.details.value("smatch");
            if (bounds["optimal"].toBool())
                continue;
            ++unproven;
            QCOMPARE(hurried.status, ScoreStatus::NotProven);
            const QJsonValue exact =
                scoresOf(premise, hypothesis, smatch::RootTriple::None).details.value("smatch");
            QVERIFY(bounds["matched"].toInt() <= exact["matched"].toInt());
            QVERIFY(exact["matched"].toInt() <= bounds["upper_bound"].toInt());
        }
        QVERIFY(unproven > 0);
    }
};

SUBSUME_TEST(SmatchTest)
#include "smatch_test.moc"
