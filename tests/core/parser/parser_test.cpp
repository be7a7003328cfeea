#include "core/models/parser/parser.h"
#include "core/models/parser/spanning_tree.h"
#include "core/support/installation.h"
#include "core/support/random.h"
#include "tests/support/test_models.h"

#include <QDir>

using namespace subsume;
using namespace subsume::testing;

class ParserTest : public QObject {
    Q_OBJECT

    static std::shared_ptr<const Parser> echoParser(const QString& argument = {}) {
        return Parser::make({{}, {sourcePath("tests/fixtures/echo-parser"), argument}, 1});
    }
    static QString outcome(const Parser& parser, std::string_view sentence) {
        const Parse parse = parser.parse({&sentence, 1}).front();
        return toQString(parse.penman).simplified() + parse.failure;
    }

    Folder m_folder;

private slots:
    void init() { emptyStore(); }

    void aCommandKeepsRunningAndGetsNoShell() {
        const auto parser = echoParser("$HOME; x");
        QCOMPARE(outcome(*parser, "dog\nbarks"), "(x / dog :quant 1 :mod \"$HOME; x\")");
        VERIFY_CONTAINS(outcome(*parser, "cat"), ":quant 2");
        VERIFY_CONTAINS(outcome(*echoParser("$HOME; x"), "cat"), ":quant 2"); // From the disk cache.
    }

    void aCommandsFailuresAreStated() {
        const auto parser = echoParser();
        VERIFY_CONTAINS(outcome(*parser, "refuse"), "too hard");
        VERIFY_CONTAINS(outcome(*parser, "broken"), "cannot be read");
        VERIFY_CONTAINS(outcome(*parser, "slow"), "within 1 s");
        VERIFY_CONTAINS(outcome(*parser, "dog"), "(x / dog :quant 1");
        VERIFY_CONTAINS(refusalOf([&] { outcome(*parser, "crash"); }), "out of memory");
        VERIFY_CONTAINS(outcome(*parser, "?!"), "no words");
        VERIFY_CONTAINS(outcome(*parser, std::string(5000, 'a')), "longer than");
        VERIFY_CONTAINS(refusalOf([&] {
                            outcome(*Parser::make({{}, {m_folder.filePath("none")}}), "dog");
                        }),
                        "cannot be started");
    }

    void theBuiltInParserCopiesNamesAndNumbers() {
        REQUIRE_RUNTIME()
        const auto parser = Parser::make({});
        QCOMPARE(outcome(*parser, "A dog is running."), "(r / run-02 :ARG0 (d / dog))");
        const QString graph = outcome(*parser, "Xiuhtecuhtli bought 48,317 zebras in Łódź.");
        for (const char* copied : {"\"Xiuhtecuhtli\"", ":quant 48317", "\"Łódź\"", "zebra"})
            VERIFY_CONTAINS(graph, copied);
        VERIFY_CONTAINS(outcome(*parser, "The cat doesn’t sleep."), ":polarity -");
        VERIFY_CONTAINS(outcome(*parser, QString("a dog ").repeated(300).toStdString()), "256 word pieces");
    }

    void aSentenceAboutOriginGetsAGraph() {
        REQUIRE_RUNTIME()
        const QString graph = outcome(*Parser::make({}), "Ann is from Germany.");
        for (const char* name : {"\"Ann\"", "\"Germany\""})
            VERIFY_CONTAINS(graph, name);
    }

    void aGraphDoesNotDependOnItsBatch() {
        REQUIRE_RUNTIME()
        const std::vector<std::string_view> sentences{"The tall man sings loudly.", "No child ate the cake.",
                                                      "Every student has two books.", "The boy wants to go."};
        const std::vector<Parse> together = Parser::make({})->parse(sentences);
        emptyStore();
        const auto parser = Parser::make({});
        for (std::size_t index = 0; index < sentences.size(); ++index)
            QCOMPARE(outcome(*parser, sentences[index]), toQString(together[index].penman).simplified());
    }

    void aDamagedModelIsNamed() {
        REQUIRE_RUNTIME()
        const QDir builtIn(installedPath("share/subsume/parser"));
        VERIFY_CONTAINS(refusalOf([&] { Parser::make({m_folder.path()}); }), "config.json");
        for (const QString& name : builtIn.entryList(QDir::Files))
            m_folder.write(name,
                           name.endsWith(".onnx") ? QByteArray("junk") : fileContent(builtIn.filePath(name)));
        VERIFY_CONTAINS(refusalOf([&] { outcome(*Parser::make({m_folder.path()}), "A dog."); }),
                        "words.onnx");
    }

