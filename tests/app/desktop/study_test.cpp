#include "app/desktop/state/user_settings.h"
#include "tests/app/desktop/user.h"
#include "tests/support/passive_study.h"
#include "widgets/tables/grid_view.h"
#include "widgets/tables/pair_list_model.h"

#include <QApplication>
#include <QCheckBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QPushButton>

using namespace subsume;
using namespace subsume::testing;

/// The path of docs/study.md.
class StudyTest : public QObject {
    Q_OBJECT

    static void useModel(User& user, const QString& command) {
        user.answer([&] { user.trigger("liveModel"); },
                    [&](QWidget& dialog) { dialog.findChild<QLineEdit*>("command")->setText(command); });
    }

    static QString firstFinding(const User& user) {
        return user.the<GridView>("groups").grid().rows.at(0).at(0).text;
    }

private slots:
    void cleanup() { UserSettings().clear(); }

    void fromImportToAFindingToVariationsToTheReport() {
        const PassiveStudy study(m_folder);
        User user(study.corpus);
        user.click("parseCorpus");
        QVERIFY(user.the<QPushButton>("parseCorpus").isHidden());
        useModel(user, study.model);
        user.trigger("evaluate");
        user.showTab("views", "Findings");
        QCOMPARE(firstFinding(user),
                 "Hypothesis is passive: wrong on 100% of 20 pairs, against 0% elsewhere");
        user.click("followsFilter");
        user.clickCell("groups", firstFinding(user), 0);
        VERIFY_CONTAINS(firstFinding(user), "Hypothesis is passive");
        user.click("followsFilter");
        QCOMPARE(user.label("pairCount"), "Pairs: 20 of 60");
        QVERIFY(user.the<QPushButton>("wideList").isChecked());

        user.answer([&] { user.click("varyListed"); },
                    [](QWidget& dialog) {
                        for (QCheckBox* box : dialog.findChildren<QCheckBox*>())
                            box->setChecked(box->objectName() == "voice");
                    });
        QCOMPARE(user.bench.selection.dataset().name(), "chases, varied");
        user.showTab("views", "Profile");
        user.choose("profileRows", "side");
        // The same meaning is now right wherever the hypothesis was made active.
        QCOMPARE(user.cell("profile", "chases, varied: hypothesis", "model"), "100.0 (83.9–100.0)");
        QCOMPARE(user.cell("profile", "chases, varied: premise", "model"), "0.0 (0.0–16.1)");
        user.choose("profileRows", "data set");
        user.clickCell("profile", "chases", 2);
        QCOMPARE(user.bench.selection.dataset().name(), "chases");
        QCOMPARE(user.bench.listing.pairs().at(1), 3);
        QVERIFY(user.the<GridView>("auc").grid().header.count("95% interval") == 2);

        const QString report = m_folder.filePath("study.html");
        QTimer chooser;
        chooser.callOnTimeout([&] {
            if (auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget())) {
                dialog->selectFile(report);
                static_cast<QDialog*>(dialog)->accept();
            }
        });
        chooser.start(5);
        user.answer([&] { user.trigger("exportReport"); },
                    [](QWidget& dialog) { dialog.findChild<QCheckBox*>("plots")->setChecked(false); });
        const QString page = fileContent(report);
        VERIFY_CONTAINS(page, "Hypothesis is passive: wrong on 100% of 20 pairs");
        VERIFY_CONTAINS(page, "<td>chases, varied</td><td>40</td>");
        QVERIFY(!page.contains("<img"));
        QCOMPARE(user.problems(), "");
    }

    void anEditIsScoredAtOnceAndTheProjectHoldsNoCommand() {
        const PassiveStudy study(m_folder);
        User user(study.corpus);
        useModel(user, study.model);
        const auto verdict = [&] {
            return user.bench.scores.column(user.bench.selection.dataset().key, "model")->verdicts[0];
        };
        QCOMPARE(verdict(), Label::Neutral);
        user.bench.editor.typeSentence(Side::Hypothesis, "A man is chasing a dog.");
        user.settle();
        QCOMPARE(verdict(), Label::Entailment);
        const QString project = m_folder.filePath("live.subsume");
        user.answer([&] { user.trigger("saveAs"); },
                    [&](QWidget& dialog) { static_cast<QFileDialog&>(dialog).selectFile(project); });
        QVERIFY(fileContent(project).contains("chasing"));
        QVERIFY(!fileContent(project).contains("model.sh"));

        useModel(user, "sh -c \"echo broken >&2\"");
        VERIFY_CONTAINS(user.problems(), "model is left out");
        QVERIFY(!user.bench.scores.columnNames(user.bench.selection.dataset().key).contains("model"));
    }

    void theHardSubsetIsTaggedShownAndFoundByName() {
        REQUIRE_CORPORA()
        User user(corpusPath("data/sick/sick.dev.txt"));
        user.trigger("evaluate");
        user.showTab("views", "Artefacts");
        const QString title = user.label("artefactsTitle");
        user.click("hardSubset");
        const std::size_t hard = user.bench.listing.pairs().size();
        VERIFY_CONTAINS(title, QStringLiteral("The other %1 pairs are the hard subset").arg(hard));
        QCOMPARE(user.bench.evaluator.currentResult().pairs, static_cast<int>(hard));
        user.bench.listing.clear();
        user.type("search", "#hard");
        QCOMPARE(user.bench.listing.pairs().size(), hard);
        QCOMPARE(user.the<PairListModel>().index(0, PairListModel::TextColumn).data(PairListModel::tagsRole),
                 "#hard-subset");
    }

private:
    Folder m_folder;
};

SUBSUME_TEST(StudyTest)
#include "study_test.moc"
