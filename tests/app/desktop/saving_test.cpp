#include "tests/app/desktop/user.h"
#include "tests/support/system_limits.h"

#include <QAbstractButton>
#include <QFileInfo>
#include <QMessageBox>
#include <QProcess>

using namespace subsume;
using namespace subsume::testing;

class SavingTest : public QObject {
    Q_OBJECT

    QString releasedProject() {
        return m_folder.write(QTest::currentTestFunction() + QString(QTest::currentDataTag()) + ".subsume",
                              fileContent(sourcePath("tests/fixtures/released.subsume")));
    }

    static void cancel(QWidget& question) {
        static_cast<QMessageBox&>(question).button(QMessageBox::Cancel)->click();
    }

private slots:
    void savingWritesADeletedFileAgain() {
        const QString path = releasedProject();
        User user(path);
        user.trigger("save");
        QVERIFY(QFile::remove(path));
        user.trigger("save");
        QCOMPARE(ProjectFile::read(path).datasets.at(0).size(), 21);
        user.type("tags", "later");
        QCOMPARE(user.label("saving"), "All changes saved");
        QCOMPARE(ProjectFile::read(path).datasets.at(0).annotations.value(20).tags, QStringList{"later"});
    }

    void quittingAsksWhenTheFileIsGone_data() {
        QTest::addColumn<bool>("isReplaced");
        QTest::newRow("deleted") << false;
        QTest::newRow("replaced") << true;
    }

    void quittingAsksWhenTheFileIsGone() {
        QFETCH(const bool, isReplaced);
        const QString path = releasedProject();
        User user(path);
        user.trigger("save");
        QVERIFY(QFile::remove(path));
        if (isReplaced)
            m_folder.write(QFileInfo(path).fileName(), "somebody else's");
        user.answer([&] { user.window.close(); }, cancel);
        QVERIFY(user.window.isVisible());
        QCOMPARE(user.label("saving"), "⚠ Changes are not saved");
        QVERIFY(!isReplaced || fileContent(path) == "somebody else's");
    }

    void aProjectOnAFullDiskOpensAsACopy() {
        const QString path = releasedProject();
        User user;
        {
            const FullDisk full;
            user.window.opener().open(path);
            user.settle();
        }
        QCOMPARE(user.bench.selection.dataset().size(), 21);
        VERIFY_CONTAINS(user.problems(), "This is a copy");
        user.bench.rememberView();
        QVERIFY(!user.bench.document.hasWork());
        user.type("tags", "mine");
        user.answer([&] { user.window.close(); }, cancel);
        QVERIFY(user.window.opener().saveAs(m_folder.filePath("own.subsume")));
        QCOMPARE(ProjectFile::read(m_folder.filePath("own.subsume")).datasets.at(0).annotations.size(), 2);
        QCOMPARE(fileContent(path), fileContent(sourcePath("tests/fixtures/released.subsume")));
    }

    void untitledWorkIsPrivate() {
        {
            User user;
            user.type("tags", "secret");
        }
        const QString kept = Autosaver::abandonedProjects().at(0);
        QVERIFY(isPrivate(QFileInfo(kept).path()));
        QFile::remove(kept);
    }

    void anExportIsNeverWrittenOverItsInput() {
        const QString path = releasedProject();
        const QByteArray before = fileContent(path);
        QCOMPARE(QProcess::execute(SUBSUME_WINDOW, {path, "--figure", "report", "--export", path}), 1);
        QCOMPARE(fileContent(path), before);
    }

private:
    Folder m_folder;
};

SUBSUME_TEST(SavingTest)
#include "saving_test.moc"
