#include "core/corpus/partial_class.h"

#include "core/corpus/label.h"
#include "core/support/messages.h"

#include <algorithm>

namespace subsume {

QString partialClassKey(PartialClass partialClass) {
    return std::array{"PTE-I", "PTE-II", "PTE-III", "PTE-IV"}[static_cast<std::size_t>(partialClass)];
}

QString describePartialClass(PartialClass partialClass) {
    return std::array{Tr::tr("each side entails the other"),
                      Tr::tr("one side holds all of the other, and more"), Tr::tr("a portion is shared"),
                      Tr::tr("nothing of substance is shared")}[static_cast<std::size_t>(partialClass)];
}

std::optional<PartialClass> partialClassFrom(std::string_view text) {
    constexpr std::size_t longest = 16;
    if (text.size() > longest)
        return std::nullopt;
    std::string numeral = lowerCase(trimmed(text));
    if (numeral.starts_with("pte"))
        numeral.erase(0, numeral.find_first_of("i1234"));
    constexpr std::array<std::string_view, 4> romans{"i", "ii", "iii", "iv"};
    constexpr std::array<std::string_view, 4> bengali{"১", "২", "৩", "৪"};
    for (std::size_t index = 0; index < romans.size(); ++index)
        if (numeral == romans[index] || numeral == bengali[index] ||
            parseNumber(numeral) == static_cast<double>(index + 1))
            return allPartialClasses[index];
    return std::nullopt;
}

bool holdsPartialClasses(std::span<const std::string_view> cells) {
    constexpr std::size_t sampleSize = 1000;
    std::size_t classes = 0;
    std::size_t others = 0;
    bool isUnmistakable = false;
    for (auto cell = cells.begin(); cell != cells.end() && classes + others < sampleSize; ++cell) {
        if (meansUnlabelled(*cell))
            continue;
        const std::optional<PartialClass> read = partialClassFrom(*cell);
        if (!read && parseNumber(*cell))
            return false;
        ++(read ? classes : others);
        isUnmistakable |= read && (containsIgnoringCase(*cell, "i") || containsIgnoringCase(*cell, "pte") ||
                                   read == PartialClass::Unrelated);
    }
    return isUnmistakable && others <= 1 + classes / 50 && others < classes;
}

} // namespace subsume
