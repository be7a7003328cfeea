#include "app/desktop/explore/explore_page.h"
#include "core/metrics/cover/cover_rules.h"
#include "tests/app/desktop/user.h"
#include "widgets/graph/graph_view.h"
#include "widgets/marks.h"
#include "widgets/tables/grid_view.h"

#include <QComboBox>
#include <QLabel>
#include <QListWidget>

using namespace subsume;
using namespace subsume::testing;

class CoverWindowTest : public QObject {
    Q_OBJECT

    /// Cover is right about the poodle, knows no wugs, and calls the last pair a contradiction.
    QString corpus() {
        return m_folder.write(
            "own.tsv", "label\tpremise_amr\thypothesis_amr\n"
                       "entailment\t(b / bark-01 :ARG0 (t / poodle))\t(b / bark-01 :ARG0 (f / dog))\n"
                       "entailment\t(s / sing-01 :ARG0 (w / wug))\t(s / sing-01 :ARG0 (b / bird))\n"
                       "neutral\t(s / sing-01 :ARG0 (m / man))\t(s / sing-01 :polarity - :ARG0 (m / man))\n");
    }

private slots:
    void aRuleIsSwitchedOffAndItsEffectShows() {
        User user(corpus());
        VERIFY_CONTAINS(user.label("headline"), "CoverP");
        QCOMPARE(user.label("verdict"), "✓ Follows (proved)");
        const auto smatch = user.bench.scores.column(user.bench.selection.dataset().key, "SmatchP");

        auto& rules = user.the<QListWidget>("rules");
        for (const char* key : {"hypernyms", "definitions"})
            rules.findItems(findCoverRule(key)->name(), Qt::MatchExactly).at(0)->setCheckState(Qt::Unchecked);
        user.settle();
        QCOMPARE(user.label("verdict"), "✗ Does not follow");
        VERIFY_CONTAINS(user.label("provenance"), "hypernyms");
        QCOMPARE(user.bench.scores.column(user.bench.selection.dataset().key, "SmatchP"), smatch);
        user.trigger("evaluate");
        user.showTab("tables", "Three classes");
        VERIFY_CONTAINS(user.label("classesTitle"), "accuracy 0.0");
    }

    void theMatrixAndTheMarksShowRelations() {
        User user(corpus());
        const auto* view = user.the<ExplorePage>().findChild<GraphView*>();
        QCOMPARE(required(view->figure().pair()->explanation.matrix).signs.filter("⊑").size(), 1);
        user.clickRow(2);
        user.type("premiseSentence", "The man sings.");
        user.type("hypothesisSentence", "The man does not sing.");
        const Marks marks(*view->figure().pair());
        const Mark man = marks.of({Side::Hypothesis, PartKind::Node, 1});
        QVERIFY(!man.unsupported && man.badge > 0);
        QVERIFY(marks.of({Side::Hypothesis, PartKind::Node, 2}).opposed);
    }

    void theReadingIsAVisibleSwitch() {
        User user(corpus());
        user.clickRow(2);
        user.type("premiseSentence", "A man sings.");
        user.type("hypothesisSentence", "A man does not sing.");
        QCOMPARE(user.label("verdict"), "⊥ Contradicts (assumed)");
        user.choose("reading", "strict logic");
        QCOMPARE(user.label("verdict"), "✗ Does not follow");
    }

    void wordLinksAreRejectedAddedAndSaved() {
        const QString project = m_folder.filePath("links.subsume");
        {
            User user(corpus());
            QString path;
            user.answer([&] { user.click("wordLink"); },
                        [&](QWidget& dialog) {
                            path = dialog.findChild<QLabel*>("wordNetPath")->text();
                            dialog.findChild<QComboBox*>("relation")
                                ->setCurrentText("reject: poodle has nothing to do with dog");
                        });
            VERIFY_CONTAINS(path, "curly");
            QCOMPARE(user.label("verdict"), "✗ Does not follow");

            user.trigger("evaluate");
            user.showTab("tables", "Cover's errors");
            user.choose("grouping", "pair of words");
            user.clickCell("grounds", "bird has no partner", 1);
            QCOMPARE(user.bench.listing.pairs(), PairList{1});
            user.trigger("explore");
            user.answer([&] { user.click("wordLink"); },
                        [](QWidget& dialog) {
                            dialog.findChild<QComboBox*>("premiseWord")->setCurrentText("wug");
                            dialog.findChild<QComboBox*>("relation")->setCurrentText("wug is a kind of bird");
                        });
            QVERIFY(user.window.opener().saveAs(project));
        }
        VERIFY_CONTAINS(
            runCli({"explain", project, "--pair", "2", "--metric", "CoverP", "--format", "json"}).out,
            "\"verdict\": \"entailment\"");
        User user(project);
        QCOMPARE(user.label("verdict"), "✓ Follows (proved)");
        user.the<QListWidget>("wordLinks").setCurrentRow(1);
        user.click("removeWordLink");
        VERIFY_CONTAINS(user.label("verdict"), "Does not follow");
    }

private:
    Folder m_folder;
};

SUBSUME_TEST(CoverWindowTest)
#include "cover_window_test.moc"
