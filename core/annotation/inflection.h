#pragma once

#include <string>
#include <vector>

namespace subsume::english {

/// A lemma that a form may be a regular inflection of.
struct Inflection {
    enum class Ending { S, Ed, Ing, Degree };

    std::string lemma;
    Ending ending;
};

/// Judged by spelling alone, the likeliest first: "hope" for "hoping", and "hop" for "hopping".
std::vector<Inflection> inflectionsOf(std::string_view form);

/// What is left of a form without a negative affix: "happy" for "unhappy". Empty if it has none.
std::string_view withoutNegativeAffix(std::string_view form);

} // namespace subsume::english
