#include "core/amr/metadata.h"

#include "core/support/strings.h"

#include <QRegularExpression>

#include <algorithm>

namespace subsume::amr {
namespace {

/// A key is "::" after white space (or the hash sign) and directly before a non-space.
std::size_t findKey(std::string_view line, std::size_t from) {
    for (std::size_t at = from; (at = line.find("::", at)) != std::string_view::npos; ++at) {
        const std::string_view before = line.substr(0, at);
        const bool afterSpace =
            before == "#" || before.ends_with("\u00a0") || (at > 0 && isAsciiSpace(before.back()));
        if (afterSpace && at + 2 < line.size() && !isAsciiSpace(line[at + 2]))
            return at;
    }
    return line.size();
}

/// Visits entries until `visit` returns true.
template <typename Visit>
void visitMetadata(std::string_view comments, Visit visit) {
    while (!comments.empty()) {
        const std::string_view line = trimmed(takeLine(comments));
        for (std::size_t start = findKey(line, 0); start < line.size();) {
            const std::size_t end = findKey(line, start + 2);
            const std::string_view entry = line.substr(start + 2, end - start - 2);
            std::size_t keyLength = 0;
            while (keyLength < entry.size() && leadingSpaceLength(entry.substr(keyLength)) == 0)
                ++keyLength;
            const std::string_view key = entry.substr(0, keyLength);
            if (visit(key, trimmed(entry.substr(key.size()))))
                return;
            start = end;
        }
    }
}

} // namespace

Metadata readMetadata(std::string_view comments) {
    Metadata metadata;
    visitMetadata(comments, [&](std::string_view key, std::string_view value) {
        metadata.emplace_back(key, value);
        return false;
    });
    return metadata;
}

std::optional<std::string_view> metadataValue(std::string_view comments, std::string_view key) {
    std::optional<std::string_view> found;
    visitMetadata(comments, [&](std::string_view name, std::string_view value) {
        if (std::ranges::equal(name, key, {}, asciiLower))
            found = value;
        return found.has_value();
    });
    return found;
}

std::string metadataLine(std::string_view key, std::string_view value) {
    static const QRegularExpression keyStart(R"((^|\s)::(?=\S))");
    return ("# ::" + toQString(key).simplified().replace(u' ', u'_') + u' ' +
            toQString(value).simplified().replace(keyStart, "\\1: :") + u'\n')
        .toStdString();
}

std::string withoutMetadata(std::string_view comments, std::initializer_list<std::string_view> keys) {
    std::string kept;
    while (!comments.empty())
        if (const std::string_view line = takeLine(comments); std::ranges::none_of(
                keys, [&](std::string_view key) { return metadataValue(line, key).has_value(); }))
            kept.append(line) += '\n';
    return kept;
}

std::string_view sentenceOf(std::string_view comments) {
    if (const auto sentence = metadataValue(comments, "snt"))
        return *sentence;
    return metadataValue(comments, "tok").value_or("");
}

} // namespace subsume::amr
