#pragma once

#include "core/corpus/corpus.h"
#include "core/import/table.h"

namespace subsume {

/// `name` is what the user calls the model; a column of that name is the model's.
ImportSpec decidePredictions(const Table& table, const Corpus& corpus, const QString& name,
                             const ImportChoices& choices);

} // namespace subsume
