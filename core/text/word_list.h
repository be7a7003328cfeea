#pragma once

#include <string_view>

namespace subsume {

/// Whether `word` is in a list of words that are separated by spaces.
constexpr bool among(std::string_view word, std::string_view list) {
    if (word.empty())
        return false;
    for (std::size_t at = list.find(word); at != std::string_view::npos; at = list.find(word, at + 1)) {
        const std::size_t end = at + word.size();
        if ((at == 0 || list[at - 1] == ' ') && (end == list.size() || list[end] == ' '))
            return true;
    }
    return false;
}

} // namespace subsume
