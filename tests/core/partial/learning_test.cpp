#include "core/partial/block_svm.h"
#include "core/partial/experiment.h"
#include "core/support/random.h"
#include "tests/support/helpers.h"

#include <set>

using namespace subsume;
using namespace subsume::partial;
using namespace subsume::testing;

class PartialLearningTest : public QObject {
    Q_OBJECT

    static constexpr std::array used{Feature::Cosine, Feature::Unigram, Feature::Bigram};

    [[nodiscard]] Classes classesAt(const QString& key) const {
        Classes classes;
        for (const auto one : m_peer[key].toArray())
            classes.emplace_back(allPartialClasses.at(one.toInt()));
        return classes;
    }

    [[nodiscard]] Classes predictions(const TrainedModel& model) const {
        Classes classes;
        for (const Features& features : m_examples.features)
            classes.push_back(model.classify(features));
        return classes;
    }

    const QJsonDocument m_peer =
        QJsonDocument::fromJson(fileContent(sourcePath("tests/fixtures/partial/scikit-learn.json")));
    Examples m_examples;
    Folder m_folder;

private slots:
    void initTestCase() {
        m_examples.classes = classesAt("gold");
        for (const QJsonValue row : m_peer["rows"].toArray()) {
            Features& features = m_examples.features.emplace_back();
            for (int column = 0; const Feature feature : used)
                features.set(feature, row[column++].toDouble());
            features.set(Feature::WordsH, 0.5);
        }
    }

