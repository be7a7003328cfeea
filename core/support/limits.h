#pragma once

#include <cstddef>

/// Input beyond these is refused. docs/formats.md states them.
namespace subsume::limits {

inline constexpr int graphNesting = 200;
inline constexpr int graphNodes = 1000;
inline constexpr int graphEdges = 2000;
inline constexpr std::size_t sentenceBytes = 100'000;
inline constexpr std::size_t editedGraphBytes = 500'000;
inline constexpr std::size_t lineBytes = std::size_t{16} << 20;
inline constexpr std::size_t fileBytes = std::size_t{2} << 30;
inline constexpr std::size_t workbookBytes = std::size_t{400} << 20;
inline constexpr std::size_t tableColumns = 1000;
inline constexpr int vectorDimensions = 10000;
inline constexpr std::size_t parsedSentenceBytes = 4000;
inline constexpr int parsedSentenceTokens = 256;

} // namespace subsume::limits
