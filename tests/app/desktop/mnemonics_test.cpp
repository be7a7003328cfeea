#include "app/desktop/state/language.h"
#include "tests/app/desktop/user.h"

#include <QAbstractButton>
#include <QLabel>
#include <QMenuBar>
#include <QTabBar>

using namespace subsume;
using namespace subsume::testing;

class MnemonicsTest : public QObject {
    Q_OBJECT

    static QString clashesAmong(const QStringList& texts) {
        QMap<QKeySequence, QStringList> byKey;
        for (const QString& text : texts)
            if (const QKeySequence key = QKeySequence::mnemonic(text); !key.isEmpty())
                byKey[key] << text;
        QString clashes;
        for (const QStringList& sharers : byKey)
            if (sharers.size() > 1)
                clashes += sharers.join(" = ") + "; ";
        return clashes;
    }

    static QStringList textsOf(const QList<QAction*>& actions) {
        QStringList texts;
        for (const QAction* action : actions)
            texts << action->text();
        return texts;
    }

    static QStringList shownTexts(const MainWindow& window) {
        QStringList texts = textsOf(window.menuBar()->actions());
        for (const QWidget* widget : window.findChildren<QWidget*>()) {
            if (!widget->isVisible())
                continue;
            if (const auto* label = qobject_cast<const QLabel*>(widget);
                label != nullptr && label->buddy() != nullptr)
                texts << label->text();
            else if (const auto* button = qobject_cast<const QAbstractButton*>(widget))
                texts << button->text();
            else if (const auto* tabs = qobject_cast<const QTabBar*>(widget))
                for (int tab = 0; tab < tabs->count(); ++tab)
                    texts << tabs->tabText(tab);
        }
        return texts;
    }

private slots:
    void cleanup() {
        chooseLanguage({});
        applyLanguage();
    }

    void noTwoControlsShareAnAltKey_data() {
        QTest::addColumn<QString>("language");
        for (const QString& language : interfaceLanguages())
            QTest::newRow(qPrintable(language)) << language;
    }

    void noTwoControlsShareAnAltKey() {
        QFETCH(QString, language);
        chooseLanguage(language);
        applyLanguage();
        User user;
        QString clashes;
        for (const char* page : {"explore", "evaluate", "partial"}) {
            user.trigger(page);
            clashes += clashesAmong(shownTexts(user.window));
        }
        for (const QMenu* menu : user.window.findChildren<QMenu*>())
            clashes += clashesAmong(textsOf(menu->actions()));
        QVERIFY2(clashes.isEmpty(), qPrintable(clashes));
    }
};

SUBSUME_TEST(MnemonicsTest)
#include "mnemonics_test.moc"
