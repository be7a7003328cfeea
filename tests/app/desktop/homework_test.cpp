#include "app/desktop/teach/editor/lesson_editor.h"
#include "app/desktop/teach/lesson_files.h"
#include "app/desktop/teach/teach_page.h"
#include "core/lessons/overrides.h"
#include "tests/app/desktop/user.h"
#include "tests/support/browser.h"
#include "tests/support/test_models.h"
#include "widgets/tables/grid_view.h"

#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMimeData>
#include <QTextBrowser>
#include <QtTest/qtest_widgets.h>

using namespace subsume;
using namespace subsume::testing;

class HomeworkTest : public QObject {
    Q_OBJECT

    struct Author : User {
        explicit Author(const QString& file = {}) : User(file) {
            trigger("teach");
            if (!QTest::qWaitForWindowActive(&window))
                throw std::runtime_error("the window gets no keys");
        }

        void fill(std::initializer_list<std::pair<const char*, const char*>> fields) {
            for (const auto& [key, value] : fields) {
                const QString name = QStringLiteral("step ") + key;
                window.findChild<QComboBox*>(name) != nullptr ? choose(name, value) : type(name, value);
            }
        }

        void saveAs(const QString& action, const QString& path) {
            answer([&] { trigger(action); },
                   [&](QWidget& dialog) { static_cast<QFileDialog&>(dialog).selectFile(path); });
        }

        void drop(const QString& path) {
            QMimeData data;
            data.setUrls({QUrl::fromLocalFile(path)});
            QDragEnterEvent enter({}, Qt::CopyAction, &data, Qt::LeftButton, {});
            QDropEvent dropped({}, Qt::CopyAction, &data, Qt::LeftButton, {});
            QApplication::sendEvent(&window, &enter);
            QApplication::sendEvent(&window, &dropped);
            settle();
        }

        [[nodiscard]] QString table(const QString& name) const {
            return writeGrid(the<GridView>(name).grid(), GridFormat::Tsv);
        }

        LessonDocument& document = the<LessonEditor>().document();
    };

    struct Answers {
        QString name;
        QString verdict;
        QStringList words;
        QString sentence;
    };

    static void writeLesson(Author& author) {
        author.trigger("newLesson");
        author.type("lessonTitle", "Quantifiers");
        author.fill({{"title", "Every"}, {"premise", "Every cellist reads music.\nIvo is a cellist."}});
        VERIFY_CONTAINS(author.table("liveFindings"), "1\tUnfinished: this step has no hypothesis.");
        author.fill({{"hypothesis", "Ivo reads music."}, {"answer", "neutral"}});
        VERIFY_CONTAINS(author.table("liveFindings"), "Your answer is neutral, but Subsume's is entailment.");
        author.fill({{"answer", "entailment"},
                     {"words", "every"},
                     {"because", "Secret reason."},
                     {"notes", "Secret note."}});
        VERIFY_CONTAINS(author.label("preview lessonDetail"), "Secret reason.");
        author.click("addStep");
        author.fill({{"premise", "A robin is singing."},
                     {"hypothesis", "A fish is singing."},
                     {"task", "Make it follow."},
                     {"goal", "entailment; 2 words"},
                     {"solution", "A bird is singing."}});
        author.click("addStep");
        author.fill({{"title", "Welcome"}, {"text", "Read **all** of <b>it</b>."}});
        VERIFY_CONTAINS(author.label("preview lessonText"), "<strong>all</strong> of &lt;b&gt;it");
        author.click("stepUp");
        author.click("stepUp");
        VERIFY_CONTAINS(author.label("checkTitle"), "nothing to mend");
    }

