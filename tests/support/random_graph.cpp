#include "tests/support/random_graph.h"

#include <array>
#include <vector>

namespace subsume::testing {

std::string randomPenman(StableRandom& random, int variables, char prefix) {
    const auto below = [&](int count) { return static_cast<int>(random.next() % count); };
    const auto variable = [&](int node) { return prefix + std::to_string(node); };
    const auto role = [&] { return std::array{" :ARG0 ", " :ARG1 ", " :ARG0-of ", " :mod "}.at(below(4)); };

    // A node's parent has a lower number, so building from the last node closes children first.
    std::vector<std::string> branches(variables);
    std::string text;
    for (int node = variables - 1; node >= 0; --node) {
        text = '(' + variable(node) + " / " + std::array{"cat", "dog", "see-01"}.at(below(3));
        text += branches[node];
        if (below(3) == 0)
            text.append(role()).append(variable(below(variables)));
        if (below(4) == 0)
            text += below(2) == 0 ? " :polarity -" : " :quant 2";
        text += ')';
        if (node > 0)
            branches[below(node)].append(role()).append(text);
    }
    return text;
}

} // namespace subsume::testing
