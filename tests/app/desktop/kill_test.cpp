#include "app/desktop/state/pair_editor.h"
#include "app/desktop/state/workbench.h"
#include "core/support/random.h"
#include "tests/support/helpers.h"

#include <QProcess>
#include <QThread>

using namespace subsume;
using namespace subsume::testing;

/// Starts this program again as a victim that edits without end, and kills it.
class KillTest : public QObject {
    Q_OBJECT

    static constexpr auto victimHome = "SUBSUME_VICTIM_HOME";

    static int noteIn(const Project& project) {
        return project.datasets.front().annotations.value(0).note.toInt();
    }

    /// Counts up in a note of an untitled project, going on from the last victim's, and prints each
    /// number once the window would say that it is kept.
    static void editUntilKilled() {
        qputenv("XDG_DATA_HOME", qgetenv(victimHome));
        Workbench bench;
        bench.scores.setScoresCorpus(false);
        if (const QStringList abandoned = Autosaver::abandonedProjects(); !abandoned.isEmpty()) {
            const std::shared_ptr<ProjectFile> file = ProjectFile::open(abandoned.front());
            bench.open(file->saved(), file);
        }
        for (int count = noteIn(bench.document.project()) + 1;; ++count) {
            bench.editor.typeNote(QString::number(count));
            bench.editor.typeSentence(Side::Premise, std::string(count * 997 % 50'000, 'x'));
            while (bench.saver.state() != Autosaver::State::Saved)
                QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
            std::fprintf(stderr, "kept %d\n", count);
        }
    }

private slots:
    void aHundredKillsLoseNoAcknowledgedEdit() {
        if (qEnvironmentVariableIsSet(victimHome))
            editUntilKilled();

        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert(victimHome, m_home.path());
        environment.insert("TMPDIR", m_home.path());
        const QDir untitled(m_home.filePath("subsume/untitled"));
        StableRandom random(100);
        for (int kill = 0; kill < 100; ++kill) {
            QProcess victim;
            victim.setProcessEnvironment(environment);
            victim.setReadChannel(QProcess::StandardError);
            victim.start(QCoreApplication::applicationFilePath(), {"KillTest"});
            QByteArray said;
            while (!said.contains("kept ")) {
                QVERIFY2(victim.waitForReadyRead(60'000), victim.readAllStandardOutput());
                said += victim.readAll();
            }
            QThread::usleep(random.next() % 30'000);
            victim.kill();
            victim.waitForFinished();
            said += victim.readAll();
            const int acknowledged = said.mid(said.lastIndexOf("kept ") + 5).trimmed().toInt();

            const QStringList files = untitled.entryList({"*.subsume"});
            QCOMPARE(files.size(), 1);
            QVERIFY(acknowledged > kill);
            QVERIFY(noteIn(ProjectFile::read(untitled.filePath(files.front()))) >= acknowledged);
        }
    }

private:
    Folder m_home;
};

SUBSUME_TEST(KillTest)
#include "kill_test.moc"
