#include "app/desktop/state/language.h"
#include "app/desktop/teach/lesson_files.h"
#include "app/desktop/teach/step_view.h"
#include "app/desktop/teach/teach_page.h"
#include "core/lessons/lesson_check.h"
#include "core/models/runtime/runtime.h"
#include "tests/app/desktop/user.h"
#include "tests/support/test_models.h"
#include "widgets/graph/arrow_diagram.h"
#include "widgets/tables/grid_view.h"

#include <QComboBox>
#include <QMenuBar>
#include <QPlainTextEdit>
#include <QSlider>
#include <QTextEdit>
#include <QtTest/qtest_widgets.h>

using namespace subsume;
using namespace subsume::testing;

class TeachTest : public QObject {
    Q_OBJECT

    using Kind = lessons::Stage::Kind;

    struct Teacher : User {
        explicit Teacher(const QString& file = {}) : User(file) {
            trigger("teach");
            if (!QTest::qWaitForWindowActive(&window))
                throw std::runtime_error("the window gets no keys");
        }

        void press(Qt::Key key) {
            QTest::keyClick(&the<TeachPage>(), key);
            settle();
        }

        [[nodiscard]] bool isSolved() const { return label("lessonTask").contains(u'✓'); }

        LessonPlayer& player = the<TeachPage>().player();
        LessonFiles& files = the<TeachPage>().files();
    };

    static void solveTask(Teacher& teacher) {
        const lessons::Step& step = teacher.player.step();
        QVERIFY(!teacher.isSolved());
        if (step.hasSlider()) {
            teacher.the<QSlider>("lessonSlider").setValue(qRound(100 * step.solution.toDouble()));
            teacher.settle();
        } else {
            const Side side = required(step.goal).side;
            const QString editor = side == Side::Premise ? "lessonPremise" : "lessonHypothesis";
            teacher.type(editor, toQString(step.sentences[opposite(side)]));
            QVERIFY(!teacher.isSolved());
            teacher.type(editor, step.solution);
        }
        QVERIFY2(teacher.isSolved(), qPrintable(teacher.label("lessonTask")));
    }

    Folder m_folder;

private slots:
    void init() {
        REQUIRE_RUNTIME()
        QFile::remove(TeachRecord::path());
    }

    void cleanup() {
        chooseLanguage({});
        applyLanguage();
    }

    void everyLessonIsPlayedToItsEnd_data() {
        QTest::addColumn<QString>("language");
        for (const QString& language : interfaceLanguages())
            QTest::newRow(qPrintable(language)) << language;
    }

    void everyLessonIsPlayedToItsEnd() {
        QFETCH(QString, language);
        chooseLanguage(language);
        applyLanguage();
        Teacher teacher;
        QCOMPARE(teacher.the<QComboBox>("lessons").count(), 12);
        for (int lesson = 0; lesson < 12; ++lesson) {
            QCOMPARE(teacher.the<QComboBox>("lessons").currentIndex(), lesson);
            QCOMPARE(writeGrid(checkLesson(teacher.player.lesson(), teacher.player.tools()), GridFormat::Tsv)
                         .section(u'\n', 1),
                     "");
            for (int presses = 0;; ++presses) {
                QVERIFY(presses < 200);
                const QString text = QString(teacher.label("lessonText") + teacher.label("lessonDetail"))
                                         .remove(QRegularExpression("<style>.*?</style>"));
                QVERIFY2(!text.contains(u'{') && !text.contains("**"), qPrintable(text));
                // Typing is slow, and the check has tried every solution.
                if (teacher.player.step().goal && (language == "en" || lesson == 0))
                    solveTask(teacher);
                const bool isAtEnd = teacher.player.isAtEnd();
                teacher.press(Qt::Key_PageDown);
                if (isAtEnd)
                    break;
            }
        }
        QCOMPARE(teacher.problems(), "");
    }

