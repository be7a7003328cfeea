#pragma once

#include <string>

namespace subsume::amr {

/// A file of Uniform Meaning Representation as PENMAN, with each line where it was: the sentence-level
/// graphs, their words as `::snt` and `::tok`, and their alignments as markers. Any other text comes back as
/// it is.
std::string withUmrAsPenman(std::string text);

} // namespace subsume::amr
