#include "core/evaluation/filter.h"
#include "core/evaluation/slices.h"
#include "tests/support/helpers.h"

using namespace subsume;
using namespace subsume::testing;

class FilterTest : public QObject {
    Q_OBJECT

    [[nodiscard]] PairList passing(const Filter& filter) const {
        PairList found = applyFilter(filterFromJson(filterToJson(filter)), m_dataset, {{"mine", m_scores}},
                                     allPairs(m_dataset));
        PatternIndex index;
        if (applyFilter(filter, m_dataset, {{"mine", m_scores}}, allPairs(m_dataset), {}, &index) != found)
            throw std::runtime_error("the index changes the result");
        return found;
    }

private slots:
    void initTestCase() {
        m_dataset = Dataset::of(corpusAt(m_folder.write(
            "c.tsv", "premise\thypothesis\tlabel\tgenre\tpremise_amr\thypothesis_amr\n"
                     "No ÉLAN.\tÉlan.\tcontradiction\tnews\t(e / élan :polarity -)\t(e / élan)\n"
                     "Two cats.\tCats.\tentailment\tblog\t(c / cat :quant 2)\t(c / cat)\n"
                     "Rex.\tNot Rex.\tneutral\tNews\t(d / dog :name (n / name))\t(d / dog :polarity -)\n")));
        m_dataset.setAnnotation(1, {{"plural"}, "check me", true});
        m_scores->set(0, 1);
        m_scores->set(1, 0.75);
    }

    void eachKindOfCondition() {
        using enum Condition::Kind;
        QCOMPARE(passing({{Text, "no élan"}}), PairList{0});
        QCOMPARE(passing({{Text, "CHECK"}}), PairList{1});
        QCOMPARE(passing({{Text, "#Plur"}}), PairList{1});
        QCOMPARE(passing({{Text, "two c"}}), PairList{1});
        QCOMPARE(passing({{Text, "not r"}}), PairList{2});
        QCOMPARE(passing({{Text, "cats.x"}}), PairList{});
        QCOMPARE(passing({{Label, "non-entailment"}}), (PairList{0, 2}));
        QCOMPARE(passing({{Score, {}, "mine", {0, 0.75}}}), PairList{1});
        QCOMPARE(passing({{Tag, "plural"}}), PairList{1});
        QCOMPARE(passing({{Column, "news", "genre"}}), (PairList{0, 2}));
        QCOMPARE(passing({{Pattern, "(x / * :polarity -)"}}), (PairList{0, 2}));
        QCOMPARE(passing({{Disputed}}), PairList{1});
    }

    void conditionsCombineTakeSidesAndAreNegated() {
        using enum Condition::Kind;
        QCOMPARE(passing({{Pattern, "(x / * :polarity -)", {}, {}, Side::Hypothesis}}), PairList{2});
        QCOMPARE(passing({{Column, "news", "genre"}, {Text, "rex", {}, {}, {}, true}}), PairList{0});
    }

    void pairsWithNoScoreSortLastEitherWay() {
        PairList pairs{2, 0, 1};
        sortPairs(pairs, SortKey::Score, false, m_dataset, m_scores.get());
        QCOMPARE(pairs, (PairList{1, 0, 2}));
        sortPairs(pairs, SortKey::Score, true, m_dataset, m_scores.get());
        QCOMPARE(pairs, (PairList{0, 1, 2}));
        sortPairs(pairs, SortKey::Premise, true, m_dataset, nullptr);
        QCOMPARE(pairs, (PairList{1, 2, 0}));
    }

    void slicesComeWorstFirstWithTheirPairs() {
        const SliceTable table =
            evaluateSlices(slicesByConstruction(m_dataset), {{m_scores}}, goldOf(m_dataset));
        QCOMPARE(table.slices.front().name, "negation");
        QCOMPARE(table.slices.front().pairs, (PairList{0, 2}));
        QCOMPARE(table.grid.rows.front().back().text, "100.0");
        QCOMPARE(std::ranges::find(table.slices, "numbers", &Slice::name)->pairs, PairList{1});
        QCOMPARE(std::ranges::find(table.slices, "names", &Slice::name)->pairs, PairList{2});
        QCOMPARE(slicesByTag(m_dataset).front().name, "#plural");
    }

private:
    Folder m_folder;
    Dataset m_dataset;
    std::shared_ptr<ScoreColumn> m_scores =
        std::make_shared<ScoreColumn>("mine", 3, ScoreStatus::NotImported);
};

SUBSUME_TEST(FilterTest)
#include "filter_test.moc"