    void backCrossesLessonsAndFullScreenHasOnlyTheSlide() {
        Teacher teacher;
        teacher.the<QComboBox>("lessons").setCurrentIndex(8);
        teacher.settle();
        teacher.trigger("fullScreen");
        QTRY_COMPARE(teacher.the<StepView>().size(), teacher.window.size());
        teacher.press(Qt::Key_PageUp);
        QCOMPARE(teacher.player.lesson().title, "Scope");
        QVERIFY(teacher.player.isAtEnd());
        teacher.press(Qt::Key_Escape);
        QVERIFY(!teacher.window.isFullScreen() && teacher.window.menuBar()->isVisible());
    }

    void notesAreForThePresenterAlone() {
        Teacher teacher(sourcePath("tests/fixtures/version-2.lesson"));
        VERIFY_CONTAINS(teacher.the<QTextEdit>("notes").toPlainText(), "Wait for the latecomers.");
        QVERIFY(!teacher.label("lessonText").contains("latecomers"));
        teacher.files.exportHandout(LessonFiles::Handout::WebPage, m_folder.filePath("slides.html"));
        teacher.settle();
        VERIFY_CONTAINS(fileContent(m_folder.filePath("slides.html")), "<strong>all</strong>");
        QVERIFY(!fileContent(m_folder.filePath("slides.html")).contains("latecomers"));
    }

    void aSolvedTaskStaysSolvedUntilItIsReset() {
        const auto openTask = [](Teacher& teacher) {
            teacher.the<QComboBox>("lessons").setCurrentIndex(1);
            teacher.player.goTo(static_cast<int>(teacher.player.lesson().steps.size()) - 1, true);
            teacher.settle();
        };
        {
            Teacher teacher;
            openTask(teacher);
            solveTask(teacher);
            teacher.the<QComboBox>("lessons").setCurrentIndex(0);
            openTask(teacher);
            QVERIFY(teacher.isSolved());
        }
        Teacher teacher;
        openTask(teacher);
        QVERIFY(teacher.isSolved());
        teacher.trigger("resetLesson");
        openTask(teacher);
        QVERIFY(!teacher.isSolved());
    }

    void anOwnLessonAndTheDiagramAreThereAfterARestart() {
        const QString path =
            m_folder.write("kept.lesson", "# Kept\nPremise: A dog runs.\nHypothesis: A dog moves.\n");
        {
            Teacher teacher(path);
            teacher.type("lessonHypothesis", "A cat, or two, moves.");
            teacher.type("mapSentences", "A cat runs.");
        }
        {
            Teacher teacher;
            QCOMPARE(teacher.the<QPlainTextEdit>("mapSentences").toPlainText(), "A cat runs.");
            teacher.choose("lessons", "Kept");
            QCOMPARE(teacher.the<QTextEdit>("lessonHypothesis").toPlainText(), "A cat, or two, moves.");
            teacher.trigger("unlistLesson");
        }
        QCOMPARE(Teacher().the<QComboBox>("lessons").findText("Kept"), -1);
        QVERIFY(QFile::exists(path));
    }

    void theVerdictComesLastAndOneKeyResets() {
        Teacher teacher(sourcePath("tests/fixtures/version-1.lesson"));
        QCOMPARE(teacher.player.stage()->kind, Kind::Question);
        teacher.press(Qt::Key_PageDown);
        QCOMPARE(teacher.player.stage()->kind, Kind::Graphs);
        QStringList links;
        for (teacher.press(Qt::Key_PageDown); teacher.player.stage()->kind == Kind::Link;
             teacher.press(Qt::Key_PageDown))
            links << teacher.label("lessonHeadline");
        VERIFY_CONTAINS(links.join(u'\n'), "1. “Robin” is a kind of “bird”.");
        VERIFY_CONTAINS(teacher.label("lessonHeadline"), "entailment");
        VERIFY_CONTAINS(teacher.label("lessonDetail"), "Smatch gives only 0.75.");
        teacher.type("lessonHypothesis", "No bird is singing.");
        VERIFY_CONTAINS(teacher.label("lessonHeadline"), "contradiction");
        teacher.press(Qt::Key_Escape);
        QCOMPARE(teacher.the<QTextEdit>("lessonHypothesis").toPlainText(), "A bird is singing.");
        QCOMPARE(teacher.player.stage()->kind, Kind::Question);
    }

