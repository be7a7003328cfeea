#pragma once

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

/// How a premise word stands to a hypothesis word.
enum class WordRelation : std::uint8_t {
    Synonym,
    MoreSpecific, ///< The premise word is a kind of the hypothesis word.
    MoreGeneral,
    Opposite,
    Unrelated, ///< Rejects the link that WordNet or the vectors would make.
};

/// The user's own word on two concepts, which are written without sense numbers. It also holds,
/// turned round, where the two words change sides.
struct WordLink {
    std::string premise;
    std::string hypothesis;
    WordRelation relation = WordRelation::Synonym;

    bool operator==(const WordLink&) const = default;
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
