#pragma once

#include "core/logic/words/word_link.h"

#include <QString>

#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <vector>

class QJsonObject;

namespace subsume {

/// What it takes for two sentences to contradict each other.
enum class CoverReading : std::uint8_t {
    SameScene, ///< Both describe one scene, so "a man" in each is the same man.
    Strict,    ///< They cannot both be true, whoever they are about.
};

struct CoverSettings {
    CoverReading reading = CoverReading::SameScene;
    std::set<std::string> disabledRules = {}; ///< Keys from coverRules().
    std::vector<WordLink> wordLinks = {};     ///< Of two links for the same words, the later holds.

    [[nodiscard]] QJsonObject toJson() const;
    /// A missing key keeps its default. Throws an InputError for a value that is not known.
    static CoverSettings fromJson(const QJsonObject& json);

    bool operator==(const CoverSettings&) const = default;
};

// The names used in files and on the command line, which are never translated.
QString readingKey(CoverReading reading);
std::optional<CoverReading> readingFromKey(const QString& key);
QString wordRelationKey(WordRelation relation);
std::optional<WordRelation> wordRelationFromKey(const QString& key);

} // namespace subsume
