#include "core/annotation/stored_syntax.h"

#include "core/support/strings.h"

#include <charconv>

namespace subsume {
namespace {

bool isForest(WordRange words) {
    const int count = static_cast<int>(words.size());
    std::vector<int> firstVisitor(count, -1);
    for (int start = 0; start < count; ++start) {
        int word = start;
        for (; word >= 0 && firstVisitor[word] < 0; word = words[word].head) {
            firstVisitor[word] = start;
            const int head = words[word].head;
            if (head < -1 || head >= count || (head >= 0 && words[head].sentence != words[word].sentence))
                return false;
        }
        if (word >= 0 && firstVisitor[word] == start)
            return false;
    }
    return true;
}

} // namespace

std::string writtenSyntax(WordRange words) {
    std::string line;
    for (const Word& word : words) {
        line += std::to_string(word.head + 1) + '/' + word.relation + '/' + word.pos + '/' + word.features;
        line += word.lemma == word.form || !word.isAlphanumeric() ? " " : '/' + word.lemma + ' ';
    }
    return line;
}

void readSyntax(std::string_view written, Words& words) {
    if (written.empty())
        return;
    std::vector<std::string_view> records;
    splitTrimmed(written, ' ', records);
    if (records.size() != words.size())
        return;
    Words tagged = words;
    for (std::size_t index = 0; Word & word : tagged) {
        std::string_view rest = records[index++];
        const auto takeField = [&] {
            const std::string_view field = rest.substr(0, rest.find('/'));
            rest.remove_prefix(std::min(rest.size(), field.size() + 1));
            return field;
        };
        const std::string_view digits = takeField();
        int head = -1;
        std::from_chars(digits.data(), digits.data() + digits.size(), head);
        word.head = std::max(head, -1) - 1;
        word.relation = takeField();
        word.pos = takeField();
        word.features = takeField();
        word.lemma = rest.empty() ? word.form : rest;
        if (word.pos.empty() || word.relation.empty())
            return;
    }
    if (isForest(tagged))
        words = std::move(tagged);
}

} // namespace subsume
