#pragma once

#include <optional>
#include <string_view>
#include <utility>
#include <vector>

namespace subsume::amr {

using Metadata = std::vector<std::pair<std::string_view, std::string_view>>;

/// The `::key value` entries of comment lines such as `# ::id 7 ::preferred`.
Metadata readMetadata(std::string_view comments);

std::optional<std::string_view> metadataValue(std::string_view comments, std::string_view key);

/// The sentence that a graph stands for: `::snt`, else `::tok`, else empty.
std::string_view sentenceOf(std::string_view comments);

} // namespace subsume::amr