    void theTeachersAnswerWinsAndTheCheckSaysSo() {
        Teacher teacher(m_folder.write("own.lesson", "Premise: A dog is running.\nHypothesis: A dog is "
                                                     "awake.\nAnswer: entailment\nBecause: It must be.\n"));
        teacher.player.goTo(0, true);
        teacher.settle();
        VERIFY_CONTAINS(teacher.label("lessonHeadline"), "entailment");
        teacher.trigger("checkLesson");
        QCOMPARE(teacher.cell("findings", "1", "Finding"),
                 "Your answer is entailment, but Subsume's is neutral.");
    }

    void theCheckReadsWhatTheEditorSaved() {
        const QByteArray pair = "Premise: A dog is running.\nHypothesis: A dog is awake.\n";
        Teacher teacher(m_folder.write("changed.lesson", pair));
        QCOMPARE(FileOpener::recentFiles().value(0), m_folder.filePath("changed.lesson"));
        m_folder.write("changed.lesson", pair + "Answer: contradiction\n");
        teacher.trigger("checkLesson");
        VERIFY_CONTAINS(teacher.cell("findings", "1", "Finding"), "Your answer is contradiction");
    }

    void undoInALessonLeavesTheProjectAlone() {
        Teacher teacher;
        teacher.trigger("explore");
        teacher.type("premisePenman", "(w / wug)");
        teacher.trigger("teach");
        QTest::keyClick(&teacher.the<TeachPage>(), Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(teacher.bench.selection.dataset().pair(0).premise.penman, "(w / wug)");
    }

    void anotherLanguageGoesOnAtTheSameStep() {
        Teacher teacher(sourcePath("tests/fixtures/version-1.lesson"));
        teacher.player.goTo(1);
        teacher.trigger("language de");
        const std::unique_ptr<MainWindow> german = teacher.window.translated();
        const LessonPlayer& player = german->findChild<TeachPage*>()->player();
        QCOMPARE(player.lesson().title, "Birds");
        QCOMPARE(player.stepIndex(), 1);
    }

    void selectedPairsBecomeALessonAndHandouts() {
        Teacher teacher(m_folder.write(
            "pairs.csv",
            "premise,hypothesis,label\nA <b>dog</b> runs.,A dog runs.,entailment\na,b,neutral\n"));
        teacher.files.makeFromPairs({0}, m_folder.filePath("made.lesson"));
        teacher.settle();
        QCOMPARE(teacher.player.lesson().steps.size(), 1);
        QCOMPARE(teacher.player.step().answer, Label::Entailment);
        const auto exported = [&](LessonFiles::Handout kind) {
            teacher.files.exportHandout(kind, m_folder.filePath("handout"));
            teacher.settle();
            return fileContent(m_folder.filePath("handout"));
        };
        const QByteArray page = exported(LessonFiles::Handout::WebPage);
        QVERIFY(page.contains("&lt;b&gt;dog") && !page.contains("<b>dog") && !page.contains("http"));
        QCOMPARE(page.count("<section>"), std::ssize(lessons::stagesOf(*teacher.player.worked())));
        const QByteArray questions = exported(LessonFiles::Handout::Questions);
        QVERIFY(questions.startsWith("%PDF"));
        QVERIFY(exported(LessonFiles::Handout::Answers).size() > questions.size());
    }

    void anArrowOfTheDiagramOpensItsPair() {
        Teacher teacher;
        teacher.click("map");
        teacher.type("mapSentences", "An animal is running.\rA poodle is running.\rA dog is running.");
        teacher.click("mapCompare");
        const Grid& table = teacher.the<GridView>("mapTable").grid();
        QCOMPARE(table.rows.at(1).at(1).text, "⇒");
        QVERIFY(table.rows.at(0).at(2).text != "⇒");
        auto& diagram = teacher.the<ArrowDiagram>();
        QTest::mouseClick(&diagram, Qt::LeftButton, {}, diagram.centreOfArrow(0));
        teacher.settle();
        QCOMPARE(teacher.the<QTextEdit>("lessonHypothesis").toPlainText(), "A dog is running.");
        VERIFY_CONTAINS(teacher.label("lessonHeadline"), "entailment");
    }
};

SUBSUME_TEST(TeachTest)
#include "teach_test.moc"
