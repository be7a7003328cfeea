#pragma once

#include <QJsonObject>
#include <QStringList>

namespace subsume::partial {

/// How much of a side the other must cover. Chosen on SICK train and Turku dev.
struct Thresholds {
    double whole = 0.9;    ///< To hold all of it.
    double portion = 0.15; ///< To share a portion.

    bool operator==(const Thresholds&) const = default;
};

/// What the features draw on besides the pair.
struct Sources {
    QStringList wordNets = {}; ///< Files besides Princeton's WordNet.
    /// "none", an encoder's name or folder, or a vector file. Empty is the multilingual encoder if that is
    /// installed, else none.
    QString vectors = {};

    bool operator==(const Sources&) const = default;
};

struct Settings {
    Thresholds thresholds = {};
    Sources sources = {};

    [[nodiscard]] QJsonObject toJson() const;
    static Settings fromJson(const QJsonObject& json);
    bool operator==(const Settings&) const = default;
};

} // namespace subsume::partial
