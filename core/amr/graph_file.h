#pragma once

#include "core/support/problem.h"
#include "core/support/work.h"

#include <string_view>
#include <vector>

namespace subsume::amr {

/// One position in a PENMAN file. Its graph has been found but not yet read, and may be bad.
struct Entry {
    std::string_view comments;
    std::string_view penman;
    int line = 1;
    int column = 1;
};

/// Finds the graphs in a PENMAN file. A broken or missing graph still takes exactly one position,
/// so the graphs after it stay with their sentences. Text that belongs to no graph, such as a
/// title, is reported in `problems`.
std::vector<Entry> splitGraphs(std::string_view text, const QString& file, Problems& problems,
                               const Work& work = {});

/// Separates the comment lines at the start of one graph's text from the graph.
Entry splitComments(std::string_view text);

} // namespace subsume::amr
