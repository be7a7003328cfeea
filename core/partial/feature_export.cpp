#include "core/partial/feature_export.h"

#include "core/support/grid.h"
#include "core/support/strings.h"

#include <QIODevice>

namespace subsume::partial {

void exportFeatures(QIODevice& out, const Dataset& dataset, std::span<const Features> features) {
    const std::vector<LabelSet> sets = labelSets(dataset);
    std::vector<Cell> cells{{"id"}};
    for (const Feature feature : allFeatures())
        cells.push_back({featureKey(feature)});
    for (const LabelSet& set : sets)
        cells.push_back({set.name});
    out.write(delimitedLine(cells, u',').toUtf8());
    for (int pair = 0; pair < dataset.size(); ++pair) {
        cells = {{toQString(dataset.pair(pair).id)}};
        for (const Feature feature : allFeatures())
            cells.push_back(Cell::number(features[pair][feature], 6));
        for (const LabelSet& set : sets)
            cells.push_back({set.classes[pair] ? partialClassKey(*set.classes[pair]) : QString()});
        out.write(delimitedLine(cells, u',').toUtf8());
    }
}

} // namespace subsume::partial
