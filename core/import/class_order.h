#pragma once

#include "core/import/label_column.h"

namespace subsume {

struct GoldOfRows {
    Labels labels;
    std::vector<LabelOrder>
        orders; ///< In which the file, and then the corpus, number them; empty if they do not.
};

/// Says what a model's numbered classes stand for, or adds a question. The spec has its columns.
void decideClassOrder(const Table& table, const LabelOrder& chosen, const GoldOfRows& gold, ImportSpec& spec);

} // namespace subsume
