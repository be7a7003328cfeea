#pragma once

#include "core/import/label_column.h"

namespace subsume {

/// With `hasGraphFiles`, a table of labels alone will do.
ImportSpec decideCorpus(const Table& table, const ImportChoices& choices, bool hasGraphFiles);

/// One for each row.
Labels readGoldLabels(const Table& table, const ImportSpec& spec, Problems& problems);

} // namespace subsume
