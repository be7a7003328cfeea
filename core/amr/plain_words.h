#pragma once

#include <QString>

#include <span>
#include <string_view>

/// Concepts and roles for a reader who does not know AMR.
namespace subsume::amr {

struct PlainRole {
    const char* role; ///< As compared: "arg0".
    const char* untranslatedWord;
    const char* untranslatedQuestion; ///< The one that the role answers.

    [[nodiscard]] QString word() const;
    [[nodiscard]] QString question() const;
};

/// Those that a user may choose from.
std::span<const PlainRole> commonRoles();

/// "doer" for "arg0", and "against" for "prep-against".
QString plainRole(std::string_view role);
/// "pick up" for "pick-up-04", and "degree" for "have-degree-91".
QString plainConcept(std::string_view written);

} // namespace subsume::amr
