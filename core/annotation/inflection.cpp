#include "core/annotation/inflection.h"

#include <algorithm>

namespace subsume::english {
namespace {

using Ending = Inflection::Ending;

bool isVowel(char letter) {
    return std::string_view("aeiou").find(letter) != std::string_view::npos;
}

bool endsInOneOf(std::string_view text, std::initializer_list<std::string_view> endings) {
    return std::ranges::any_of(endings, [&](std::string_view ending) { return text.ends_with(ending); });
}

/// One syllable with a short vowel, whose last letter an ending would have doubled.
bool wouldDouble(std::string_view stem) {
    return stem.size() >= 3 && std::ranges::count_if(stem, isVowel) == 1 && isVowel(stem[stem.size() - 2]) &&
           !endsInOneOf(stem, {"w", "x", "y"});
}

/// Before an ending that begins with a vowel, a stem may have lost an "e" or doubled its last letter.
void addStems(std::string_view stem, Ending ending, std::vector<Inflection>& found) {
    if (stem.size() < 2 || stem.find_first_of("aeiouy") == stem.npos)
        return;
    const std::string plain(stem);
    const std::string shorter(stem.substr(0, stem.size() - 1));
    if (stem.back() == 'i' && ending != Ending::Ing)
        found.push_back({shorter + 'y', ending});
    const bool isDoubled = stem.size() > 3 && stem.back() == shorter.back() && !isVowel(stem.back());
    const bool undoubles = isDoubled && !endsInOneOf(stem, {"l", "s", "f", "z"});
    const bool takesE = wouldDouble(stem) || endsInOneOf(stem, {"v", "c", "u", "iz", "is", "bl", "dg"});
    if (undoubles)
        found.push_back({shorter, ending});
    if (takesE)
        found.push_back({plain + 'e', ending});
    if (!wouldDouble(stem))
        found.push_back({plain, ending});
    if (!takesE)
        found.push_back({plain + 'e', ending});
    if (isDoubled && !undoubles)
        found.push_back({shorter, ending});
}

} // namespace

std::vector<Inflection> inflectionsOf(std::string_view form) {
    std::vector<Inflection> found;
    const auto without = [&](std::size_t letters) {
        return std::string(form.substr(0, form.size() - letters));
    };
    if (form.size() < 3)
        return found;
    if (form.ends_with('s') && !form.ends_with("ss")) {
        if (form.size() > 4 && form.ends_with("ies"))
            found.push_back({without(3) + 'y', Ending::S});
        if (endsInOneOf(form, {"sses", "xes", "zzes", "ches", "shes"}))
            found.push_back({without(2), Ending::S});
        found.push_back({without(1), Ending::S});
        if (endsInOneOf(form, {"oes", "uses", "ases", "nses"}))
            found.push_back({without(2), Ending::S});
    } else if (form.ends_with("men")) {
        found.push_back({without(2) + "an", Ending::S});
    } else if (form.ends_with("ed") || form.ends_with("er")) {
        addStems(without(2), form.back() == 'd' ? Ending::Ed : Ending::Degree, found);
    } else if (form.ends_with("ing") || form.ends_with("est")) {
        addStems(without(3), form.back() == 'g' ? Ending::Ing : Ending::Degree, found);
    }
    return found;
}

std::string_view withoutNegativeAffix(std::string_view form) {
    constexpr std::size_t shortestStem = 3;
    for (const std::string_view prefix : {"non-", "un-", "non", "un", "in", "im", "ir", "il", "dis"})
        if (form.starts_with(prefix) && form.size() >= prefix.size() + shortestStem)
            return form.substr(prefix.size());
    constexpr std::string_view suffix = "less";
    const bool hasSuffix = form.ends_with(suffix) && form.size() >= suffix.size() + shortestStem;
    return hasSuffix ? form.substr(0, form.size() - suffix.size()) : std::string_view();
}

} // namespace subsume::english
