#include "core/lessons/mark_book.h"
#include "core/lessons/moodle.h"
#include "core/lessons/reveal.h"
#include "core/lexicon/wordnet.h"
#include "tests/support/helpers.h"

#include <QDir>
#include <QXmlStreamReader>

using namespace subsume;
using namespace subsume::lessons;
using namespace subsume::testing;

Q_DECLARE_METATYPE(Grade)

class MarkingTest : public QObject {
    Q_OBJECT

    static Lesson parsed(const QString& text) { return Lesson::parse(text.toStdString(), "own.lesson"); }

    static QByteArray sheetOf(const Lesson& lesson, const QString& student, const QJsonValue& answer) {
        return QJsonDocument(QJsonObject{{"format", "subsume-answers"},
                                         {"version", 1},
                                         {"lesson", lesson.title},
                                         {"student", student},
                                         {"answers", QJsonObject{{questionsOf(lesson).front().id, answer}}}})
            .toJson();
    }

    Tools m_tools = Tools::usual(Parser::make({}), {}, std::make_shared<WordNet>());

private slots:
    void onlyWhatIsCertainIsMarked_data() {
        QTest::addColumn<QString>("step");
        QTest::addColumn<QJsonValue>("given");
        QTest::addColumn<Grade>("grade");
        const auto row = [](const char* name, const QString& step, const QJsonValue& given, Grade grade) {
            QTest::newRow(name) << step << given << grade;
        };
        const QString task =
            "Premise: A dog is sleeping.\nHypothesis: A cat is sleeping.\nTask: Try.\nGoal: ";
        row("proved", task + "entailment", "An animal is sleeping.", Grade::Right);
        row("counter-model", task + "entailment", "A horse is sleeping.", Grade::Wrong);
        row("right by assumption", task + "contradiction", "A dog is not sleeping.", Grade::ForTeacher);
        row("wrong by assumption", task + "entailment", "A dog is not sleeping.", Grade::ForTeacher);
        row("the solution", task + "contradiction\nSolution: A dog is awake.", "a dog is AWAKE",
            Grade::Right);
        row("a copy", task + "entailment", "a dog is sleeping!", Grade::Wrong);
        row("another article", task + "entailment", "The dog is sleeping.", Grade::ForTeacher);
        row("a scalar word",
            "Premise: Every dog barks.\nHypothesis: A dog barks.\nTask: Try.\nGoal: contradiction",
            "Few dogs bark.", Grade::ForTeacher);
        row("too many words", task + "entailment; 1 word", "There is an animal.", Grade::Wrong);
        row("misspelt", task + "entailment", "An anmial is sleeping.", Grade::ForTeacher);
        row("not English", task + "entailment", "একটি প্রাণী ঘুমাচ্ছে", Grade::ForTeacher);
        row("a figure missed", task + "entailment; SmatchP = 1", "An animal is sleeping.", Grade::ForTeacher);
        row("skipped", task + "entailment", QJsonValue::Null, Grade::Unanswered);
        row("not on the page", task + "entailment", QJsonValue::Undefined, Grade::ForTeacher);
        row("forged", task + "entailment", QJsonObject{{"a", 1}}, Grade::ForTeacher);
        row("too long", task + "entailment", QString("dog ").repeated(9000), Grade::ForTeacher);
        const QString assumed = "Premise: A dog is sleeping.\nHypothesis: A dog is not sleeping.\n";
        row("no key", assumed, "neutral", Grade::ForTeacher);
        row("the teacher's key", assumed + "Answer: neutral", "contradiction", Grade::Wrong);
        row("two classes", assumed + "Answer: non-entailment", "neutral", Grade::Right);
    }

    void onlyWhatIsCertainIsMarked() {
        QFETCH(QString, step);
        QFETCH(QJsonValue, given);
        QFETCH(Grade, grade);
        const Lesson lesson = parsed(step);
        const MarkedAnswer marked =
            markAnswer(questionsOf(lesson).front(), workOut(lesson, m_tools).front(), given, m_tools);
        QVERIFY2(marked.grade == grade, qPrintable(marked.reason));
    }

