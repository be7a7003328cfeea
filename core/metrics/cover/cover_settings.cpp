#include "core/metrics/cover/cover_settings.h"

#include "core/metrics/cover/cover_rules.h"
#include "core/support/messages.h"
#include "core/support/problem.h"

#include <QJsonArray>
#include <QJsonObject>

#include <algorithm>
#include <array>

namespace subsume {
namespace {

constexpr std::array readingKeys{"same-scene", "strict"};
constexpr std::array wordRelationKeys{"synonym", "more-specific", "more-general", "opposite", "unrelated"};

template <typename Enum, std::size_t Count>
std::optional<Enum> enumFromKey(const QString& key, const std::array<const char*, Count>& keys) {
    const auto found = std::ranges::find_if(keys, [&](const char* it) { return key == QLatin1String(it); });
    return found == keys.end() ? std::nullopt : std::optional(static_cast<Enum>(found - keys.begin()));
}

[[noreturn]] void throwBadCoverSetting(const char* key) {
    throw InputError(
        fill(Tr::tr("Cover's setting %1 has a value that this version does not know"), inQuotes(key)));
}

QJsonArray coverSettingList(const QJsonObject& json, const char* key) {
    const QJsonValue list = json[QLatin1String(key)];
    if (!list.isUndefined() && !list.isArray())
        throwBadCoverSetting(key);
    return list.toArray();
}

} // namespace

QString readingKey(CoverReading reading) {
    return readingKeys.at(static_cast<std::size_t>(reading));
}

std::optional<CoverReading> readingFromKey(const QString& key) {
    return enumFromKey<CoverReading>(key, readingKeys);
}

QString wordRelationKey(WordRelation relation) {
    return wordRelationKeys.at(static_cast<std::size_t>(relation));
}

std::optional<WordRelation> wordRelationFromKey(const QString& key) {
    return enumFromKey<WordRelation>(key, wordRelationKeys);
}

QJsonObject CoverSettings::toJson() const {
    QJsonArray rules;
    for (const std::string& key : disabledRules)
        rules << toQString(key);
    QJsonArray links;
    for (const WordLink& link : wordLinks)
        links << QJsonObject{{"premise", toQString(link.premise)},
                             {"hypothesis", toQString(link.hypothesis)},
                             {"relation", wordRelationKey(link.relation)}};
    return {{"reading", readingKey(reading)}, {"rules_off", rules}, {"word_links", links}};
}

CoverSettings CoverSettings::fromJson(const QJsonObject& json) {
    CoverSettings settings;
    if (json.contains("reading")) {
        const std::optional<CoverReading> chosen = readingFromKey(json["reading"].toString());
        if (!chosen)
            throwBadCoverSetting("reading");
        settings.reading = *chosen;
    }
    for (const QJsonValue rule : coverSettingList(json, "rules_off")) {
        if (findCoverRule(rule.toString()) == nullptr)
            throwBadCoverSetting("rules_off");
        settings.disabledRules.insert(rule.toString().toStdString());
    }
    for (const QJsonValue link : coverSettingList(json, "word_links")) {
        const std::optional<WordRelation> relation = wordRelationFromKey(link["relation"].toString());
        if (!relation || !link["premise"].isString() || !link["hypothesis"].isString())
            throwBadCoverSetting("word_links");
        settings.wordLinks.push_back({link["premise"].toString().toStdString(),
                                      link["hypothesis"].toString().toStdString(), *relation});
    }
    return settings;
}

} // namespace subsume
