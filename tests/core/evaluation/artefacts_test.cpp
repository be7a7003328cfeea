#include "core/evaluation/answers.h"
#include "core/evaluation/artefacts.h"
#include "core/evaluation/profile.h"
#include "core/support/random.h"
#include "tests/support/helpers.h"

using namespace subsume;
using namespace subsume::testing;

class ArtefactsTest : public QObject {
    Q_OBJECT

    /// 600 pairs of random words and labels, in which `cue` is in half of the contradictions.
    Dataset corpusWith(const QByteArray& cue) {
        QByteArray table = "premise\thypothesis\tlabel\n";
        StableRandom random(5);
        for (int row = 0; row < 600; ++row)
            table += 'p' + QByteArray::number(row) + "\tw" + QByteArray::number(random.next() % 300) + " w" +
                     QByteArray::number(random.next() % 300) + (row % 6 == 2 ? cue : "") + '\t' +
                     std::array{"entailment", "neutral", "contradiction"}.at(row % 3) + '\n';
        return Dataset::of(corpusAt(m_folder.write("cued.tsv", table)));
    }

private slots:
    void aCueIsNamedAndItsPairsAreNotHard() {
        const Dataset dataset = corpusWith(" nobody");
        const Artefacts artefacts = Artefacts::of(dataset, goldOf(dataset));
        QCOMPARE(artefacts.cues.size(), 1U);
        QCOMPARE(artefacts.cues[0].words, "nobody");
        QCOMPARE(artefacts.cues[0].label, Label::Contradiction);
        QCOMPARE(artefacts.cues[0].pairs.size(), 100U);
        QVERIFY(std::ranges::includes(artefacts.easy, artefacts.cues[0].pairs));
        QCOMPARE(artefacts.size(), 600);
    }

    void wordsThatMeanNothingAreNotLearntByHeart() {
        const Dataset dataset = corpusWith("");
        const Artefacts artefacts = Artefacts::of(dataset, goldOf(dataset));
        QVERIFY(artefacts.cues.empty());
        VERIFY_NEAR(artefacts.accuracy(), 1.0 / 3, 0.06);
    }

    void aProfileHasIntervalsAndOpensErrorsFirst() {
        const Dataset dataset = Dataset::of(corpusAt(m_folder.write(
            "kinds.csv",
            "premise,hypothesis,label,kind\na,a,entailment,x\nb,b,neutral,x\nc,c,neutral,<y>\nd,d,,x\n")));
        auto column = std::make_shared<ScoreColumn>("mine", 4, ScoreStatus::Exact);
        column->verdicts = {Label::Entailment, Label::Contradiction, Label::NonEntailment, Label::Neutral};
        const EvaluationRequest request{{{dataset, {"mine"}, {{"mine", column}}}}};
        const Analysis profile =
            analyseProfile(request, evaluate(request), {.column = "mine", .profiledColumn = "kind"});
        QCOMPARE(writeGrid(profile.grid, GridFormat::Tsv),
                 "kind\tPairs\tmine\nx\t2\t50.0 (9.5–90.5)\n<y>\t1\t100.0 (20.7–100.0)\n");
        QCOMPARE(required(profile.pairsAt(0, 2)).pairs, (PairList{1, 0}));
        VERIFY_CONTAINS(writeGrid(profile.grid, GridFormat::Html), "&lt;y&gt;");
    }

private:
    Folder m_folder;
};

SUBSUME_TEST(ArtefactsTest)
#include "artefacts_test.moc"
