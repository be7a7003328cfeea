#include "app/desktop/partial/partial_dialogs.h"
#include "core/partial/label_sets.h"
#include "tests/app/desktop/user.h"
#include "widgets/tables/grid_view.h"

#include <QLineEdit>
#include <QtTest/qtest_widgets.h>

using namespace subsume;
using namespace subsume::testing;

class PartialJourneyTest : public QObject {
    Q_OBJECT

    static void labelAs(User& user, const QString& person, const QString& keys) {
        user.type("person", person);
        user.clickRow(0);
        user.the<QWidget>("pairs").setFocus();
        for (const QChar key : keys) {
            QTest::keyClick(&user.the<QWidget>("pairs"), key.toLatin1());
            user.settle();
        }
    }

    Folder m_folder;

private slots:
    void theListShowsClassesUnlessAnswersAreHidden() {
        User user;
        user.trigger("openPartialExamples");
        const QAbstractItemModel& list = *user.the<QAbstractItemView>("pairs").model();
        const auto firstRow = [&] {
            return list.index(0, 2).data().toString() + u' ' + list.index(0, 3).data().toString();
        };
        QCOMPARE(firstRow(), "I I");
        user.click("blind");
        QCOMPARE(firstRow(), "? ?");
        user.trigger("explore");
        QCOMPARE(list.headerData(3, Qt::Horizontal).toString(), "Score");
    }

    void featuresThatHaveNotBeenWorkedOutAreNotCalledAbsent() {
        User user;
        user.trigger("openPartialExamples");
        QCOMPARE(user.cell("features", "sentence", "Value"), "…");
        user.showTab("partialTabs", "Features");
        VERIFY_CONTAINS(user.cell("features", "sentence", "Meaning"),
                        "multilingual encoder, or another chosen");
    }

    void fromPostsToACrossValidatedTable() {
        const QString project = m_folder.filePath("labels.subsume");
        {
            User user;

            user.answer(
                [&] {
                    askToPairPosts(user.bench, sourcePath("tests/fixtures/partial/posts.csv"), &user.window);
                },
                [](QWidget&) {});
            user.trigger("partial");
            user.window.activateWindow();
            QVERIFY(QTest::qWaitForWindowActive(&user.window));
            QCOMPARE(user.bench.selection.dataset().size(), 12);
            VERIFY_CONTAINS(user.label("partialClass"), "PTE-II: the hypothesis holds all");
            labelAs(user, "first", "231323231323");
            labelAs(user, "second", "231323231324");

            // They agree on 11 of 12, and chance is (2·2 + 4·4 + 6·5) / 144.
            user.showTab("partialTabs", "Agreement");
            VERIFY_CONTAINS(user.label("agreementTitle"), QString::number((132 - 50) / 94.0, 'f', 3));
            user.click("disagreements");
            QCOMPARE(user.bench.listing.pairs(), PairList{11});

            user.showTab("partialTabs", "Classifiers");
            user.click("crossValidate");
            QVERIFY(user.cell("crossValidation", "Mean", "Decision tree").toDouble() > 50);
            user.clickCell("classMatrix", "PTE-III", 3);
            QCOMPARE(user.bench.listing.pairs(), PairList({1, 3, 5, 7, 9}));
            QVERIFY(user.window.opener().saveAs(project));
        }
        const User user(project);
        const std::vector<partial::LabelSet> sets = partial::labelSets(user.bench.selection.dataset());
        QCOMPARE(sets.size(), 2);
        QCOMPARE(sets.back().classes.back(), PartialClass::Unrelated);
    }

    void theExamplesSpanTheClassesInBothLanguages() {
        User user;
        user.trigger("openPartialExamples");
        const Dataset& dataset = user.bench.selection.dataset();
        const partial::LabelSet labels = partial::labelSets(dataset).at(0);
        QCOMPARE(labels.name, "model-labelled");
        std::map<std::pair<bool, PartialClass>, int> counts;
        for (int pair = 0; pair < dataset.size(); ++pair)
            ++counts[{isAscii(dataset.pair(pair).premise.sentence), required(labels.classes[pair])}];
        QCOMPARE(counts.size(), 8);
        for (const auto& [kind, count] : counts)
            QCOMPARE(count, 6);
        user.showTab("partialTabs", "Features");
        QCOMPARE(user.cell("features", "vectors", "Value"), "absent");
    }
};

SUBSUME_TEST(PartialJourneyTest)
#include "partial_journey_test.moc"
