#include "tests/app/desktop/user.h"
#include "widgets/column_chooser.h"
#include "widgets/tables/grid_view.h"

#include <QComboBox>
#include <QDoubleSpinBox>

using namespace subsume;
using namespace subsume::testing;

class ColumnsTest : public QObject {
    Q_OBJECT

    QString corpus(const QString& name) {
        return m_folder.write(name + ".csv", "premise,hypothesis,label,premise_amr,hypothesis_amr\n"
                                             "big dog,dog,entailment,(d / dog :mod (b / big)),(d / dog)\n"
                                             "dog,big dog,neutral,(d / dog),(d / dog :mod (b / big))\n"
                                             "robin,bird,entailment,(r / robin),(b / bird)\n"
                                             "car,bird,neutral,(c / car),(b / bird)\n");
    }

private slots:
    void aCorpusWithoutTheModelHasNoHybrid() {
        User user(corpus("first"));
        user.importMine(m_folder.write("p.txt", "0.9\n0.1\n0.8\n0.2\n"));
        user.choose("textPart", "mine");
        user.choose("graphPart", "CoverP");
        user.window.opener().open(corpus("second"));
        user.trigger("evaluate");
        QCOMPARE(user.cell("auc", "Hybrid", "AVGall"), "–");
        QCOMPARE(user.cell("auc", "Hybrid", "second"), "–");
        QCOMPARE(user.cell("auc", "Hybrid", "first"), "100.0");
        // With a part or without it, an unchanged hybrid is not mixed again.
        for (const Dataset& dataset : user.bench.document.project().datasets) {
            const auto mixed = user.bench.scores.column(dataset.key, "Hybrid");
            QVERIFY(mixed != nullptr);
            QCOMPARE(user.bench.scores.column(dataset.key, "Hybrid").get(), mixed.get());
        }
        QCOMPARE(user.the<ColumnChooser>("textPart").column(), "mine");
        user.choose("textPart", "TokP");
        QCOMPARE(user.cell("auc", "Hybrid", "AVGall"), user.cell("auc", "Hybrid", "first"));
        user.bench.saver.discard();
    }

    void eachColumnHasItsOwnThresholdWhichIsSaved() {
        const QString project = m_folder.filePath("thresholds.subsume");
        {
            User user;
            user.trigger("evaluate");
            auto& threshold = user.the<QDoubleSpinBox>("threshold");
            QCOMPARE(threshold.value(), 0.9);
            user.choose("metric", "TokP");
            QCOMPARE(threshold.value(), 0.5);
            threshold.setValue(0.7);
            user.choose("metric", "CoverP");
            QCOMPARE(threshold.value(), 0.9);
            QVERIFY(user.window.opener().saveAs(project));
        }
        User user(project);
        user.choose("metric", "TokP");
        QCOMPARE(user.bench.selection.threshold(), 0.7);
    }

    void theOneThresholdOfAnOldProjectGoesToItsColumn() {
        const QString path = m_folder.filePath("old.subsume");
        ProjectFile::create(path, {.datasets = {Dataset::of(corpusAt(corpus("old")))},
                                   .view = {{"column", "TokP"}, {"threshold", 0.25}}});
        User user(path);
        QCOMPARE(user.bench.selection.threshold(), 0.25);
        user.choose("metric", "SmatchP");
        QCOMPARE(user.bench.selection.threshold(), 0.5);
    }

    void compareAndSlicesJudgeEachColumnByItsOwnRule() {
        User user(corpus("rules"));
        user.choose("metric", "TokP");
        user.trigger("evaluate");
        user.the<QDoubleSpinBox>("threshold").setValue(0);
        user.showTab("tables", "Slices");
        QCOMPARE(user.cell("slices", "under 16 tokens", "TokP errors"), "50.0");
        QCOMPARE(user.cell("slices", "under 16 tokens", "CoverP errors"), "0.0");
        user.showTab("tables", "Compare");
        user.choose("baseline", "CoverP");
        QCOMPARE(user.cell("compare", "broken: CoverP right, TokP wrong", "Pairs"), "2");
        QCOMPARE(user.cell("compare", "CoverP and TokP disagree, most first", "Pairs"), "2");

        user.importMine(m_folder.write(
            "low.csv", "score,prediction\n.4,entailment\n.1,neutral\n.3,entailment\n.2,neutral\n"));
        QCOMPARE(user.cell("compare", "CoverP and mine disagree, most first", "Pairs"), "0");
        user.the<QDoubleSpinBox>("threshold").setValue(0.35);
        user.settle();
        QCOMPARE(user.cell("compare", "CoverP and mine disagree, most first", "Pairs"), "1");
        user.bench.saver.discard();
    }

    void anImportsVerdictIsSetApartFromCoversReasons() {
        User user(corpus("verdicts"));
        user.importMine(m_folder.write("labels.txt", "neutral\nneutral\nneutral\nneutral\n"));
        QCOMPARE(user.label("verdict"), "✗ Does not follow (predicted)");
        QCOMPARE(user.label("reasonsOf"),
                 "For comparison, CoverP gives 1.000 (entailment), for these reasons:");
        user.choose("metric", "CoverP");
        QCOMPARE(user.label("verdict"), "✓ Follows (proved)");
        QCOMPARE(user.label("reasonsOf"), "How CoverP comes to 1.000:");
        user.bench.saver.discard();
    }

    void aGraphIsInDoubtFromRetypingItsSentenceUntilItIsEdited() {
        User user(corpus("retyped"));
        user.type("hypothesisPenman", "(x   / dog)");
        user.type("hypothesisSentence", "big");
        user.trigger("tidy");
        VERIFY_CONTAINS(user.label("hypothesisOrigin"), "the sentence has changed");
        VERIFY_CONTAINS(user.label("conditions"), "⚠");
        user.type("hypothesisPenman", "(b / big)");
        QVERIFY(!(user.label("hypothesisOrigin") + user.label("remarks")).contains("has changed"));
        user.bench.saver.discard();
    }

private:
    Folder m_folder;
};

SUBSUME_TEST(ColumnsTest)
#include "columns_test.moc"
