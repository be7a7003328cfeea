#pragma once

#include "core/metrics/live_model.h"

#include <QSettings>

namespace subsume {

/// Layout, theme and recent files, in ~/.config/subsume. Naming an organisation for the whole
/// program instead would move the data folder that it shares with subsume-cli.
class UserSettings : public QSettings {
public:
    UserSettings() : QSettings("subsume", "window") {}

    [[nodiscard]] ModelChoice liveModel() const {
        const ModelChoice usual;
        const QString name = value("model/name").toString();
        return {value("model/command").toStringList(),
                name.isEmpty() || isMetricName(name) ? usual.name : name,
                std::clamp(value("model/seconds", usual.seconds).toInt(), 1, ModelChoice::mostSeconds)};
    }
    void setLiveModel(const ModelChoice& choice) {
        setValue("model/command", choice.command);
        setValue("model/name", choice.name);
        setValue("model/seconds", choice.seconds);
    }
};

} // namespace subsume