    void aModelOfTheOldRecipeIsRefusedWithTheRemedy() {
        Folder old;
        old.write("config.json", R"({"decoder_layers": 4})");
        VERIFY_CONTAINS(refusalOf([&] { Parser::make({old.path()}); }), "Train it again");
    }

    void theBestTreeIsFound() {
        StableRandom chance(1);
        for (int trial = 0; trial < 200; ++trial) {
            const int count = 1 + trial % 5;
            std::vector<double> scores(count * count);
            std::ranges::generate(scores, [&] { return static_cast<double>(chance.next() % 50) - 25; });
            const auto sumOf = [&](const std::vector<int>& parents) {
                double sum = std::ranges::count(parents, -1) == 1 ? 0 : -1e9;
                for (int child = 0; child < count; ++child) {
                    int above = child;
                    for (int step = 0; step < count && above >= 0; ++step)
                        above = parents[above];
                    sum += above >= 0 ? -1e9
                                      : scores[child * count + (parents[child] < 0 ? child : parents[child])];
                }
                return sum;
            };
            double best = -1e9;
            for (std::vector<int> parents(count, -1); parents.back() < count;) {
                best = std::max(best, sumOf(parents));
                for (int place = 0; ++parents[place] == count && place + 1 < count; ++place)
                    parents[place] = -1;
            }
            QCOMPARE(sumOf(parser::bestTree(
                         count, [&](int child, int parent) { return scores[child * count + parent]; })),
                     best);
        }
    }

    void theCommandLineGivesWordsAndAnchors() {
        REQUIRE_RUNTIME()
        const QString file = m_folder.write("two.txt", "Zoë 😀 slept. Two dogs didn't bark.");
        const QJsonValue row = runCli({"parse", file, "--format", "json"}).json()[0];
        QVERIFY(!row["penman"].toString().contains(u'~'));
        QCOMPARE(row["words"][5], QJsonValue(QJsonObject{{"text", "dogs"},
                                                         {"start", 17},
                                                         {"end", 21},
                                                         {"lemma", "dog"},
                                                         {"pos", "NOUN"},
                                                         {"features", QJsonObject{{"Number", "Plur"}}},
                                                         {"head", 9},
                                                         {"relation", "nsubj"}}));
        QCOMPARE(row["words"][8]["head"], 0);
        QCOMPARE(row["anchors"]["d"], QJsonValue(QJsonArray{5, 6}));
        QCOMPARE(row["anchors"]["b"], QJsonValue(QJsonArray{8, 9}));
        QCOMPARE(row["grammar"]["b"]["tense"], "past");
        QCOMPARE(row["grammar"]["p"]["guessed_type"], true);
        VERIFY_CONTAINS(runCli({"parse", file, "--format", "conllu"}).out,
                        "# sent_id = 1-2\n# text = Two dogs didn't "
                        "bark.\n1\tTwo\ttwo\tNUM\t_\tNumType=Card\t2\tnummod\t_\t_\n");
    }

    void anotherParsersGraphIsAnchoredToo() {
        REQUIRE_RUNTIME()
        const QString echo = u'"' + sourcePath("tests/fixtures/echo-parser") + u'"';
        const QJsonValue row = runCli({"parse", m_folder.write("one.txt", "dog barks"), "--parser-command",
                                       echo, "--format", "json"})
                                   .json()[0];
        QCOMPARE(row["anchors"]["x"], QJsonValue(QJsonArray{1}));
        QCOMPARE(row["words"][0]["pos"], "NOUN");
    }

    void theCommandLineKeepsAFailuresPlace() {
        const QString echo = u'"' + sourcePath("tests/fixtures/echo-parser") + u'"';
        const CliRun parsed =
            runCli({"parse", m_folder.write("s.txt", "dog\r\n\r\nrefuse\r\ncat"), "--parser-command", echo});
        QCOMPARE(parsed.status, 1);
        VERIFY_CONTAINS(parsed.error, "s.txt:3: the parser says: too hard");
        const CliRun checked =
            runCli({"check", m_folder.write("s.amr", parsed.out.toUtf8()), "--format", "json"});
        QCOMPARE(checked.json()["graphs"].toArray().size(), 3);
        QCOMPARE(checked.json()["graphs"][2]["metadata"]["snt"].toString(), "cat");
    }

    void scoreParsesWhenAsked() {
        REQUIRE_RUNTIME()
        const QString table =
            m_folder.write("t.csv", "premise,hypothesis\nA poodle is running.,A dog is running.\n");
        QStringList arguments{"score", table, "--metric", "CoverP", "--format", "json"};
        QVERIFY(runCli(arguments).json()[0]["scores"]["CoverP"].isNull());
        QCOMPARE(runCli(arguments << "--parse").json()[0]["verdict"].toString(), "entailment");
    }
};

SUBSUME_TEST(ParserTest)
#include "parser_test.moc"