    void tenTimesTheRowsAreTenTimesTheSameWork() {
        const auto blocksOf = [](std::size_t rows) {
            Fitting whole{Learner::Svm, 1, 1, std::vector<float>(rows)};
            for (std::size_t row = 0; row < rows; ++row)
                whole.classes.push_back(row % 10 == 0 ? 1 : 0);
            std::vector<std::pair<std::size_t, std::ptrdiff_t>> sizesAndRare;
            const auto count = [&](const Fitting& block) {
                sizesAndRare.emplace_back(block.rows.size(), std::ranges::count(block.classes, 1));
                return Fitted();
            };
            fitSvmInBlocks(whole, count, {1});
            return sizesAndRare;
        };
        QCOMPARE(blocksOf(60'000), std::vector(10, blocksOf(6000).at(0)));
    }

    void theSvmsOfTheBlocksAreAveraged() {
        float next = 0;
        const Fitted mean = fitSvmInBlocks(
            {Learner::Svm, 1, 1, {0, 0, 0, 0}, {0, 0, 1, 1}},
            [&](const Fitting&) {
                ++next;
                return Fitted{{}, {{0, 1, {0}, {2 * next, 10 * next}}}, {{next}}, 0.5};
            },
            {1}, 2);
        QCOMPARE(mean.supportVectors, (std::vector<std::vector<float>>{{1}, {2}}));
        QCOMPARE(mean.sums.at(0).vectors, (std::vector{0, 1}));
        QCOMPARE(mean.sums.at(0).weights, (std::vector{1.0, 2.0, 15.0}));
    }

    void aLargeSetIsLearntWithProgressAndSaved() {
        Examples large;
        StableRandom random(7);
        for (int row = 0; row < 12'001; ++row) {
            // The last class has a single pair, so only one of the three blocks meets it.
            const int one = row == 0 ? 3 : row % 3;
            Features& features = large.features.emplace_back();
            features.set(Feature::Cosine, one + random.between(0, 0.5F));
            features.set(Feature::WordsH, 0.5);
            large.classes.emplace_back(allPartialClasses.at(one));
        }
        std::set<std::size_t> percents;
        const Work work{
            1, {}, [&](std::size_t done, std::size_t total) { percents.insert(100 * done / total); }};
        TrainedModel::train(Learner::Svm, large, used, 1, work).save(m_folder.filePath("large.json"));
        QCOMPARE(percents, (std::set<std::size_t>{33, 66, 100}));
        const TrainedModel model = TrainedModel::load(m_folder.filePath("large.json"));
        for (std::size_t row = 1; row < 100; ++row)
            QCOMPARE(model.classify(large.features[row]), large.classes[row]);
    }

    void kappaOnPaper_data() {
        QTest::addColumn<QString>("labels");
        QTest::newRow("English") << "PTE-I,PTE-I I,1 1,II 2,2 pte-2,2 3,3 3,4 4,4 4,";
        QTest::newRow("Bengali") << "১,১ ১,১ ১,২ ২,২ ২,২ ৩,৩ ৩,৪ ৪,৪ ৪,";
    }

    void kappaOnPaper() {
        QFETCH(QString, labels);
        QString table = "premise,hypothesis,first,second\n";
        for (const QString& row : labels.split(u' '))
            table += "ক,খ," + row + u'\n';
        const CliRun run =
            runCli({"partial", "agreement", m_folder.write("two.csv", table.toUtf8()), "--format", "json"});
        // They agree on 6 of 8. Chance is (3·2 + 2·3 + 2·1 + 1·2) / 64 = 1/4, and for PTE-I 36/64.
        const QJsonValue result = run.json()[0];
        QCOMPARE(result["pairs"].toInt(), 8);
        QCOMPARE(result["kappa"].toDouble(), 2 / 3.0);
        QCOMPARE(result["kappa_by_class"]["PTE-I"].toDouble(), 5 / 7.0);
        QCOMPARE(result["disagreements"].toArray(), QJsonArray({"3", "7"}));
    }

    void kappaAndFAreScikitLearns() {
        const ClassMatrix matrix(classesAt("gold"), classesAt("predicted"));
        QCOMPARE(required(matrix.kappa()), m_peer["kappa"].toDouble());
        QCOMPARE(required(matrix.macroF()), m_peer["macro_f"].toDouble());
        for (int index = 0; const PartialClass one : allPartialClasses) {
            QCOMPARE(required(matrix.ofClass(one).f1()), m_peer["f"][index].toDouble());
            QCOMPARE(required(matrix.kappaOf(one)), m_peer["kappa_by_class"][index++].toDouble());
        }
    }

    void logisticRegressionIsScikitLearns() {
        const TrainedModel model = TrainedModel::train(Learner::Logistic, m_examples, used, 1);
        QCOMPARE(model.fitted.sums.size(), allPartialClasses.size());
        for (const Fitted::Sum& sum : model.fitted.sums)
            for (int index = 0; const double weight : sum.weights) {
                const double expected = m_peer["weights"][sum.positive][index++].toDouble();
                VERIFY_NEAR(weight, expected, 1e-4);
            }
        QVERIFY(predictions(model) == classesAt("predicted"));
    }

    void everyLearnerLearnsAndSurvivesItsFile() {
        for (const Learner learner : allLearners) {
            const TrainedModel model = TrainedModel::train(learner, m_examples, used, 1);
            QVERIFY(ClassMatrix(m_examples.classes, predictions(model)).macroF() > 0.6);
            model.save(m_folder.filePath("model.json"));
            QVERIFY(predictions(TrainedModel::load(m_folder.filePath("model.json"))) == predictions(model));
        }
    }

    void aModelOfFormatOneOpens() {
        const QString path = sourcePath("tests/fixtures/partial/model-version-1.json");
        Features features = m_examples.features.front();
        for (const auto& [cosine, expected] :
             {std::pair(0.9, PartialClass::BothWays), std::pair(0.1, PartialClass::Unrelated)}) {
            features.set(Feature::Cosine, cosine);
            QCOMPARE(TrainedModel::load(path).classify(features), expected);
        }
        const auto refusal = [&](const char* before, const char* after) {
            return refusalOf([&] {
                TrainedModel::load(m_folder.write("bad.json", fileContent(path).replace(before, after)));
            });
        };
        VERIFY_CONTAINS(refusal("\"version\":1", "\"version\":2"), "newer version");
        VERIFY_CONTAINS(refusal("[0,0,1,2]", "[0,0,0,2]"), "damaged"); // A node that is its own child.
        VERIFY_CONTAINS(refusal("cosine", "sine"), "damaged");
    }

    void foldsAreStratifiedAndSeeded() {
        const std::vector<int> folds = stratifiedFolds(m_examples, 10, 1);
        QVERIFY(folds == stratifiedFolds(m_examples, 10, 1));
        QVERIFY(folds != stratifiedFolds(m_examples, 10, 2));
        std::map<std::optional<PartialClass>, std::array<int, 10>> counts;
        for (std::size_t pair = 0; pair < folds.size(); ++pair)
            ++counts[m_examples.classes[pair]].at(folds[pair]);
        for (const auto& [one, byFold] : counts)
            QVERIFY(std::ranges::max(byFold) - std::ranges::min(byFold) <= 1);
    }

    void crossValidationCannotLearnNoise() {
        Examples shuffled = m_examples;
        std::ranges::reverse(shuffled.classes);
        const auto bestF = [](const Examples& examples) {
            const Experiment experiment = Experiment::crossValidate(examples, {.learners = {Learner::Tree}});
            return required(experiment.matrixOf(experiment.best()).macroF());
        };
        QVERIFY(bestF(m_examples) > 0.5);
        QVERIFY(bestF(shuffled) < 0.4);
    }

    void theCommandLineTrainsAndClassifies() {
        const QString examples = sourcePath("resources/partial-examples.tsv");
        const QString model = m_folder.filePath("trained.json");
        QCOMPARE(runCli({"partial", "train", examples, "--classifier", "forest", "--output", model}).status,
                 0);
        const QJsonArray rows =
            runCli({"partial", "classify", examples, "--model", model, "--format", "json"}).json().array();
        QCOMPARE(rows.size(), 48);
        QCOMPARE(rows.first()["class"].toString(), "PTE-I");
        QCOMPARE(runCli({"partial", "features", examples}).out.count(u'\n'), 49);
    }
};

SUBSUME_TEST(PartialLearningTest)
#include "learning_test.moc"
