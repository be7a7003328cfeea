#include "app/desktop/state/language.h"
#include "core/models/runtime/runtime.h"
#include "tests/app/desktop/user.h"
#include "tests/support/test_models.h"

#include <QAbstractButton>
#include <QAction>
#include <QDialog>
#include <QMenuBar>

using namespace subsume;
using namespace subsume::testing;

class InterruptionTest : public QObject {
    Q_OBJECT

    Folder m_folder;

private slots:
    void closingInTheMiddleOfAJobKeepsTheProject_data() {
        QTest::addColumn<QString>("page");
        QTest::addColumn<QString>("job");
        QTest::newRow("scoring") << "evaluate"
                                 << "openPartialExamples";
        QTest::newRow("parsing") << "explore"
                                 << "parseMissing";
        QTest::newRow("cross-validating") << "partial"
                                          << "crossValidate";
        QTest::newRow("checking a lesson") << "teach"
                                           << "checkLesson";
        QTest::newRow("mapping sentences") << "teach"
                                           << "map";
    }

    void closingInTheMiddleOfAJobKeepsTheProject() {
        REQUIRE_RUNTIME()
        QFETCH(QString, page);
        QFETCH(QString, job);
        for (const bool quits : {true, false}) {
            const QString project = m_folder.filePath(job + QString::number(quits) + ".subsume");
            {
                User user(sourcePath("resources/partial-examples.tsv"));
                QVERIFY(user.window.opener().saveAs(project));
                user.trigger(page);
                if (auto* action = user.window.findChild<QAction*>(job))
                    action->trigger();
                else
                    user.the<QAbstractButton>(job).click();
                QVERIFY(!user.bench.isSettled());
                QTest::qWait(20);
                if (quits) {
                    QVERIFY(user.window.close());
                } else {
                    user.window.opener().startAfresh();
                    user.settle();
                    QCOMPARE(user.bench.selection.dataset().size(), 40);
                }
            }
            QCOMPARE(User(project).bench.selection.dataset().size(), 48);
        }
    }

    void quittingFinishesAnExport() {
        User user;
        user.window.exporter().saveReport(m_folder.filePath("report.html"));
        QVERIFY(user.window.close());
        QVERIFY(fileContent(m_folder.filePath("report.html")).contains("</html>"));
    }

    void aFileThatHasBeenReadWaitsForTheOpenDialog() {
        User user;
        QDialog dialog(&user.window);
        dialog.setModal(true);
        dialog.show();
        bool isDelivered = false;
        const auto hasRun = std::make_shared<std::atomic<bool>>();
        user.bench.jobs.start(
            Jobs::Kind::Opening, "file", {}, [hasRun](const Work&) { return *hasRun = true; },
            [&](bool) { isDelivered = true; });
        QTRY_VERIFY(*hasRun);
        QTest::qWait(100);
        QVERIFY(!isDelivered);
        dialog.accept();
        QTRY_VERIFY(isDelivered);
    }

    void changingTheLanguageKeepsTheWork() {
        User user;
        user.type("premisePenman", "(w / wug)");
        user.trigger("language de");
        const std::unique_ptr<MainWindow> german = user.window.translated();
        chooseLanguage({});
        applyLanguage();
        QCOMPARE(german->menuBar()->actions().first()->text(), "&Datei");
        QCOMPARE(german->bench().selection.dataset().pair(0).premise.penman, "(w / wug)");
    }
};

SUBSUME_TEST(InterruptionTest)
#include "interruption_test.moc"
