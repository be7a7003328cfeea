#pragma once

#include "core/support/text_store.h"

#include <functional>
#include <span>
#include <string_view>

namespace subsume {

struct Dialect {
    char separator = '\t';
    bool quoted = false; ///< Whether quotation marks enclose cells, as in CSV, or are text, as in MNLI.
};

/// Receives the trimmed cells of a record and the line that it starts on; returns false to stop.
using RecordVisitor = std::function<bool(std::span<const std::string_view> cells, int line)>;

/// Visits the records of delimited text, leaving out empty ones. Cells point into `text` or `store`.
/// A record whose quotes do not close properly is taken as one line in which quotes are text; the
/// number of such records is returned.
int visitRecords(std::string_view text, Dialect dialect, TextStore& store, const RecordVisitor& visit);

} // namespace subsume
