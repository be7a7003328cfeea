#include "app/desktop/models/models_dialog.h"
#include "app/desktop/window/main_window.h"
#include "core/models/store/model_store.h"
#include "tests/support/loopback_server.h"
#include "tests/support/test_models.h"

#include <QAction>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QProgressBar>
#include <QPushButton>
#include <QTreeWidget>

using namespace subsume;
using namespace subsume::testing;

class ModelsDialogTest : public QObject {
    Q_OBJECT

    void click(const QString& text) {
        for (QPushButton* button : m_dialog->findChildren<QPushButton*>())
            if (button->text().remove(u'&') == text && button->isEnabled() && button->isVisible())
                return button->click();
        QFAIL(qPrintable("no button to click: " + text));
    }
    [[nodiscard]] QString message() const { return m_dialog->findChild<QLabel*>("message")->text(); }
    [[nodiscard]] QString cell(int column) const {
        return m_dialog->findChild<QTreeWidget*>()->currentItem()->text(column);
    }
    [[nodiscard]] Workbench& bench() const { return m_window->bench(); }
    [[nodiscard]] QUuid shownKey() const { return bench().selection.dataset().key; }
    void lookUp(const QString& name) {
        auto* field = m_dialog->findChild<QLineEdit*>();
        field->setText(name);
        QTest::keyClick(field, Qt::Key_Return);
    }

private slots:
    void init() {
        m_server = std::make_unique<LoopbackServer>();
        m_hub.emplace("HF_ENDPOINT", m_server->address());
        m_mirror.emplace("SUBSUME_DATA_ENDPOINT", m_server->address());
        m_window = std::make_unique<MainWindow>();
        m_window->findChild<QAction*>("models")->trigger();
        m_dialog = m_window->findChild<ModelsDialog*>();
    }

    void cleanup() {
        m_window.reset();
        m_hub.reset();
        m_mirror.reset();
        emptyStore();
    }

    void aModelIsShownThenDownloadedThenRemoved() {
        REQUIRE_RUNTIME()
        m_server->serveModel("lab/nli", tinyClassifier());
        QCOMPARE(cell(3), "apache-2.0");
        QCOMPARE(m_server->requests(), QStringList());

        lookUp(" lab/nli ");
        QTRY_COMPARE(cell(0), "lab/nli");
        QCOMPARE(cell(3), "mit");
        VERIFY_CONTAINS(cell(4), "NLI");
        QCOMPARE(m_server->requests().filter("/resolve/"), QStringList());

        click("Download");
        QTRY_COMPARE(cell(1), "installed");
        QCOMPARE(bench().scores.hybrid().text, "NLI");
        QTRY_COMPARE(bench().scores.column(shownKey(), "NLI")->statuses.front(), ScoreStatus::Exact);
        QCOMPARE(installedModelNames(ModelKind::Classifier), QStringList{"lab/nli"});

        click("Remove");
        m_dialog->findChild<QMessageBox*>()->button(QMessageBox::Yes)->click();
        QTRY_COMPARE(bench().scores.hybrid().text, "TokP");
        QVERIFY(installedModels().empty());
    }

    void aStalledDownloadShowsProgressAndStops() {
        m_server->serveModel(cell(0), tinyEncoder());
        m_server->serve(LoopbackServer::modelFilePath(cell(0), "onnx/model.onnx"),
                        {tinyEncoder()["onnx/model.onnx"], LoopbackServer::Fault::Stalls});
        click("Download");
        QTRY_VERIFY(m_dialog->findChild<QProgressBar*>()->value() > 50);
        click("Stop");
        QTRY_VERIFY(message().startsWith("Stopped"));
        QVERIFY(installedModels().empty());

        click("Download");
        QTRY_COMPARE(m_server->requests().filter("/storage/").filter("model.onnx").size(), 2);
        m_window.reset();
        QCOMPARE(QDir(modelStoreFolder()).entryList({".partial*"}, QDir::AllEntries | QDir::Hidden),
                 QStringList());
    }

    void failuresAreShownAsPlainText() {
        lookUp("<b>x</b>");
        QTRY_VERIFY(message().contains("“<b>x</b>” is not a model name"));
        QCOMPARE(m_dialog->findChild<QLabel*>("message")->textFormat(), Qt::PlainText);
        const Folder folder;
        m_dialog->addFolder(folder.path());
        QTRY_VERIFY(message().contains("config.json: is missing"));
        m_dialog->addFolder(writeFiles(folder.filePath("mine"), tinyEncoder()));
        QTRY_COMPARE(cell(0), "mine");
    }

    void aClassifierWithoutNamesAsksForItsOrder() {
        const Folder folder;
        m_dialog->addFolder(
            writeFiles(folder.filePath("numbered"), tinyClassifier({"LABEL_0", "LABEL_1", "LABEL_2"})));
        const LabelOrder order{Label::Neutral, Label::Entailment, Label::Contradiction};
        QTimer watch;
        watch.callOnTimeout([&] {
            if (auto* choice = m_dialog->findChild<QComboBox*>("order")) {
                choice->setCurrentText(describeLabelOrder(order));
                static_cast<QDialog*>(choice->window())->accept();
            }
        });
        watch.start(5);
        QTRY_COMPARE(cell(0), "numbered");
        QCOMPARE(findModel("numbered", ModelKind::Classifier).classOrder, order);
    }

    void oneClickDownloadsAndOpensSick() {
        REQUIRE_CORPORA()
        for (const DataDownload sick = required(findDataDownload("sick"));
             const RemoteFile& file : sick.files)
            m_server->serve(file.url.path(), {fileContent(corpusPath("data/sick/" + file.name))});
        m_dialog->select("sick");
        click("Download and open");
        QTRY_COMPARE_WITH_TIMEOUT(bench().selection.dataset().size(), 4927, 30'000);
        QVERIFY(!m_dialog->isVisible());

        const QUuid first = shownKey();
        const qsizetype requests = m_server->requests().size();
        m_window->findChild<QAction*>("models")->trigger();
        click("Open");
        QTRY_VERIFY_WITH_TIMEOUT(shownKey() != first, 30'000);
        QCOMPARE(m_server->requests().size(), requests);
    }

private:
    std::unique_ptr<LoopbackServer> m_server;
    std::optional<ScopedVariable> m_hub;
    std::optional<ScopedVariable> m_mirror;
    std::unique_ptr<MainWindow> m_window;
    ModelsDialog* m_dialog = nullptr;
};

SUBSUME_TEST(ModelsDialogTest)
#include "models_dialog_test.moc"
