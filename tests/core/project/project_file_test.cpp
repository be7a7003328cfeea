#include "core/corpus/score_import.h"
#include "core/project/project_file.h"
#include "tests/support/helpers.h"

#include <QScopeGuard>
#include <csignal>
#include <sys/resource.h>

using namespace subsume;
using namespace subsume::testing;

class ProjectFileTest : public QObject {
    Q_OBJECT

    /// Something of everything that format 1 keeps. tests/fixtures/version-1.subsume was made from it.
    Project sample() {
        Dataset dataset = Dataset::of(corpusAt(m_folder.write(
            "birds.tsv",
            "id\tpremise\thypothesis\tlabel\tgenre\tpremise_amr\thypothesis_amr\n"
            "a\tA robin sings.\tA bird sings.\t0\tnature\t(r / robin)\t(b / bird)\n"
            "b\tপাখি'); DROP TABLE pairs; --\tNo bird.\t2\t\t(b / bird)\t(b / bird :polarity -)\n")));
        Problems problems;
        const auto predictionsIn = [&](const QByteArray& content) {
            return importPredictions("mine", m_folder.write("p.csv", content), dataset.current(), problems);
        };
        ImportedColumn mine = ImportedColumn::first(
            predictionsIn("id,score,prediction\na,4,entailment\nb,-2,neutral\n"), dataset);
        mine.scaling = Scaling::MinMax;

        Pair edited = dataset.pair(0);
        edited.hypothesis = dataset.withGraph(edited.hypothesis, "(s / sing-01 :ARG0 (b / bird))");
        dataset.setPair(0, edited);
        Pair added = dataset.newPair();
        added.premise = dataset.withSentence(added.premise, "An added pair.");
        dataset.setPair(2, added);
        dataset.setAnnotation(1,
                              {{"negation", "odd"}, "Two\nlines.", true, {{"first", PartialClass::Shared}}});
        mine.update(predictionsIn("id,score,prediction\na,6,contradiction\n"), dataset);
        dataset.setImport(std::make_shared<ImportedColumn>(mine));
        return {
            {dataset},
            {{"negated", {{Condition::Kind::Pattern, "(x / * :polarity -)", {}, {0, 1}, Side::Hypothesis}}}},
            {.root = smatch::RootTriple::None, .vectors = "none", .wwlkSteps = 2},
            {{"alpha", 0.25}}};
    }

    static void verifyIsTheSample(const Project& project) {
        QCOMPARE(project.datasets.size(), 1U);
        const Dataset& dataset = project.datasets.front();
        QCOMPARE(dataset.name(), "birds");
        QCOMPARE(dataset.size(), 3);
        QCOMPARE(dataset.pair(0).hypothesis.penman, "(s / sing-01 :ARG0 (b / bird))");
        QCOMPARE(dataset.original(0)->hypothesis.penman, "(b / bird)");
        QCOMPARE(dataset.pair(1).id, "b");
        QCOMPARE(dataset.pair(1).premise.sentence, "পাখি'); DROP TABLE pairs; --");
        QCOMPARE(dataset.pair(1).label, Label::Contradiction);
        QCOMPARE(dataset.pair(2).premise.sentence, "An added pair.");
        QCOMPARE(dataset.corpus->findColumn("genre")->at(0), "nature");
        QCOMPARE(dataset.corpus->integerLabels.size(), 3U);
        QCOMPARE(dataset.annotations.value(1),
                 (Annotation{{"negation", "odd"}, "Two\nlines.", true, {{"first", PartialClass::Shared}}}));

        const ImportedColumn& mine = *dataset.findImport("mine");
        QCOMPARE(mine.original.values, (std::vector{4.0, -2.0}));
        QCOMPARE(mine.scaling, Scaling::MinMax);
        QCOMPARE(mine.rescored.value(0).score, 6.0);
        QCOMPARE(mine.current(dataset).at(0), 1.0);
        QCOMPARE(project.savedFilters.value("negated").at(0).side, Side::Hypothesis);
        QCOMPARE(project.metricSettings,
                 (MetricSettings{.root = smatch::RootTriple::None, .vectors = "none", .wwlkSteps = 2}));
        QCOMPARE(project.view["alpha"].toDouble(), 0.25);
    }