    static void handIn(const QString& page, const QString& folder, const Answers& answers) {
        Browser phone(folder);
        phone.open(page);
        QCOMPARE(phone.evaluate("document.documentElement.scrollWidth").toInt(), Browser::phoneWidth);
        phone.tap("#save");
        QCOMPARE(phone.textOf("#message"), "Type your name first.");
        phone.type("#student", answers.name);
        phone.tap("input[value=" + answers.verdict + u']');
        for (const QString& word : answers.words)
            phone.tap("input[value=" + word + u']');
        phone.open(page); // The progress is kept.
        phone.type("textarea", answers.sentence);
        QCOMPARE(phone.textOf("#progress"), answers.words.isEmpty() ? "2 of 3 done" : "3 of 3 done");
        const auto files = [&] { return QDir(folder).entryList({"*.json"}).size(); };
        const qsizetype before = files();
        phone.tap("#save");
        QTRY_COMPARE_WITH_TIMEOUT(files(), before + 1, 30'000);
    }

    Folder m_folder;

private slots:
    void init() {
        REQUIRE_RUNTIME()
        QDir(QFileInfo(TeachRecord::path()).path()).removeRecursively();
    }

    void fromTheEditorToThreePhonesToTheMarks() {
        REQUIRE_BROWSER()
        const QString page = m_folder.filePath("homework.html");
        const QString folder = m_folder.filePath("answers");
        QVERIFY(QDir().mkpath(folder));
        QString lesson;
        {
            Author author;
            writeLesson(author);
            author.saveAs("exportHomework", page);
            lesson = author.document.path();
            QCOMPARE(author.problems(), "");
        }
        for (const char* secret : {"Secret", "bird", "data-right=", "http:"})
            QVERIFY2(!fileContent(page).contains(secret), secret);
        handIn(page, folder, {"Ada", "entailment", {"every"}, "An animal is singing."});
        handIn(page, folder, {"=Bo <i>", "neutral", {}, "A cat is singing."});
        handIn(page, folder, {"Çelik", "neutral", {"music", "every"}, "A brid is singing."});
        QVERIFY(QFile::copy(folder + "/Ada-Quantifiers.json", folder + "/Ada-Quantifiers (1).json"));
        m_folder.write("answers/torn.json", fileContent(folder + "/Ada-Quantifiers.json").left(90));
        {
            Author author;
            author.drop(folder);
            QCOMPARE(author.table("marks"),
                     "Student\t2\t2 words\t3\tPoints\tTo decide\n"
                     "'=Bo <i>\t✗\t–\t✗\t0\t0\nAda\t✓\t✓\t✓\t3\t0\nÇelik\t✗\t✗\t?\t0\t1\n");
            VERIFY_CONTAINS(author.table("oddFiles"),
                            "Ada-Quantifiers (1).json\tthis repeats Ada-Quantifiers.json");
            VERIFY_CONTAINS(author.table("oddFiles"), "torn.json\tthis answer file is damaged");
            QCOMPARE(author.table("wrongAnswers").section(u'\n', 1, 1), "2: Every\t2\tneutral");
            VERIFY_CONTAINS(author.the<QTextBrowser>("markedAnswer").toPlainText(),
                            "does not know the word “brid”");
            author.click("markRight");
            emit author.the<GridView>("wrongAnswers").opened(0, 0);
            VERIFY_CONTAINS(author.the<QTextBrowser>("markedAnswer").toPlainText(),
                            "=Bo <i>, question 2: neutral");
        }
        Author author;
        author.trigger("lastMarks");
        QCOMPARE(author.cell("marks", "Çelik", "3"), "✓*");
        const QString csv = m_folder.filePath("marks.csv");
        author.answer([&] { author.click("exportMarks"); },
                      [&](QWidget& dialog) { static_cast<QFileDialog&>(dialog).selectFile(csv); });
        const QString expected =
            "Student,2,2 words,3,Points,To decide\n'=Bo <i>,0,0,0,0,0\nAda,1,1,1,3,0\nÇelik,0,0,1,1,0\n";
        QCOMPARE(QString(fileContent(csv).mid(3)).remove(u'\r'), expected);
        QCOMPARE(runCli({"lesson", "mark", lesson, folder, "--format", "csv"}).out.remove(u'\r'), expected);
    }

    void thePracticePageGivesFeedbackAndNamesEveryControl() {
        REQUIRE_BROWSER()
        const QString page = m_folder.filePath("practice.html");
        const QString lesson =
            m_folder.write("practice.lesson",
                           "## </script><img src=x>\nPremise: A dog runs.\nHypothesis: An animal runs.\n"
                           "Words: dog, animal\nBecause: Dogs are *animals*. [Look](javascript:alert(1))\n");
        QCOMPARE(runCli({"lesson", "export", lesson, "--as", "practice", "--output", page}).status, 0);
        Browser phone(m_folder.path());
        phone.open(page);
        QCOMPARE(phone.textOf("h2"), "1. </script><img src=x>");
        phone.tap("input[value=neutral]");
        phone.tap("[data-kind=choice] .check");
        QCOMPARE(phone.textOf("[data-kind=choice] .feedback").simplified(),
                 "Not quite. The answer: entailment");
        for (const QString word : {"an", "dog", "animal"})
            phone.tap("input[value=" + word + u']');
        phone.tap("[data-kind=words] .check");
        QCOMPARE(phone.textOf("[data-kind=words] .feedback").simplified(),
                 "Right. The words: dog, animal Dogs are animals. Look (javascript:alert(1))");
        QCOMPARE(phone.evaluate("document.querySelectorAll('img, a').length").toInt(), 0);

        int controls = 0;
        for (const auto entry : phone.call("Accessibility.getFullAXTree").value("nodes").toArray()) {
            const QJsonValue node = entry;
            if (QStringList{"radio", "checkbox", "textbox", "button", "group"}.contains(
                    node["role"]["value"].toString())) {
                QVERIFY(!node["name"]["value"].toString().isEmpty());
                ++controls;
            }
        }
        QCOMPARE(controls, 18);
    }

    void anUnfinishedLessonIsSavedUndoneAndOpenedAgain() {
        QString path;
        {
            Author author;
            author.trigger("newLesson");
            author.fill(
                {{"text", "## no heading\n\nGoal: none"}, {"premise", "A dog runs."}, {"goal", "luck"}});
            author.click("removeStep");
            author.the<QWidget>("step title").setFocus();
            QTest::keyClick(&author.the<QWidget>("step title"), Qt::Key_Z, Qt::ControlModifier);
            QCOMPARE(author.the<QLineEdit>("step goal").text(), "luck");
            path = author.document.path();
            QTRY_VERIFY(fileContent(path).contains("Goal: luck"));
        }
        Author author(path);
        QVERIFY(author.the<LessonEditor>().isVisible());
        QCOMPARE(author.document.draft().steps.at(0).values["text"], "## no heading\n\nGoal: none");
        VERIFY_CONTAINS(author.problems(), "this step has no hypothesis");
    }

    void whatAnotherEditorSavedIsNotWrittenOver() {
        const QByteArray pair = "# Two hands\nPremise: A dog runs.\nHypothesis: A dog moves.\n";
        Author author(m_folder.write("shared.lesson", pair));
        author.click("editLesson");
        m_folder.write("shared.lesson", pair + "Because: Theirs.\n");
        author.fill({{"because", "Mine."}});
        author.click("slides");
        VERIFY_CONTAINS(fileContent(m_folder.filePath("shared.lesson")), "Because: Mine.");
        VERIFY_CONTAINS(fileContent(m_folder.filePath("shared (changed elsewhere).lesson")),
                        "Because: Theirs.");
    }

    void changesThatCannotBeSavedGoIntoACopy() {
        Folder gone;
        Author author(gone.write("lost.lesson", "Premise: A dog runs.\nHypothesis: A dog moves.\n"));
        author.click("editLesson");
        QVERIFY(gone.remove());
        author.fill({{"because", "Mine."}});
        author.saveAs("saveLessonCopy", m_folder.filePath("rescued.lesson"));
        VERIFY_CONTAINS(author.problems(), "lost.lesson");
        VERIFY_CONTAINS(fileContent(m_folder.filePath("rescued.lesson")), "Because: Mine.");
        QVERIFY(author.document.isSaved());
    }

    void aCopyOfABuiltInLessonGainsVariations() {
        Author author;
        author.the<QComboBox>("lessons").setCurrentIndex(4);
        const std::size_t steps = author.the<TeachPage>().player().lesson().steps.size();
        author.click("editLesson");
        QVERIFY(!author.document.path().contains("share/subsume/lessons"));
        author.answer([&] { author.click("varyStep"); },
                      [](QWidget& dialog) {
                          for (int row = 0; row < 2; ++row)
                              dialog.findChild<QListWidget*>()->item(row)->setCheckState(Qt::Checked);
                      });
        QCOMPARE(author.document.draft().steps.size(), steps + 2);
        QVERIFY(author.document.draft().steps[1].values.contains("answer"));
        VERIFY_CONTAINS(author.label("checkTitle"), "nothing to mend");
    }
};

SUBSUME_TEST(HomeworkTest)
#include "homework_test.moc"
