#pragma once

#include <QString>

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

namespace subsume {

/// The four classes of partial textual entailment, PTE-I to PTE-IV.
enum class PartialClass : std::uint8_t { BothWays, OneWay, Shared, Unrelated };

inline constexpr std::array allPartialClasses{PartialClass::BothWays, PartialClass::OneWay,
                                              PartialClass::Shared, PartialClass::Unrelated};

/// "PTE-I" and so on, which is never translated.
QString partialClassKey(PartialClass partialClass);
QString describePartialClass(PartialClass partialClass);
/// Reads "PTE-II", "pte 2", "II" or "2".
std::optional<PartialClass> partialClassFrom(std::string_view text);

/// Whether a column holds these classes: nearly all of its filled cells are one. Bare digits count only
/// if a 4 is among them, since three-way labels are numbered too.
bool holdsPartialClasses(std::span<const std::string_view> cells);

} // namespace subsume
