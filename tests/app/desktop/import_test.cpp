#include "app/desktop/window/file_opener.h"
#include "app/desktop/window/predictions.h"
#include "tests/app/desktop/user.h"

#include <QComboBox>
#include <QLabel>

using namespace subsume;
using namespace subsume::testing;

class ImportDialogTest : public QObject {
    Q_OBJECT

    static void select(QWidget& dialog, const char* combo, const QString& text) {
        dialog.findChild<QComboBox*>(combo)->setCurrentText(text);
    }
    static QString said(QWidget& dialog, const char* label) {
        return dialog.findChild<QLabel*>(label)->text();
    }

private slots:
    void anOpenOrderIsAskedOnceInAProject() {
        User user;
        const QString path =
            m_folder.write("export.jsonl", R"({"sentence1": "a b", "sentence2": "a", "label": 1})");
        user.answer([&] { user.window.opener().open(path); },
                    [](QWidget& dialog) {
                        VERIFY_CONTAINS(said(dialog, "question"), "whether 0 or 1 means entailment");
                        static_cast<QDialog&>(dialog).accept();
                        QVERIFY(dialog.isVisible());
                        select(dialog, "order", "0 = non-entailment, 1 = entailment");
                        VERIFY_CONTAINS(said(dialog, "decision"), "Gold labels: entailment 1.");
                    });
        QCOMPARE(user.bench.selection.dataset().pair(0).label, Label::Entailment);
        const QString project = m_folder.filePath("kept.subsume");
        QVERIFY(user.window.opener().saveAs(project));
        user.window.opener().startAfresh();
        for (const QString& file : {project, path}) {
            user.window.opener().open(file);
            user.settle();
        }
        QCOMPARE(user.bench.document.project().datasets.size(), 2U);
        QCOMPARE(user.bench.selection.dataset().pair(0).label, Label::Entailment);
    }

    void excelsCsvOpensOnceItsEncodingIsChosen() {
        User user;
        const QString path = m_folder.write("excel.csv", "left,right\nA caf\xe9.,It is.\n");
        user.answer([&] { user.window.opener().open(path); },
                    [](QWidget& dialog) {
                        VERIFY_CONTAINS(said(dialog, "question"), "not UTF-8");
                        select(dialog, "encoding", "windows-1252");
                        select(dialog, "column1", "left");
                        select(dialog, "column2", "right");
                    });
        QCOMPARE(user.bench.selection.dataset().pair(0).premise.sentence, "A café.");
    }

    void eachPartOfADecisionCanBeChanged() {
        User user(m_folder.write("pairs.csv", "premise,hypothesis,label\na,b,e\nc,d,n\n"));
        const QString path = m_folder.write("two.csv", "id,small,large\n2,0.3,0.75\n1,0.4,0.5\n");
        user.answer([&] { askToImportPredictions(user.bench, path, &user.window); },
                    [](QWidget& dialog) {
                        VERIFY_CONTAINS(said(dialog, "question"), "several columns hold numbers");
                        select(dialog, "scores", "large");
                        VERIFY_CONTAINS(said(dialog, "decision"), "by id: 2 of 2 pairs");
                        select(dialog, "join", "by position");
                    });
        const Dataset& dataset = user.bench.selection.dataset();
        QCOMPARE(dataset.imports.at(0)->current(dataset).values, (std::vector{0.75, 0.5}));
    }

private:
    Folder m_folder;
};

SUBSUME_TEST(ImportDialogTest)
#include "import_test.moc"
