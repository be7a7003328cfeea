#pragma once

#include "core/import/table.h"

namespace subsume {

/// A layout that some tool or data set is known to write.
struct Preset {
    std::string_view name;
    std::string_view columns; ///< Which it must all have, with spaces between.
    std::string_view roles =
        {}; ///< The columns of the premise, the hypothesis and the label; "-" leaves one open.
    std::string_view classOrder = {};
};

const Preset* findPreset(const Table& table);

/// The meaning of a column's class numbers, and how it is known.
struct KnownOrder {
    LabelOrder order;
    QString source;
};

/// From a dataset_info.json beside the file.
std::optional<KnownOrder> orderFromDatasetInfo(const QString& file, const QString& column);
/// As Hugging Face numbers the classes of the data set that the path names.
std::optional<KnownOrder> orderFromPath(const QString& file);

} // namespace subsume
