#include "core/annotation/word.h"

#include "core/support/strings.h"

#include <QList>

#include <algorithm>

namespace subsume {

std::string_view Word::feature(std::string_view name) const {
    for (std::string_view rest = features; !rest.empty();) {
        const std::string_view entry = rest.substr(0, rest.find('|'));
        if (entry.size() > name.size() && entry.starts_with(name) && entry[name.size()] == '=')
            return entry.substr(name.size() + 1);
        rest.remove_prefix(std::min(rest.size(), entry.size() + 1));
    }
    return {};
}

std::string_view Word::baseRelation() const {
    return std::string_view(relation).substr(0, relation.find(':'));
}

bool Word::isAlphanumeric() const {
    const auto isOne = [](char32_t character) { return QChar::isLetterOrNumber(character); };
    return isAscii(form) ? std::ranges::any_of(form, isOne)
                         : std::ranges::any_of(toQString(form).toUcs4(), isOne);
}

std::vector<WordRange> sentencesOf(WordRange words) {
    std::vector<WordRange> sentences;
    for (std::size_t first = 0, next = 1; first < words.size(); ++next)
        if (next == words.size() || words[next].sentence != words[first].sentence) {
            sentences.push_back(words.subspan(first, next - first));
            first = next;
        }
    return sentences;
}

} // namespace subsume
