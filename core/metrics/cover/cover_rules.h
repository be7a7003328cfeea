#pragma once

#include "core/logic/rule.h"

#include <QString>

#include <set>
#include <span>
#include <string>

namespace subsume {

/// One of Cover's rules, as the user meets it.
struct CoverRule {
    const char* key; ///< For files and the command line; it never changes.
    const char* untranslatedName;
    const char* untranslatedDescription;
    const char* example; ///< In English, the language that the rules are about.

    [[nodiscard]] QString name() const;
    [[nodiscard]] QString description() const;
};

std::span<const CoverRule> coverRules();
/// Null if there is none.
const CoverRule* findCoverRule(const QString& key);

namespace cover {

/// Throws an InputError if a key is unknown.
logic::RuleSet rulesWithout(const std::set<std::string>& keys);

} // namespace cover
} // namespace subsume
