#pragma once

#include <QSettings>

namespace subsume {

/// Layout, theme and recent files, in ~/.config/subsume. Naming an organisation for the whole
/// program instead would move the data folder that it shares with subsume-cli.
class UserSettings : public QSettings {
public:
    UserSettings() : QSettings("subsume", "window") {}
};

} // namespace subsume
