#include "tests/app/desktop/user.h"
#include "widgets/svg_icon.h"

#include <QApplication>
#include <QClipboard>
#include <QProcess>
#include <QTextEdit>

using namespace subsume;
using namespace subsume::testing;

class DrawingTest : public QObject {
    Q_OBJECT

private slots:
    void aGraphvizWithoutPluginsFailsTheExportAndIsNamed() {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("GVBINDIR", m_folder.filePath("no plugins"));
        QProcess window;
        window.setProcessEnvironment(environment);
        window.start(SUBSUME_WINDOW, {"--export", m_folder.filePath("pair.svg")});
        QVERIFY(window.waitForFinished(-1));
        QCOMPARE(window.exitCode(), 1);
        VERIFY_CONTAINS(window.readAllStandardError(), "dot -c");
        QVERIFY(!QFile::exists(m_folder.filePath("pair.svg")));
    }

    void theIconIsDrawnWithoutAPlugin() {
        QCOMPARE(svgIcon(":/subsume.svg").pixmap(64).toImage().pixelColor(32, 32).alpha(), 255);
    }

    void aSentencePastTheLimitInAnOldProjectIsKeptButNotLaidOut() {
        const std::string huge = QByteArray("word ").repeated(60'000).toStdString();
        const QString path = m_folder.filePath("huge.subsume");
        Corpus corpus;
        corpus.pairs = {{{{huge}, {"word"}}}};
        ProjectFile::create(path, {{Dataset::of(corpus)}});
        User user(path);
        QVERIFY(user.the<QTextEdit>("premiseSentence").toPlainText().size() <= 2000);
        QVERIFY(user.the<QTextEdit>("premiseSentence").isReadOnly());
        VERIFY_CONTAINS(user.label("remarks"), "longer than the limit of 100000 bytes");
        user.type("hypothesisPenman", "(w / word)");
        QVERIFY(ProjectFile::read(path).datasets.at(0).pair(0).premise.sentence == huge);
    }

    void aVeryLongWordIsBrokenAnywhere() {
        User user(m_folder.write("word.csv", "premise,hypothesis\n" + QByteArray(5000, 'x') + ",a dog\n"));
        QCOMPARE(user.the<QTextEdit>("premiseSentence").wordWrapMode(), QTextOption::WrapAnywhere);
        QCOMPARE(user.the<QTextEdit>("hypothesisSentence").wordWrapMode(),
                 QTextOption::WrapAtWordBoundaryOrAnywhere);
    }

    void noSuchSentenceCanBePasted() {
        User user;
        auto& editor = user.the<QTextEdit>("premiseSentence");
        const QString before = editor.toPlainText();
        QApplication::clipboard()->setText(QString(100'000, u'x'));
        editor.paste();
        QCOMPARE(editor.toPlainText().size(), before.size());
    }

private:
    Folder m_folder;
};

SUBSUME_TEST(DrawingTest)
#include "drawing_test.moc"