    void oddFilesAreNamedAndTheRestMarked() {
        const Lesson lesson =
            parsed("# Dogs\nPremise: A dog runs.\nHypothesis: A dog moves.\nAnswer: entailment");
        Folder folder;
        QVERIFY(QDir(folder.path()).mkdir("Bo_123"));
        folder.write("ann.json", sheetOf(lesson, "Ann", "entailment"));
        folder.write("ann2.json", sheetOf(lesson, " ANN\x1b", "neutral"));
        folder.write("Bo_123/bo.txt",
                     "\xef\xbb\xbf" + sheetOf(lesson, "Bo", "entailment").replace("\n", "\r\n"));
        folder.write("other.json", sheetOf(parsed("# Cats\nPremise: a\nHypothesis: b"), "Cy", "neutral"));
        folder.write("deep.json", QByteArray(200'000, '['));
        folder.write("huge.json", QByteArray(600'000, ' '));
        folder.write("nameless.json", sheetOf(lesson, "", "neutral"));
        QVERIFY(QFile::link(folder.filePath("ann.json"), folder.filePath("link.json")));
        const MarkBook book = MarkBook::of(lesson, AnswerFolder::read(folder.path()), m_tools);
        QCOMPARE(writeGrid(book.table(true), GridFormat::Tsv),
                 "Student\t1\tPoints\tTo decide\nAnn (ann.json)\t1\t1\t0\nANN "
                 "(ann2.json)\t0\t0\t0\nBo\t1\t1\t0\n");
        QStringList named;
        for (const Problem& problem : book.problems)
            named << problem.file;
        named.sort();
        QCOMPARE(named.join(u' '), "ann2.json deep.json huge.json link.json nameless.json other.json");
    }

    void answersOutlastReorderingAndANewKey() {
        const QString first = "## A\nPremise: a\nHypothesis: b\n";
        const QString second = "## B\nPremise: c\nHypothesis: d\n";
        QCOMPARE(questionsOf(parsed(first + second))[0].id,
                 questionsOf(parsed(second + first + "Answer: neutral"))[1].id);
        const QString proving = first + "Task: x\nGoal: entailment\n";
        const QString denying = first + "Task: x\nGoal: contradiction\n";
        QCOMPARE(questionsOf(parsed(proving + denying))[0].id, questionsOf(parsed(denying + proving))[1].id);
        QVERIFY(questionsOf(parsed(first + first))[0].id != questionsOf(parsed(first + first))[1].id);
    }

    void marksOfFormatOneOpenAndADamagedFileIsNotReplaced() {
        QVERIFY(QDir().mkpath(QFileInfo(Overrides::path()).path()));
        QVERIFY(QFile::copy(sourcePath("tests/fixtures/marks-1.json"), Overrides::path()));
        QCOMPARE(Overrides::load().find("sentence-1f", "ADA", "A brid is singing."), true);
        QVERIFY(QFile::resize(Overrides::path(), 30));
        VERIFY_CONTAINS(refusalOf([] { Overrides::load(); }), "cannot be read");
        QVERIFY(QFile::remove(Overrides::path()));
        const AnswerSheet sheet =
            AnswerSheet::parse(fileContent(sourcePath("tests/fixtures/answers-1.json")), "answers-1.json");
        const MarkBook book =
            MarkBook::of(Lesson::read(sourcePath("tests/fixtures/version-2.lesson")), {{sheet}}, m_tools);
        QCOMPARE(book.count(0, Grade::Right), 3);
    }

    void theQuizIsMoodlesXml() {
        const Lesson lesson =
            parsed("# A/B\n## <i>\x01\nPremise: A dog & a cat ]]> run.\nHypothesis: A dog runs.\nAnswer: "
                   "entailment\n"
                   "Words: dog cat run\n## Unsure\nPremise: A dog runs.\nHypothesis: A dog does not run.\n");
        Problems problems;
        QXmlStreamReader xml(moodleQuiz(lesson, workOut(lesson, m_tools), problems));
        QStringList outline;
        while (!xml.atEnd())
            if (xml.readNext() == QXmlStreamReader::StartElement && xml.attributes().hasAttribute("type"))
                outline << xml.attributes().value("type").toString();
            else if (xml.isStartElement() && xml.name() == u"answer")
                outline << xml.attributes().value("fraction").toString();
            else if (xml.isCharacters() &&
                     (xml.text().startsWith(u'$') || xml.text() == u"true" || xml.text() == u"false"))
                outline << xml.text().toString();
            else if (xml.isCharacters() && xml.text().contains(u"Premise"))
                VERIFY_CONTAINS(xml.text().toString(), "A dog &amp; a cat ]]&gt; run.");
        QVERIFY(!xml.hasError());
        QCOMPARE(outline.join(u' '), "category $course$/top/A//B multichoice true 100 0 0 multichoice false "
                                     "33.33333 33.33333 33.33333 -33.33333");
        VERIFY_CONTAINS(allMessages(problems), "question 2 is left out");
    }

    void noReasonIsGivenAgainstTheTeachersAnswer() {
        for (const QString show : {"graphs", "boxes", "counter-example"}) {
            const Lesson lesson = parsed(
                "Premise: A dog is running.\nHypothesis: A dog is awake.\nAnswer: entailment\nShow: " + show);
            for (const Stage& stage : stagesOf(workOut(lesson, m_tools).front())) {
                QVERIFY(stage.kind != Stage::Kind::Link);
                QCOMPARE(stage.detail, "");
                QVERIFY(!stage.explained || stage.explained->explanation.ledger.empty());
            }
        }
    }
};

SUBSUME_TEST(MarkingTest)
#include "marking_test.moc"
