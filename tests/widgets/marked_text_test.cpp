#include "tests/support/helpers.h"
#include "widgets/editors/marked_text_edit.h"

#include <QApplication>
#include <QClipboard>
#include <QMimeData>
#include <QSignalSpy>
#include <QtTest/qtest_widgets.h>

using namespace subsume;
using namespace subsume::testing;

class MarkedTextTest : public QObject {
    Q_OBJECT

private slots:
    void textComesBackAsItWasGivenAndIsNoEdit() {
        MarkedTextEdit editor(MarkedTextEdit::Kind::Sentence);
        const QSignalSpy edits(&editor, &MarkedTextEdit::edited);
        const std::string text = "<b>10\u00a0km</b>\nnext";
        editor.showText(text);
        QCOMPARE(editor.text(), text);
        QCOMPARE(edits.size(), 0);
        QTest::keyClicks(&editor, "x");
        QCOMPARE(edits.size(), 1);
    }

    void aMarkFindsItsWordAfterWideCharactersAndFollowsTyping() {
        MarkedTextEdit editor(MarkedTextEdit::Kind::Sentence);
        const std::string text = "é 🐕 barks";
        const Part part{Side::Premise, PartKind::Node, 0};
        editor.showText(text);
        editor.setMarks({{{static_cast<int>(text.find("barks")), 5}, part, {}}});
        editor.setLit({part});
        QCOMPARE(editor.litWords(), QStringList{"barks"});
        QTest::keyClicks(&editor, "my ");
        QCOMPARE(editor.litWords(), QStringList{"barks"});
    }

    void richTextIsPastedPlain() {
        auto copied = std::make_unique<QMimeData>();
        copied->setHtml("<h1>dog</h1>");
        copied->setText("dog");
        QApplication::clipboard()->setMimeData(copied.release());
        MarkedTextEdit editor(MarkedTextEdit::Kind::Note);
        editor.paste();
        QCOMPARE(editor.text(), "dog");
        QCOMPARE(editor.textCursor().blockFormat().headingLevel(), 0);
    }
};

SUBSUME_TEST(MarkedTextTest)
#include "marked_text_test.moc"
