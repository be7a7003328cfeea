#include "core/variation/sentence.h"

#include "core/annotation/splitting.h"
#include "core/support/strings.h"
#include "core/text/word_list.h"
#include "core/variation/morphology.h"

#include <algorithm>

namespace subsume::variation {

Sentence::Sentence(std::string_view text, WordRange words, const logic::Lexicon& lexicon)
    : m_text(text), m_words(words), m_lexicon(lexicon), m_dependents(words.size()) {
    for (int word = 0; word < size(); ++word)
        if (words[word].head >= 0)
            m_dependents[words[word].head].push_back(word);
}

std::optional<int> Sentence::dependent(int head, std::string_view relations) const {
    const auto found = std::ranges::find_if(
        m_dependents[head], [&](int word) { return among(m_words[word].relation, relations); });
    return found == m_dependents[head].end() ? std::nullopt : std::optional(*found);
}

std::optional<std::pair<int, int>> Sentence::phraseOf(int head) const {
    std::vector<int> members{head};
    for (std::size_t next = 0; next < members.size(); ++next) {
        const std::vector<int>& below = m_dependents[members[next]];
        members.insert(members.end(), below.begin(), below.end());
    }
    const auto [first, last] = std::ranges::minmax(members);
    return last - first + 1 == std::ssize(members) ? std::optional(std::pair(first, last + 1)) : std::nullopt;
}

bool Sentence::hasForm(std::string_view forms) const {
    return std::ranges::any_of(m_words, [&](const Word& word) { return among(word.form, forms); });
}

bool Sentence::isPlural(int noun) const {
    return m_words[noun].feature("Number") == "Plur" || m_words[noun].feature("Number") == "Ptan";
}

bool Sentence::isJoined(int word) const {
    return among(formAt(m_words, word - 1), "- /") || among(formAt(m_words, word + 1), "- / 's '");
}

bool Sentence::beginsSentence(int word) const {
    return word == 0 || m_words[word - 1].sentence != m_words[word].sentence;
}

std::string Sentence::textOf(int first, int end) const {
    const std::size_t start = m_words[first].span.offset;
    std::string text(m_text.substr(start, m_words[end - 1].span.end() - start));
    const bool isOwnCapital = m_words[first].pos == "PROPN" || m_words[first].form == "i" ||
                              isCapitalised(m_words[first].lemma) || isCapitalised(text.substr(1, 1));
    if (beginsSentence(first) && !isOwnCapital)
        text.front() = asciiLower(text.front());
    return text;
}

std::string Sentence::with(const Replacements& replacements) const {
    const auto shownAs = [&](int word) {
        return replacements.contains(word) ? replacements.at(word) : textOf(word);
    };
    std::string text;
    bool needsCapital = false;
    for (int word = 0; word < size(); ++word) {
        if (beginsSentence(word))
            needsCapital = isCapitalised(m_words[word].span.in(m_text));
        std::string shown = shownAs(word);
        if (shown.empty())
            continue;
        if (shown == "a" || shown == "an") {
            int next = word + 1;
            while (next < size() && shownAs(next).empty())
                ++next;
            if (next < size() && (replacements.contains(word) || replacements.contains(word + 1)))
                shown = articleBefore(shownAs(next));
        }
        if (std::exchange(needsCapital, false) && shown.front() >= 'a' && shown.front() <= 'z')
            shown.front() = static_cast<char>(shown.front() - 'a' + 'A');
        if (!text.empty()) {
            const std::size_t gap = m_words[word - 1].span.end();
            text += m_text.substr(gap, m_words[word].span.offset - gap);
        }
        text += shown;
    }
    return text;
}

void replaceRange(Replacements& replacements, std::pair<int, int> range, const std::string& text) {
    for (int word = range.first; word < range.second; ++word)
        replacements[word] = word == range.first ? text : "";
}

} // namespace subsume::variation
