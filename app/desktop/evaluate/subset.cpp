#include "app/desktop/evaluate/subset.h"

#include "app/desktop/state/pair_edits.h"
#include "core/corpus/row_join.h"
#include "core/support/messages.h"

#include <QFileInfo>

namespace subsume {

void evaluateSubset(Workbench& bench, const QString& path, const std::function<void()>& done) {
    const Dataset dataset = bench.selection.dataset();
    bench.jobs.start(
        Jobs::Kind::Opening, "subset", fill(Tr::tr("Reading %1"), QFileInfo(path).fileName()),
        [dataset, path](const Work& work) {
            const Table table = readTable(path, {}, work);
            std::pair<PairList, Problems> found{allPairs(dataset), table.problems};
            const std::vector<bool> included = pairsInSubset(dataset.current(), table, found.second);
            std::erase_if(found.first, [&](int pair) { return !included[pair]; });
            if (found.first.empty())
                throw InputError(Tr::tr("none of its ids is in the data"), path);
            return found;
        },
        [&bench, done, key = dataset.key,
         tag = QFileInfo(path).completeBaseName().remove(u',').simplified()](const auto& found) {
            if (bench.document.find(key) == nullptr)
                return;
            bench.selection.selectDataset(key);
            bench.report(found.second, key);
            edits::setTag(bench, found.first, tag, true);
            bench.listing.clear();
            bench.listing.setConditions({{Condition::Kind::Tag, tag}});
            bench.evaluator.setScope(
                {true, bench.evaluator.scope().withoutDisputed, bench.evaluator.scope().ties});
            done();
        });
}

} // namespace subsume