    QString savedSample() {
        QString path = m_folder.filePath(QTest::currentTestFunction() + ProjectFile::suffix.toString());
        ProjectFile::create(path, sample());
        return path;
    }

private slots:
    void everythingComesBackWithoutTheOriginalFiles() {
        const QString path = savedSample();
        QVERIFY(QFile::remove(m_folder.filePath("birds.tsv")));
        verifyIsTheSample(ProjectFile::open(path)->saved());
    }

    void aVersionOneFileStillOpensWhole() {
        const QByteArray released = fileContent(sourcePath("tests/fixtures/version-1.subsume"));
        verifyIsTheSample(ProjectFile::open(m_folder.write("old.subsume", released))->saved());
    }

    void laterSavesAddChangeAndRemove() {
        const QString path = savedSample();
        const std::unique_ptr<ProjectFile> file = ProjectFile::open(path);
        const Project before = file->saved();
        Project changed = before;
        changed.datasets[0].setPair(2, std::nullopt);
        changed.datasets[0].setAnnotation(1, {});
        changed.datasets.push_back(sample().datasets[0]);
        file->save(changed);
        const Project read = ProjectFile::read(path);
        QCOMPARE(read.datasets.size(), 2U);
        QCOMPARE(read.datasets[0].size(), 2);
        QVERIFY(read.datasets[0].annotations.isEmpty());
        file->save(before);
        verifyIsTheSample(ProjectFile::read(path));
    }

    void unusableFilesAreRefusedAndLeftUntouched() {
        const QByteArray sound = fileContent(savedSample());
        constexpr int userVersionOffset = 63;
        const std::map<QString, QByteArray> contents{
            {"not a Subsume project", "premise,hypothesis\na,b\n"},
            {"damaged", sound.left(sound.size() / 2)},
            {"newer version", QByteArray(sound).replace(userVersionOffset, 1, "\x63")}};
        for (const auto& [cause, content] : contents) {
            const QString path = m_folder.write("bad.subsume", content);
            VERIFY_CONTAINS(refusalOf([&] { ProjectFile::open(path); }), cause);
            QCOMPARE(fileContent(path), content);
        }
    }

    void aProjectOpenElsewhereIsRefusedButCanBeRead() {
        const QString path = savedSample();
        const std::unique_ptr<ProjectFile> first = ProjectFile::open(path);
        VERIFY_CONTAINS(refusalOf([&] { ProjectFile::open(path); }), "another window");
        VERIFY_CONTAINS(refusalOf([&] { ProjectFile::create(path, sample()); }), "another window");
        verifyIsTheSample(ProjectFile::read(path));
    }

    void aFullDiskLosesNothingAndTheSaveCanBeRepeated() {
        const QString path = savedSample();
        const std::unique_ptr<ProjectFile> file = ProjectFile::open(path);
        Project grown = file->saved();
        grown.datasets[0].setAnnotation(0, {{}, QString(1'000'000, u'x')});
        QString refusal;
        {
            // A limit on this process's file sizes makes writes fail as they do on a full disk.
            rlimit usual{};
            getrlimit(RLIMIT_FSIZE, &usual);
            const rlimit tight{static_cast<rlim_t>(QFileInfo(path).size()), usual.rlim_max};
            std::signal(SIGXFSZ, SIG_IGN);
            setrlimit(RLIMIT_FSIZE, &tight);
            const auto lift = qScopeGuard([&] { setrlimit(RLIMIT_FSIZE, &usual); });
            refusal = refusalOf([&] { file->save(grown); });
        }
        VERIFY_CONTAINS(refusal, path);
        verifyIsTheSample(ProjectFile::read(path));
        file->save(grown);
        QCOMPARE(ProjectFile::read(path).datasets[0].annotations.value(0).note.size(), 1'000'000);
    }

private:
    Folder m_folder;
};

SUBSUME_TEST(ProjectFileTest)
#include "project_file_test.moc"
