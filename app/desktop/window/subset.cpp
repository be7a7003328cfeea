#include "app/desktop/window/subset.h"

#include "app/desktop/state/pair_editor.h"
#include "core/import/row_join.h"
#include "core/support/messages.h"

#include <QFileInfo>

namespace subsume {

void evaluateSubset(Workbench& bench, const QString& path, const std::function<void()>& done) {
    const Dataset dataset = bench.selection.dataset();
    bench.jobs.start(
        Jobs::Kind::Opening, "subset", fill(Tr::tr("Reading %1"), QFileInfo(path).fileName()),
        [dataset, path](const Work& work) {
            const Table table = readTable(path, {}, work);
            std::pair<PairList, Problems> found{{}, table.problems};
            found.first = pairsInSubset(dataset.current(), table, found.second);
            if (found.first.empty())
                throw InputError(Tr::tr("none of its ids is in the data"), path);
            return found;
        },
        [&bench, done, key = dataset.key,
         tag = QFileInfo(path).completeBaseName().remove(u',').simplified()](const auto& found) {
            if (bench.document.find(key) == nullptr)
                return;
            bench.selection.selectDataset(key);
            bench.notices.report(found.second, key);
            bench.evaluateAsSubset(found.first, tag);
            done();
        });
}

} // namespace subsume
