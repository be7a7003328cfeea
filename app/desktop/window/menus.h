#pragma once

namespace subsume {

class MainWindow;

/// Fills the menu bar. Actions that tests and users reach for have object names.
void buildMenus(MainWindow& window);

} // namespace subsume
