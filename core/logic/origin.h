#pragma once

#include <vector>

namespace subsume::logic {

/// The parts of the graph, and the words of the text, that something was read from.
struct Origin {
    std::vector<int> nodes = {};
    std::vector<int> edges = {};
    std::vector<int> words = {};

    void add(const Origin& other);
};

} // namespace subsume::logic
