#include "core/metrics/availability.h"
#include "core/metrics/scorer.h"
#include "core/models/runtime/encoder.h"
#include "core/models/store/catalogue.h"
#include "tests/support/test_models.h"

#include <future>

using namespace subsume;
using namespace subsume::testing;

class NeuralMetricsTest : public QObject {
    Q_OBJECT

    static MetricId id(const char* name) { return required(findMetric(name)); }
    static Pair sentences(std::string_view premise, std::string_view hypothesis) {
        return {{{premise}, {hypothesis}}};
    }
    static Pair graphs(std::string_view premise, std::string_view hypothesis) {
        return {{{{}, premise}, {{}, hypothesis}}};
    }
    static ScoreColumn columnOf(const char* metric, const std::vector<Pair>& pairs,
                                const MetricSettings& settings = {}, const Work& work = {}) {
        return Scorer(settings).score(pairs, std::array{id(metric)}, work).columns.front();
    }
    static double ledgerSum(const Explanation& explanation) {
        double sum = 0;
        for (const LedgerRow& row : explanation.ledger)
            sum += row.earned;
        return sum;
    }
    static MetricSettings withRealEncoder() {
        return {.vectors = realEncoderFolder(), .encoder = realEncoderFolder()};
    }

    std::vector<Pair> recordedPairs() {
        std::vector<Pair> pairs;
        const auto inputs =
            QJsonDocument::fromJson(fileContent(sourcePath("tests/fixtures/neural/inputs.json")));
        for (const auto pair : inputs["pairs"].toArray())
            pairs.push_back(sentences(m_texts.copy(pair[0].toString().toStdString()),
                                      m_texts.copy(pair[1].toString().toStdString())));
        return pairs;
    }

private slots:
    void init() { emptyStore(); }

    void bertScoIsTheMeanOfTheBestCosines() {
        REQUIRE_RUNTIME()
        installModel("tiny", tinyEncoder());
        const std::vector pairs{sentences("dog", "puppy cat"), sentences("dog", " "),
                                sentences("dog", "\x07")};
        const ScoreColumn precision = columnOf("BertScoP", pairs);
        VERIFY_NEAR(precision.values[0], 0.4, 1e-6);
        VERIFY_NEAR(columnOf("BertScoR", pairs).values[0], 0.8, 1e-6);
        VERIFY_NEAR(columnOf("BertScoS", pairs).values[0], 2 * 0.4 * 0.8 / 1.2, 1e-6);
        QCOMPARE(precision.statuses[1], ScoreStatus::NoSentence);
        QCOMPARE(columnOf("BertScoR", pairs).at(2), 0.0);
        QCOMPARE(precision.provenance, "tiny, layer 1");
    }

    void bertScoShowsWhichWordsMatched() {
        REQUIRE_RUNTIME()
        installModel("tiny", tinyEncoder());
        const ExplainedPair explained = Scorer().explain(sentences("  Dog", "puppy cat no"), id("BertScoP"));
        const Explanation& explanation = explained.explanation;
        QCOMPARE(explanation.links.size(), 1);
        QCOMPARE(explained.textOf(explanation.links[0].hypothesis), "puppy");
        QCOMPARE(explained.textOf(explanation.links[0].premise), "Dog");
        QCOMPARE(explanation.ledger.at(0).support, Support::Partial);
        QCOMPARE(explanation.ledger.at(1).support, Support::None);
        VERIFY_CONTAINS(explanation.ledger.at(2).text, "start of sentence");
        QCOMPARE(required(explanation.matrix).values.size(), 3);
        VERIFY_NEAR(required(explanation.matrix).at(0, 0), 0.8F, 1e-6F);
    }

    void nliReadsTheOrderOfTheClasses() {
        REQUIRE_RUNTIME()
        // The three frame tokens add 3 to the last logit, so the logits are 0, 2 and 3.
        const Pair pair = sentences("cat", "cat");
        const double total = 1 + std::exp(2) + std::exp(3);
        installModel("tiny", tinyClassifier());
        VERIFY_NEAR(columnOf("NLI", {pair}).values[0], std::exp(2) / total, 1e-9);
        installModel("tiny", tinyClassifier({"contradiction", "neutral", "entailment"}));
        const Explanation explanation = Scorer().explain(pair, id("trainBERT")).explanation;
        VERIFY_NEAR(explanation.score, std::exp(3) / total, 1e-9);
        QCOMPARE(explanation.ledger.size(), 3);
        QCOMPARE(ledgerSum(explanation), explanation.score);
        VERIFY_NEAR(explanation.details["nli"]["contradiction"].toDouble(), 1 / total, 1e-9);
    }

