#include "core/lessons/entailment_map.h"
#include "core/lessons/lesson_check.h"
#include "core/lessons/markdown.h"
#include "core/support/random.h"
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

    void aLessonOfFormatTwoOpens() {
        const QString path = sourcePath("tests/fixtures/version-2.lesson");
        const Lesson lesson = Lesson::read(path);
        QCOMPARE(lesson.steps.size(), 3);
        QVERIFY(lesson.steps[0].isText());
        QCOMPARE(lesson.steps[0].notes, "Wait for the latecomers.");
        QCOMPARE(lesson.steps[1].sentences.premise, "Every cellist reads music.\nIvo is a cellist.");
        QCOMPARE(lesson.steps[1].explanation, "One paragraph.\n\nAnd another.");
        QCOMPARE(lesson.toText(), fileContent(path));
        QVERIFY(lessonOf(lesson.toText().replace("\n    \n", "\n\n")) == lesson);
    }

    void whatFormatOneShowedAsTextStaysText() {
        const Lesson lesson = lessonOf("# T\nFormat: 1\nAbove.\n## A\nNotes: for all\nPremise: "
                                       "a\nHypothesis: b\nPremise: c\nHypothesis: d");
        QCOMPARE(lesson.steps.size(), 2);
        QCOMPARE(lesson.steps[0].text, "Above.\nNotes: for all");
        QVERIFY(lessonOf(lesson.toText()) == lesson);
    }

    void whateverIsTypedIntoTheEditorComesBack() {
        const QStringList pieces{"a",     "# b", "## c",   "Premise: d", "Format: 9",
                                 "  - e", "",    "Notes:", "(f",         "\tg"};
        StableRandom random(3);
        for (int round = 0; round < 300; ++round) {
            LessonDraft draft{"T", {{}, {}}};
            for (DraftStep& step : draft.steps)
                for (const QString key : {"text", "because", "task", "notes", "goal"}) {
                    QStringList lines;
                    for (auto count = random.next() % (key == "goal" ? 2 : 5); count > 0; --count)
                        lines << pieces[static_cast<qsizetype>(random.next() % pieces.size())];
                    if (const QString value = lines.join(u'\n').trimmed(); !value.isEmpty())
                        step.values[key] = value;
                }
            QVERIFY2(LessonDraft::parse(draft.toText().toStdString(), {}) == draft,
                     qPrintable(draft.toText()));
        }
    }

    void markdownGivesNoMarkupOfTheUsersOwn() {
        QCOMPARE(markdownAsHtml("**a** <script> *Him left &amp;\n- ![x](http://h/\"y)"),
                 "<p><strong>a</strong> &lt;script&gt; *Him left &amp;amp;</p><ul><li>x "
                 "(http://h/&quot;y)</li></ul>");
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
        QTest::newRow("newer") << "Format: 3"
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
                     "Anwser: neutral\nNote: {Smach} and {premise covered} and {a, b}\n");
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
        QCOMPARE(english.size(), 12);
        for (const char* language : {"bn", "de"}) {
            const std::vector<Lesson> translated = builtIn(language);
            QCOMPARE(translated.size(), english.size());
            for (std::size_t index = 0; index < english.size(); ++index) {
                QVERIFY(english[index].steps.size() >= 8);
                QVERIFY(translated[index].title != english[index].title);
                QVERIFY(std::ranges::equal(
                    translated[index].steps, english[index].steps, [](const Step& one, const Step& other) {
                        return one.sentences == other.sentences && one.goal == other.goal &&
                               one.answer == other.answer && one.solution == other.solution &&
                               one.words == other.words && one.display == other.display;
                    }));
            }
        }
    }
};

SUBSUME_TEST(LessonFileTest)
#include "lesson_file_test.moc"
