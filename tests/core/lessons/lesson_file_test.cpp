#include "core/lessons/entailment_map.h"
#include "core/lessons/lesson_check.h"
#include "tests/support/helpers.h"

#include <QDir>

using namespace subsume;
using namespace subsume::lessons;
using namespace subsume::testing;

class LessonFileTest : public QObject {
    Q_OBJECT

    static Lesson lessonOf(const QString& text) { return Lesson::parse(text.toStdString(), "own.lesson"); }

    static std::vector<Lesson> builtIn(const QString& language) {
        std::vector<Lesson> all;
        for (const QFileInfo& file :
             QDir(sourcePath("resources/lessons/" + language)).entryInfoList(QDir::Files, QDir::Name))
            all.push_back(Lesson::read(file.filePath()));
        return all;
    }

private slots:
    void aLessonOfFormatOneOpens() {
        const Lesson lesson = Lesson::read(sourcePath("tests/fixtures/version-1.lesson"));
        QCOMPARE(lesson.title, "Birds");
        QCOMPARE(lesson.steps.size(), 2);
        const Step& first = lesson.steps[0];
        QCOMPARE(first.text, "Look at the noun.");
        QCOMPARE(toQString(first.graphs.premise).simplified(), "(s / sing-01 :ARG0 (r / robin))");
        QCOMPARE(first.answer, Label::Entailment);
        QCOMPARE(first.explanation, "A robin is a bird.\nSmatch gives only {SmatchP}.");
        QVERIFY(lesson.steps[1].goal ==
                Goal({Label::Entailment, {}, {{"smatchp", "<", "1"}}, Side::Premise, 1}));
        QVERIFY(lessonOf(lesson.toText()) == lesson);
    }

    void typedAsPeopleTypeItIsTheSame() {
        QVERIFY(
            lessonOf("#T\r\n\r\n  PREMISE : A dog  runs. \r\n\r\nhypothesis:It moves.\r\nanswer: Neutral.") ==
            lessonOf("# T\nPremise: A dog runs.\nHypothesis: It moves.\nAnswer: neutral\n"));
    }

    void textThatLooksLikeMarkupSurvivesSaving() {
        const Lesson lesson{"# <b>",
                            {{.title = "Goal: x",
                              .text = "## no heading\nPremise: none",
                              .sentences = {"Answer: a", "# b"},
                              .explanation = "one\nTask: two"}}};
        QVERIFY(lessonOf(lesson.toText()) == lesson);
    }

    void faultsNameTheirLine_data() {
        QTest::addColumn<QString>("last");
        QTest::addColumn<QString>("message");
        QTest::newRow("answer") << "Answer: perhaps"
                                << "own.lesson:3";
        QTest::newRow("twice") << "Hypothesis: c"
                               << "twice";
        QTest::newRow("graph") << "Premise graph: (a / b"
                               << "own.lesson:3";
        QTest::newRow("metric") << "Metric: Bleu"
                                << "no metric";
        QTest::newRow("lone task") << "Task: Try."
                                   << "go together";
        QTest::newRow("goal") << "Task: Try.\nGoal: luck > 1"
                              << "own.lesson:4";
        QTest::newRow("newer") << "Format: 2"
                               << "newer version";
        QTest::newRow("steps") << QString("Premise: a\nHypothesis: b\n").repeated(300) << "200 steps";
    }

    void faultsNameTheirLine() {
        QFETCH(QString, last);
        QFETCH(QString, message);
        VERIFY_CONTAINS(refusalOf([&] { lessonOf("Premise: a\nHypothesis: b\n" + last); }), message);
    }

    void theCheckFindsSlipsOfThePen() {
        const Lesson lesson =
            lessonOf("Premise: A cat runs.\nPremise graph: (r / run-02 :ARG0 (d / dog))\n"
                     "Hypothesis: A dog runs.\nHypothesis graph: (r / run-02 :ARG0 (d / dog))\n"
                     "Anwser: neutral\nNote: {Smach} and {premise covered}\n");
        QStringList found;
        for (const std::vector<Cell>& row : checkLesson(lesson, Tools::usual({}, {}, {})).rows)
            found << row.back().text;
        QCOMPARE(found,
                 QStringList({"The graph may not fit “A cat runs.”: no node for “cat”; no word for “dog”.",
                              "{Smach} is no figure of this step, and is shown as it is.",
                              "“Anwser:” is shown as text. Did you mean “Answer:”?"}));
    }

    void sentencesThatMeanTheSameShareTheirArrows() {
        const Label yes = Label::Entailment;
        const Label no = Label::Neutral;
        const EntailmentMap map{
            {"puppy", "pup", "dog", "hound"},
            {{yes, yes, yes, yes}, {yes, yes, yes, yes}, {no, no, yes, yes}, {no, no, yes, yes}}};
        QCOMPARE(map.arrows(), (std::vector<std::pair<int, int>>{{0, 1}, {0, 2}, {1, 0}, {2, 3}, {3, 2}}));
    }

    void translatedLessonsTeachTheSamePairs() {
        const std::vector<Lesson> english = builtIn("en");
        QCOMPARE(english.size(), 8);
        for (const char* language : {"bn", "de"}) {
            const std::vector<Lesson> translated = builtIn(language);
            QCOMPARE(translated.size(), english.size());
            for (std::size_t index = 0; index < english.size(); ++index) {
                QVERIFY(translated[index].title != english[index].title);
                QVERIFY(std::ranges::equal(
                    translated[index].steps, english[index].steps, [](const Step& one, const Step& other) {
                        return one.sentences == other.sentences && one.goal == other.goal &&
                               one.answer == other.answer && one.solution == other.solution;
                    }));
            }
        }
    }
};

SUBSUME_TEST(LessonFileTest)
#include "lesson_file_test.moc"
