#include "core/project/project_file.h"
#include "tests/app/desktop/user.h"
#include "tests/support/test_models.h"
#include "widgets/editors/marked_text_edit.h"
#include "widgets/graph/graph_view.h"

#include <QLineEdit>
#include <QTextEdit>

using namespace subsume;
using namespace subsume::testing;

class ParsingTest : public QObject {
    Q_OBJECT

    static QString graphIn(const User& user, const QString& side) {
        return user.the<QTextEdit>(side + "Penman").toPlainText().simplified();
    }

    Folder m_folder;

private slots:
    void init() { REQUIRE_RUNTIME() }

    void twoTypedSentencesGetGraphsAndAVerdict() {
        User user;
        user.trigger("newPair");
        user.type("premiseSentence", "A young boy is playing outside.");
        user.type("hypothesisSentence", "A child is playing.");
        QCOMPARE(graphIn(user, "premise"),
                 "(p / play-01 :ARG0 (b / boy :mod (y / young)) :location (o / outside))");
        QCOMPARE(graphIn(user, "hypothesis"), "(p / play-01 :ARG0 (c / child))");
        QCOMPARE(user.label("verdict"), "✓ Follows (proved)");
        QCOMPARE(user.label("premiseOrigin"), "Parsed by subsume-anchored-1");
        user.type("hypothesisSentence", "Der Hund frisst nicht.");
        VERIFY_CONTAINS(user.label("hypothesisOrigin"), "not look like English");
        user.type("hypothesisSentence", "???");
        QCOMPARE(graphIn(user, "hypothesis"), "");
        VERIFY_CONTAINS(user.label("hypothesisOrigin"), "not parsed");
    }

    void eachNodeOfTwoTypedSentencesLightsItsOwnWords() {
        User user;
        user.trigger("newPair");
        user.type("premiseSentence", "Mary Ann picked a dog up. A dog barked.");
        user.type("hypothesisSentence", "It snows.");
        const amr::Graph graph = graphOf(graphIn(user, "premise").toStdString());
        QCOMPARE(graph.nodes.front().label, "multi-sentence");
        QStringList lit;
        for (int node = 1; node < std::ssize(graph.nodes); ++node) {
            emit user.the<GraphView>("graphs").pointedAt({{Side::Premise, PartKind::Node, node}});
            lit << user.the<MarkedTextEdit>("premiseSentence").litWords().join(u' ');
        }
        QCOMPARE(lit.join(u'|'), "picked up|Mary Ann|Mary Ann|dog|barked|dog|Mary|Ann");
    }

    void theUsersGraphIsOnlyReplacedWhenAsked() {
        User user;
        user.type("premisePenman", "(w / wug)");
        user.type("premiseSentence", "A dog is running.");
        QCOMPARE(graphIn(user, "premise"), "(w / wug)");
        VERIFY_CONTAINS(user.label("premiseOrigin"), "Your graph");
        user.click("premiseParse");
        QCOMPARE(graphIn(user, "premise"), "(r / run-02 :ARG0 (d / dog))");
        user.trigger("undo");
        QCOMPARE(graphIn(user, "premise"), "(w / wug)");
    }

    void typingTheSentenceBackRestoresTheFilesGraph() {
        User user(m_folder.write(
            "own.tsv",
            "premise\thypothesis\tpremise_amr\thypothesis_amr\nA wug.\tA bird.\t(x / wug)\t(y / bird)\n"));
        user.type("premiseSentence", "A dog is running.");
        VERIFY_CONTAINS(graphIn(user, "premise"), "run-02");
        user.type("premiseSentence", "A wug.");
        QCOMPARE(graphIn(user, "premise"), "(x / wug)");
        QCOMPARE(user.label("premiseOrigin"), "From own.tsv");
    }

    void aCorpusIsParsedCancelledAndResumed() {
        User user(m_folder.write(
            "bare.csv", "premise,hypothesis\nA poodle is running.,A dog is running.\nA man sings.,?\n"));
        user.the<QAction>("parseMissing").trigger();
        user.bench.jobs.cancelActivities();
        user.settle();
        VERIFY_CONTAINS(user.problems(), "parsing was stopped");
        user.trigger("parseMissing");
        QCOMPARE(user.label("verdict"), "✓ Follows (proved)");
        VERIFY_CONTAINS(user.problems(), "pair 2");
        const Dataset& dataset = user.bench.selection.dataset();
        QVERIFY(dataset.edits.isEmpty());
        QVERIFY(user.bench.scores.column(dataset.key, "SmatchP")->at(0).has_value());
        user.trigger("undo");
        QCOMPARE(graphIn(user, "premise"), "");
    }

    void aProjectHoldsNoCommand() {
        const QString project = m_folder.filePath("parsed.subsume");
        const QString command = sourcePath("tests/fixtures/echo-parser");
        const auto choose = [](User& user, const QString& text) {
            user.answer([&] { user.trigger("parser"); },
                        [&](QWidget& dialog) { dialog.findChild<QLineEdit*>("command")->setText(text); });
        };
        {
            User user;
            choose(user, u'"' + command + u'"');
            user.type("premiseSentence", "dog");
            QVERIFY(user.window.opener().saveAs(project));
            choose(user, {});
        }
        QVERIFY(!fileContent(project).contains(command.toUtf8()));
        const User user(project);
        QVERIFY(user.bench.parsing.choice().command.isEmpty());
        VERIFY_CONTAINS(user.label("premiseOrigin"), "Parsed by echo-parser");
    }
};

SUBSUME_TEST(ParsingTest)
#include "parsing_test.moc"
