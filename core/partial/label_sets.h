#pragma once

#include "core/corpus/dataset.h"

namespace subsume::partial {

using Classes = std::vector<std::optional<PartialClass>>;

/// One person's or one column's classes, for every pair of a data set.
struct LabelSet {
    QString name;
    Classes classes;
    QString remark = {}; ///< How they were derived, if they were.

    [[nodiscard]] std::size_t count() const;
};

/// The columns of the file that hold classes, with each person's labels laid over the column of the same
/// name. Failing those, classes derived from SICK's two directions or from two-class labels. Cells that
/// cannot be read go to `problems`.
std::vector<LabelSet> labelSets(const Dataset& dataset, Problems* problems = nullptr);

/// The same for one pair, by person or column; derived classes are left out.
QMap<QString, PartialClass> labelsOfPair(const Dataset& dataset, int pair);

/// Any column by name, even one that labelSets() would pass over. Throws InputError if there is none.
LabelSet labelSetNamed(const Dataset& dataset, const QString& name, Problems& problems);

/// The classes on which all who labelled a pair agree. The paper, too, trains only on those.
LabelSet agreedLabels(std::span<const LabelSet> sets);

} // namespace subsume::partial