    void cutTextKeepsItsScoreAndIsFlagged() {
        REQUIRE_RUNTIME()
        installModel("encoder", tinyEncoder());
        installModel("classifier", tinyClassifier());
        const std::string tooLong = QByteArray("dog ").repeated(15).toStdString();
        const std::vector pairs{sentences(tooLong, "dog"), sentences("dog", "dog")};
        // The second time, each comes from the cache.
        for (const char* metric : {"BertScoP", "NLI", "BertScoP", "NLI"}) {
            const ScoreColumn column = columnOf(metric, pairs);
            QCOMPARE(column.statuses, (std::vector{ScoreStatus::Truncated, ScoreStatus::Exact}));
            QVERIFY(column.at(0).has_value());
            VERIFY_CONTAINS(Scorer().explain(pairs[0], id(metric)).explanation.notes.join(u' '), "16 tokens");
        }
    }

    void aSecondRunLoadsNoModel() {
        REQUIRE_RUNTIME()
        const Folder folder;
        const MetricSettings settings{.encoder = writeFiles(folder.path(), tinyEncoder())};
        const ScoreColumn first = columnOf("BertScoP", {sentences("dog", "puppy")}, settings);
        QFile network(folder.filePath("onnx/model.onnx"));
        const QDateTime written = network.fileTime(QFile::FileModificationTime);
        writeFiles(folder.path(),
                   {{"onnx/model.onnx", tinyEncoder()["onnx/model.onnx"].replace("Gather", "Gathex")}});
        QVERIFY(network.open(QIODevice::ReadWrite) &&
                network.setFileTime(written, QFile::FileModificationTime));
        QCOMPARE(columnOf("BertScoP", {sentences("dog", "puppy")}, settings).values, first.values);
        VERIFY_CONTAINS(refusalOf([&] { columnOf("BertScoP", {sentences("dog", "cat")}, settings); }),
                        "damaged");
    }

    void aSentenceWithNoTokensAtAllMatchesNothing() {
        REQUIRE_RUNTIME()
        FileContents unframed = tinyEncoder();
        unframed["tokenizer.json"].replace("post_processor", "unused");
        const Folder folder;
        const MetricSettings settings{.encoder = writeFiles(folder.path(), unframed)};
        QCOMPARE(columnOf("BertScoP", {sentences("\x01", "dog")}, settings).at(0), 0.0);
    }

    void aRepeatedSentenceIsEncodedOnce() {
        REQUIRE_RUNTIME()
        const Folder folder;
        const Encoder encoder(ModelFiles::read(writeFiles(folder.path(), tinyEncoder())));
        const auto encoded = encoder.encode(std::array<std::string_view, 3>{"dog", "cat", "dog"});
        QVERIFY(encoded[0] == encoded[2] && encoded[0] != encoded[1]);
        QVERIFY(encoder.encode(std::array<std::string_view, 1>{"cat"}).front() == encoded[1]);
    }

    void defaultsFollowWhatIsInstalled() {
        REQUIRE_RUNTIME()
        const std::vector pairs{graphs("(d / dog)", "(p / puppy)"), graphs("(d / শিশু)", "(p / কুকুর)")};
        QCOMPARE(defaultHybrid({}).text.name(), "TokP");
        VERIFY_CONTAINS(whyUnavailable(*id("NLI").family, {}), "subsume-cli models add cross-encoder/");
        QCOMPARE(availableMetrics({}).size(), allMetrics().size() - 4);
        VERIFY_CONTAINS(columnOf("NMoverP", pairs).provenance, "no word vectors");

        installModel(recommendedModel(ModelKind::Encoder).name, tinyEncoder());
        QCOMPARE(defaultHybrid({}).text.name(), "BertScoP");
        const ScoreColumn moved = columnOf("NMoverP", pairs);
        VERIFY_CONTAINS(moved.provenance, "all-MiniLM-L6-v2");
        // With the two frame tokens, dog is (1, 0, 2) / √5 and puppy (0.8, 0.6, 2) / √5.
        VERIFY_NEAR(moved.values[0], 1 - std::sqrt(0.4 / 5), 1e-5);
        QVERIFY2(moved.values[1] < 0.99, "words that the tokenizer cannot spell must not all be equal");
        VERIFY_CONTAINS(columnOf("NMoverP", pairs, {.vectors = "none"}).provenance, "no word vectors");

        installModel("mine", tinyClassifier());
        QCOMPARE(defaultHybrid({}).graph.name() + defaultHybrid({}).text.name(), "WWLKPNLI");
        QCOMPARE(availableMetrics({}), allMetrics());
        VERIFY_CONTAINS(whyUnavailable(*id("WWLKP").family, {.vectors = "mine"}), "an encoder is needed");
        VERIFY_CONTAINS(whyUnavailable(*id("WWLKP").family, {.vectors = "absent.txt"}), "neither");
    }

