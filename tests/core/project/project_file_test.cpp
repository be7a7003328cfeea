#include "core/import/score_import.h"
#include "core/project/project_file.h"
#include "tests/support/helpers.h"
#include "tests/support/system_limits.h"

#include <QDateTime>
#include <QScopeGuard>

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

    static void verifyIsTheReleasedOne(const Project& project) {
        const Dataset& dataset = project.datasets.at(0);
        QCOMPARE(dataset.corpus->pairs.size(), 20U);
        QCOMPARE(dataset.corpus->findColumn("genre")->at(1), "town");
        QCOMPARE(dataset.edits.keys(), (QList{3, 4, 20}));
        QCOMPARE(dataset.pair(3).hypothesis.sentence, "A girl is painting a tall fence.");
        QCOMPARE(dataset.original(3)->hypothesis.sentence, "A girl is painting a green fence.");
        QCOMPARE(dataset.pair(4).hypothesis.penman, "(s / sleep-01 :ARG0 (x / sailor :mod (y / young)))");
        QCOMPARE(dataset.pair(20).premise.sentence, "A heron is standing in a pond.");
        QCOMPARE(dataset.annotations.value(1),
                 (Annotation{{"animals", "check later"}, "Goats are animals; 100% sure & <b>plain</b>."}));
        const ScoreColumn mine = dataset.findImport("mine")->current(dataset);
        QCOMPARE(mine.at(0), 0.83);
        QCOMPARE(std::ranges::count(mine.statuses, ScoreStatus::Stale), 2);
        const CoverSettings& cover = project.metricSettings.cover;
        QVERIFY((cover.wordLinks == std::vector<WordLink>{{"key", "wallet", WordRelation::Synonym}}));
        QVERIFY(cover.disabledRules.size() == 1 && cover.disabledRules.contains("antonyms"));
        QCOMPARE(project.savedFilters.value("with is").at(0).value, "is");
        QCOMPARE(allMessages(checkGraphs(dataset.current())), "");
    }

    static void age(const QString& lock) {
        QFile file(lock);
        QVERIFY(file.open(QIODevice::ReadOnly) &&
                file.setFileTime(QDateTime::currentDateTime().addSecs(-3600), QFile::FileModificationTime));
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

    void aProjectOfTheFirstReleaseOpensWhole() {
        const QString path =
            m_folder.write("released.subsume", fileContent(sourcePath("tests/fixtures/released.subsume")));
        {
            const std::unique_ptr<ProjectFile> file = ProjectFile::open(path);
            verifyIsTheReleasedOne(file->saved());
            file->save(file->saved());
        }
        verifyIsTheReleasedOne(ProjectFile::read(path));
    }

    void theUsersFoldersAreNotStored() {
        const Project project = sample();
        const QString path = m_folder.filePath("shared.subsume");
        ProjectFile::create(path, project);
        QVERIFY(!fileContent(path).contains(m_folder.path().toUtf8()));
        QCOMPARE(ProjectFile::read(path).datasets[0].corpus->graphFiles.premise, "birds.tsv");
    }

    void theNextSaveTakesTheFoldersOutOfAnOldProject() {
        const QString path =
            m_folder.write("old.subsume", fileContent(sourcePath("tests/fixtures/version-1.subsume")));
        const std::unique_ptr<ProjectFile> file = ProjectFile::open(path);
        QVERIFY(fileContent(path).contains("/birds.tsv"));
        file->save(file->saved());
        QVERIFY(!fileContent(path).contains("/birds.tsv"));
    }

    void replacingAProjectKeepsItsPermissionsAndLinks() {
        const QString path = savedSample();
        const QString link = m_folder.filePath("link.subsume");
        QVERIFY(QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner) && QFile::link(path, link));
        Project changed = sample();
        changed.view = {{"alpha", 1}};
        ProjectFile::create(link, changed);
        QVERIFY(QFileInfo(link).isSymLink());
        QCOMPARE(ProjectFile::read(path).view, changed.view);
        ProjectFile::create(path, changed);
        QVERIFY(isPrivate(path));
    }

    void aLinkToNoFileYetIsFollowed() {
        const QString link = m_folder.filePath("early.subsume");
        QVERIFY(QFile::link("later.subsume", link));
        ProjectFile::create(link, sample());
        verifyIsTheSample(ProjectFile::read(m_folder.filePath("later.subsume")));
    }

    void anotherComputersLockExpiresAndSaysHow() {
        const QString path = savedSample();
        const QString lock =
            m_folder.write(QFileInfo(path).fileName() + ".lock", "7\nsubsume\nlaptop\n0123\n4567\n");
        const QString refusal = refusalOf([&] { ProjectFile::open(path); });
        VERIFY_CONTAINS(refusal, "“laptop”");
        VERIFY_CONTAINS(refusal, "delete " + QFileInfo(lock).canonicalFilePath());
        age(lock);
        verifyIsTheSample(ProjectFile::open(path)->saved());
    }

    void aLiveLockHoldsAtAnyAgeAndIsRenewed() {
        const QString path = savedSample();
        const std::unique_ptr<ProjectFile> file = ProjectFile::open(path);
        age(path + ".lock");
        QVERIFY(ProjectFile::isOpenElsewhere(path));
        const QDateTime old = QFileInfo(path + ".lock").lastModified();
        file->renewLock();
        QVERIFY(QFileInfo(path + ".lock").lastModified() > old.addSecs(600));
    }

    void aReadOnlyFolderIsToldFromAnotherWindow() {
        const QString path = savedSample();
        const std::unique_ptr<ProjectFile> teachers = ProjectFile::open(path);
        const QFile::Permissions usual = QFile::permissions(m_folder.path());
        const auto restore = qScopeGuard([&] { QFile::setPermissions(m_folder.path(), usual); });
        QVERIFY(QFile::setPermissions(m_folder.path(), QFile::ReadOwner | QFile::ExeOwner | QFile::ReadGroup |
                                                           QFile::ExeGroup | QFile::ReadOther |
                                                           QFile::ExeOther));
        QVERIFY(QFile::setPermissions(path, QFile::permissions(path) | QFile::ReadGroup | QFile::ReadOther));
        const OrdinaryUser student;
        QVERIFY_THROWS_EXCEPTION(UnwritableProject, ProjectFile::open(path));
        verifyIsTheSample(ProjectFile::read(path));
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
            const FullDisk full(QFileInfo(path).size());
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
