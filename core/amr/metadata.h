#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace subsume::amr {

using Metadata = std::vector<std::pair<std::string_view, std::string_view>>;

/// The `::key value` entries of comment lines such as `# ::id 7 ::preferred`.
Metadata readMetadata(std::string_view comments);

std::optional<std::string_view> metadataValue(std::string_view comments, std::string_view key);

/// The line `# ::key value`. A value ends at a line end or at the next key, so it is made to hold neither.
std::string metadataLine(std::string_view key, std::string_view value);

/// Without the lines that have one of these keys.
std::string withoutMetadata(std::string_view comments, std::initializer_list<std::string_view> keys);

/// The sentence that a graph stands for: `::snt`, else `::tok`, else empty.
std::string_view sentenceOf(std::string_view comments);

} // namespace subsume::amr