    void bertScoEqualsThePeers() {
        REQUIRE_REAL_ENCODER()
        const std::vector<Pair> pairs = recordedPairs();
        const std::vector<QJsonObject> recorded =
            jsonLines(sourcePath("tests/fixtures/neural/bert_score.jsonl"));
        Scorer scorer(withRealEncoder());
        for (const MetricId metric : {id("BertScoP"), id("BertScoR"), id("BertScoS")}) {
            const ScoreColumn column = scorer.score(pairs, {&metric, 1}).columns.front();
            for (std::size_t pair = 0; pair < recorded.size(); ++pair) {
                VERIFY_NEAR(column.values.at(pair), recorded[pair][metric.name()].toDouble(), 1e-4);
                const Explanation explanation = scorer.explain(pairs[pair], metric).explanation;
                QCOMPARE(explanation.score, column.values[pair]);
                VERIFY_NEAR(ledgerSum(explanation), explanation.score, 1e-6);
            }
        }
    }

    void nliEqualsThePeers() {
        REQUIRE_RUNTIME()
        const QString classifier = fetchedPath("subsume/models/cross-encoder--nli-deberta-v3-xsmall");
        if (!QFile::exists(classifier))
            QSKIP("scripts/test could not fetch the default classifier");
        const ScoredPairs scored =
            Scorer({.classifier = classifier}).score(recordedPairs(), std::array{id("NLI")}, {}, true);
        for (std::size_t pair = 0;
             const QJsonObject& recorded : jsonLines(sourcePath("tests/fixtures/neural/nli.jsonl"))) {
            const QJsonValue ours = scored.details.at(pair++)["nli"];
            for (const char* label : {"entailment", "neutral", "contradiction"})
                VERIFY_NEAR(ours[label].toDouble(), recorded[label].toDouble(), 1e-3);
        }
    }

    void scoresDependOnNeitherThreadsNorNeighbours() {
        REQUIRE_REAL_ENCODER()
        REQUIRE_CORPORA()
        Corpus corpus = corpusAt(corpusPath("data/sick/sick.dev.txt"));
        corpus.pairs.resize(40);
        const std::array metrics{id("BertScoS"), id("WWLKP")};
        const ScoredPairs together = Scorer(withRealEncoder()).score(corpus.pairs, metrics, {3});
        emptyStore();
        Scorer scorer(withRealEncoder());
        for (std::size_t pair = 0; pair < corpus.pairs.size(); ++pair) {
            const ScoredPairs alone = scorer.score({&corpus.pairs[pair], 1}, metrics, {1});
            for (std::size_t metric = 0; metric < metrics.size(); ++metric)
                VERIFY_NEAR(alone.columns[metric].values[0], together.columns[metric].values[pair], 0);
        }
    }

    void aPairIsExplainedWhileABlockIsScoredAndTheBlockStops() {
        REQUIRE_REAL_ENCODER()
        std::vector<Pair> pairs(2000);
        for (int number = 0; Pair & pair : pairs)
            pair = sentences(m_texts.copy(std::to_string(number++) + " dogs run"), "Dogs run");
        Scorer scorer(withRealEncoder());
        std::stop_source stop;
        double explained = 0;
        // The block stands still in its progress report until the other thread has its answer.
        const auto midway = [&](std::size_t done, std::size_t total) {
            if (done < total)
                explained =
                    std::async(std::launch::async, [&] {
                        return scorer.explain(sentences("A cat", "A cat"), id("BertScoP")).explanation.score;
                    }).get();
            stop.request_stop();
        };
        QVERIFY_THROWS_EXCEPTION(
            Cancelled, scorer.score(pairs, std::array{id("BertScoP")}, {1, stop.get_token(), midway}));
        VERIFY_NEAR(explained, 1.0, 1e-6);
        QVERIFY_THROWS_EXCEPTION(Cancelled,
                                 scorer.explain(pairs.back(), id("BertScoP"), {1, stop.get_token()}));
    }

private:
    TextStore m_texts;
};

SUBSUME_TEST(NeuralMetricsTest)
#include "neural_metrics_test.moc"
